"""Who gets to learn of a roll."""

from bot.actions.base.context import Context
from bot.actions.base.rights import Right, is_gm, may
from bot.actions.lookup import finding
from bot.actions.saving.recording import note
from bot.events import Facts
from bot.results import Reply, Result, clicks
from bot.results.controls import Button
from bot.results.play import Privacy
from bot.storage.models import Campaign, Character
from rules.words.errors import Refusal
from rules.words.messages import say

To = clicks.To


def addressed(result: Result, privacy: Privacy) -> Reply:
    return Reply(public=result) if privacy.public else Reply(private=result)


def unrecorded(context: Context, *, alone: bool) -> Privacy:
    """For a roll that leaves no event, or none yet."""
    context.just_rolled = True
    return Privacy("roller" if alone else "everyone")


def keep_secret(context: Context, subject: Character | Campaign, facts: Facts, if_revealed: Facts) -> Privacy:
    """Record a GM's roll for the GMs alone."""
    campaign_id = subject.id if isinstance(subject, Campaign) else subject.campaign_id
    key = note(context, subject, facts, "gm", reveal=if_revealed)
    return Privacy("gms", (Button(say("Reveal to the table"), clicks.RevealRoll(campaign_id or "", key)),), key)


def usual_audience(context: Context, character: Character) -> To:
    """A GM's roll for a player's character is secret unless they say otherwise."""
    return "table" if character.owner_id == context.user_id or (character.npc and character.public) else "gm"


def tell(context: Context, character: Character, to: To | None, facts: Facts, outcome_alone: Facts | None) -> Privacy:
    """Record a character's roll for its audience. `outcome_alone` is given for a roll on the back of the sheet."""
    mine = character.owner_id == context.user_id
    to = to or usual_audience(context, character)
    if to == "table" and outcome_alone is None:
        return Privacy(event=note(context, finding.presentable(character), facts, "public"))
    if not mine or (to == "gm" and may(context, character, Right.GM)):
        return keep_secret(context, character, facts, outcome_alone or facts)
    if character.plays_in is None and to == "gm":
        raise Refusal(
            say("{name} has no GM. Use `to:me`, or join a campaign with `/campaign join`.", name=character.name)
        )
    if to == "me" and outcome_alone is None:
        return unrecorded(context, alone=True)
    key = note(context, character, facts, "owner", tell_gms=True)
    return Privacy("roller and gms" if character.plays_in else "roller", event=key)


def tell_the_gm(context: Context, facts: Facts, which_campaign: str | None = None) -> Privacy:
    """Record a roll that is no character's."""
    campaign = finding.campaign(context, which_campaign)
    if is_gm(context, campaign.id):
        return keep_secret(context, campaign, facts, facts)
    note(context, campaign, facts, "gm", tell_gms=True)
    return Privacy("roller and gms")
