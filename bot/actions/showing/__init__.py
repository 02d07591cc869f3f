"""Giving each audience what it may see of a sheet or a roll."""
