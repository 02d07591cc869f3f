"""What the GM is offered for the story: leads, townsfolk and witnesses. All of it is house."""
