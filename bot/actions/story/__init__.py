"""What a campaign remembers besides its dice: notes, leads, and who is still part of the story."""
