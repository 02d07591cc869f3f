"""What becomes of a player's character when its campaign is deleted, and imported again."""

from bot.events.base import About
from rules.words.messages import Text, say
from rules.words.values import Name


class LeftOver(About):
    kind = "campaign deleted"
    audience = "owner"

    campaign: Name
    # Someone who manages the server can delete a campaign too, and has never seen its sheets.
    by_its_gm: bool

    @property
    def told(self) -> Text:
        return say("{campaign} was deleted, and {who} is in no campaign", campaign=self.campaign, who=self.who)


class TakenBack(About):
    kind = "taken back"
    audience = "owner"

    campaign: Name

    @property
    def told(self) -> Text:
        return say("{who} is back in {campaign}, which was imported from a file", campaign=self.campaign, who=self.who)
