"""The story of a campaign: leads, townsfolk, witnesses and the newspaper. All of it is house."""
