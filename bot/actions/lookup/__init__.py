"""Finding the character or campaign that someone means."""
