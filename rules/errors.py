class Refusal(Exception):
    """Something a user asked for cannot be done. The message is plain text for them, and says what to do instead."""
