"""The one way out to Discord: it escapes text, fits the limits, chooses visibility and keeps the deadline."""
