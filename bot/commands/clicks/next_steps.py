"""The action behind the button that a reply gets for naming a command. None does what cannot be taken back unasked."""

from collections.abc import Callable
from dataclasses import replace

from bot.actions import guides, pings
from bot.actions.base.jobs import Job
from bot.actions.campaigns import adventures, party, secrets, setup
from bot.actions.characters import creation, history, lifecycle, listing, npcs, sheets
from bot.actions.characters.undo import undoing
from bot.actions.law import hunters, maps, wall, wanted
from bot.actions.lifepath import living
from bot.actions.play_panel import home, parts
from bot.actions.story import clocks, notes
from bot.actions.tables import browsing
from bot.actions.transfer import privacy
from bot.commands.clicks.registry import on
from bot.results import Reply, clicks
from rules.words.errors import Refusal
from rules.words.messages import say

# Each is given an id or, as when the option is left out, None.
FOR_A_CHARACTER: dict[str, Callable[[str | None], Job[Reply]]] = {
    "/play": home.show,
    "/roll check": home.show,
    "/sheet": sheets.show,
    "/sheet format:image": lambda character: sheets.show(character, format="image"),
    "/poster": wanted.show_poster,
    "/map": maps.show_map,
    "/character history": history.history,
    "/character finish": lifecycle.ask_to_finish,
    "/character undo": lambda character: undoing.undo(character, ask=True),
    "/character undo roll:True": undoing.offer_rolls,
    "/skill spend": lifecycle.resume,
    "/lifepath resume": living.resume,
    "/gear list": lambda character: parts.open_part(character, "gear"),
    "/gear add": lambda character: parts.open_part(character, "new-gear"),
    "/gear buy": lambda character: parts.open_part(character, "buy"),
    "/money add": lambda character: parts.open_part(character, "money"),
    "/counter set": lambda character: parts.open_part(character, "counter"),
    "/macro list": lambda character: parts.open_part(character, "macros"),
    "/macro save": lambda character: parts.open_part(character, "macros"),
    "/roll macro": lambda character: parts.open_part(character, "macros"),
}
FOR_A_CAMPAIGN: dict[str, Callable[[str | None], Job[Reply]]] = {
    "/campaign info": setup.info,
    "/adventure prepare": lambda campaign: adventures.prepare(None, campaign),
    "/adventure start": lambda campaign: adventures.start(None, campaign, ask=True),
    "/gm party": party.overview,
    "/gm secrets": secrets.show_secrets,
    "/gm hunters": hunters.show_account,
    "/npc list": npcs.listing,
    "/note": lambda campaign: notes.listing(None, campaign),
    "/clock": lambda campaign: clocks.show(None, None, campaign),
    "/table list": browsing.listing,
}
FOR_ANYONE: dict[str, Job[Reply]] = {
    "/character create": creation.ask_for_name(),
    "/character list": listing.listing(),
    "/lifepath start": living.ask_for_name(),
    "/bounties": wall.show_wall(),
    "/help": guides.help_for(None),
    "/rules": guides.rules_on(None),
    "/pings": pings.choose(None),
    "/privacy": privacy.summary(),
}


def _job(click: clicks.RunCommand) -> Job[Reply]:
    if click.code in FOR_A_CHARACTER:
        return FOR_A_CHARACTER[click.code](click.character or None)
    if click.code in FOR_A_CAMPAIGN:
        return FOR_A_CAMPAIGN[click.code](click.campaign or None)
    if click.code in FOR_ANYONE:
        return FOR_ANYONE[click.code]
    raise Refusal(say("I do not know that button. Run the command again."))


def _as_if_typed(reply: Reply) -> Reply:
    """The message that gave the advice stays."""
    return replace(reply, replace=False)


on(clicks.RunCommand, lambda click: replace(_job(click), then=_as_if_typed))
