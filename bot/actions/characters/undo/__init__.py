"""Undo: choosing an event, checking that nothing builds on it, and taking it back."""
