"""What each button, menu and pop-up does.

Posted messages carry these verbs and their arguments for good, so an entry can be added but never renamed or reordered.
"""

from collections.abc import Callable
from functools import partial

from discord import Interaction

from bot.actions import (
    adventures,
    calls,
    campaigns,
    characters,
    counters,
    guides,
    history,
    hunters,
    lifepaths,
    npcs,
    party,
    privacy,
    rolls,
    rulings,
    sheets,
    shootouts,
    table_imports,
    tables,
    undoing,
    wanted,
    workbench,
)
from bot.actions.scene import Job
from bot.commands.options import desk_of
from bot.gateway.controls import read_click
from bot.results import Reply
from rules.errors import Refusal

CLICKS: dict[str, Callable[..., Job[Reply]]] = {
    "cancel": guides.cancel,
    "help": guides.help_for,
    "rules": guides.rules_on,
    # Characters
    "resume": characters.resume,
    "finish": characters.finish,
    "retire": partial(characters.retire, sure=True),
    "delete": characters.delete,
    "front": partial(sheets.show, side="front"),
    "back": partial(sheets.show, side="back"),
    "history": history.history,
    "undo-roll": undoing.undo_roll,
    "outlaw": wanted.roll_confirmed,
    "stranger": wanted.roll_stranger,
    "bench-outlaw": wanted.roll_on_the_bench,
    "trade": workbench.try_trade,
    "ask-trade": workbench.ask_for_trade,
    "deny-trade": rulings.deny_trade,
    "spread": workbench.spread,
    "refund": workbench.refund_all,
    "type-points": workbench.ask_for_points,
    "spend-typed": workbench.spend_typed,
    "pool": workbench.open_pool,
    "pick-skills": workbench.pick_skills,
    "spend-picked": workbench.spend_picked,
    "term": lifepaths.live_term,
    "term-of": lambda _stage, *arguments: lifepaths.live_term(*arguments),
    "give-up": lifepaths.give_up,
    "army": lifepaths.head_for_army,
    "another-life": lifepaths.ask_for_another,
    "life": lifepaths.start,
    # Campaigns
    "accept-gm": campaigns.accept,
    "delete-campaign": campaigns.delete_campaign,
    "party": party.overview,
    "member": party.member,
    "seat": party.move,
    "grant": rulings.grant,
    "grant-anyway": partial(rulings.grant, warned=True),
    "secrets": adventures.secrets,
    "briefing": adventures.read_briefing,
    "whispers": adventures.whispers,
    "start": adventures.start_prepared,
    "top-up": adventures.top_up,
    "log": adventures.log,
    "preview-omens": adventures.preview_omens,
    "reveal-omens": adventures.reveal_omens,
    "reveal": rolls.reveal,
    "hunters": hunters.account,
    "mark": hunters.mark,
    "npc-from": npcs.from_visitor,
    "npc-show": partial(npcs.show, once=True),
    # At the table
    "answer": calls.answer,
    "join-shootout": shootouts.join,
    "next": shootouts.next_turn,
    "order": shootouts.full_order,
    "end-shootout": shootouts.end,
    "shootout-counters": counters.in_shootout,
    "counters-of": lambda _menu, character: counters.show(character),
    "count": counters.click,
    # Data
    "paste-table": table_imports.pasted,
    "table-column": table_imports.choose_column,
    "apply-table": table_imports.apply,
    "reset-table": tables.reset,
    "export-me": privacy.export,
    "ask-forget-me": privacy.ask_to_forget,
    "forget-me": privacy.forget,
}


async def handle_click(interaction: Interaction) -> None:
    click = read_click(interaction.data)

    async def job() -> Job[Reply]:
        if click.verb not in CLICKS:
            raise Refusal("I do not know that button. Run the command again.")
        return CLICKS[click.verb](*click.arguments)

    await desk_of(interaction).respond(interaction, job, click.server_id)
