"""Campaigns, their tables, and what is stored about a person."""

from typing import Literal

from pydantic import NonNegativeInt, PositiveInt

from bot.events.campaigns import Move
from bot.results.clicks.base import Click

# Campaigns


class AcceptAppointment(Click, verb="accept-gm"):
    offer: str


class DeleteCampaign(Click, verb="delete-campaign"):
    campaign: str
    name: str = ""


class BringCharacter(Click, verb="bring"):
    campaign: str
    # With none, whichever the clicker has outside any campaign.
    character: str = ""


class InviteCharacters(Click, verb="invite"):
    campaign: str


class StartNextAdventure(Click, verb="start-next"):
    running: str


class ShowParty(Click, verb="party"):
    campaign: str
    page: NonNegativeInt = 0


class RestParty(Click, verb="rest-party"):
    campaign: str
    # A tag of the wounds as they were, so that the days pass once.
    wounds: str
    days: PositiveInt = 1


class ShowMember(Click, verb="member"):
    character: str = ""


class ChangeSeat(Click, verb="seat"):
    character: str
    move: Move


class ShowSecrets(Click, verb="secrets"):
    campaign: str


class ShowBriefing(Click, verb="briefing"):
    adventure: str = ""


class ShowPrivateRolls(Click, verb="whispers"):
    campaign: str
    page: NonNegativeInt = 0


class PrepareAdventure(Click, verb="prepare"):
    campaign: str


class StartAdventure(Click, verb="start"):
    adventure: str


class RollWhatIsMissing(Click, verb="top-up"):
    adventure: str


class ShowLog(Click, verb="log"):
    adventure: str


class PreviewSecretRolls(Click, verb="preview-omens"):
    adventure: str


class RevealSecretRolls(Click, verb="reveal-omens"):
    adventure: str
    which: Literal["all", "pursuit"]


# Tables


class PasteTable(Click, verb="paste-table"):
    upload: str
    text: str = ""


class ChooseColumn(Click, verb="table-column"):
    upload: str
    column: NonNegativeInt = 0
    # A menu holds 25. Each later one names its first column, and the choice says how much further on.
    further: NonNegativeInt = 0


class ApplyTable(Click, verb="apply-table"):
    upload: str
    column: NonNegativeInt


class ApplyPack(Click, verb="apply-pack"):
    upload: str
    edition: str = ""


class ResetTable(Click, verb="reset-table"):
    campaign: str
    tag: str
    # Of the rules that the GM was looking at.
    edition: str = ""


# Transfer


class ExportMyData(Click, verb="export-me"):
    pass


class AskToForgetMe(Click, verb="ask-forget-me"):
    pass


class ForgetMe(Click, verb="forget-me"):
    word: str = ""
