"""Making, keeping and ruling on characters."""
