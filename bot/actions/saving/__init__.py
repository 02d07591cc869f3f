"""Saving a change with its event, and noting who is to hear of it."""
