from functools import partial

from bot.results import Notice, clicks
from bot.results.characters import (
    CharacterHistory,
    CharacterList,
    DeleteQuestion,
    GrantQuestion,
    Happening,
    History,
    JustFinished,
    Listed,
    MadeActive,
    NpcList,
    RefitQuestion,
    Roster,
)
from bot.results.controls import Button
from bot.results.mentions import moment, user
from bot.views.card import Card, Field, draw
from bot.views.markup import bold, md, quiet, struck
from bot.views.sheets import join_buttons, play_button
from bot.views.story.people import keep_button
from rules.words.messages import Text, present, say, say_counted
from rules.words.wording import dollars, first_of, joined, series, shortened

_REFUNDS_SHOWN = 25


def listing(one: Listed) -> Text:
    return joined(" · ", (bold(one.name), user(one.owner_id), series(one.notes)))


@draw.register
def _roster(roster: Roster) -> Card:
    groups = [(title, [listing(one) for one in group]) for title, group in roster.groups if group]
    if not groups:
        return Card(roster.title, (say("Nobody yet."), quiet(roster.next)), controls=roster.controls)
    groups[-1][1].append(quiet(roster.next))
    return Card(roster.title, fields=[Field(*group) for group in groups], controls=roster.controls)


@draw.register
def _npc_list(listed: NpcList) -> Card:
    groups = (
        (say("Your secret"), listed.secret),
        (say("Known by name"), listed.named),
        (say("Shown to the table"), listed.shown),
    )
    buttons = []
    if listed.left_over:
        label = say_counted("Clear away {count} extra", "Clear away {count} extras", listed.left_over)
        buttons.append(Button(label, clicks.ClearExtras(listed.campaign_id, listed.left_over_tag)))
    if listed.any_extras:
        buttons.append(keep_button(listed.campaign_id))
    next_step = say("Look at one with `/sheet`, or make one with `/npc create`.")
    return draw(
        Roster(say("The GM's characters in {campaign}", campaign=listed.campaign), groups, next_step, tuple(buttons))
    )


def _happening(one: Happening) -> Text:
    told = shortened(one.facts.told, 600)
    notes = (
        moment(one.at.timestamp()),
        user(one.actor_id),
        say("private") if one.private else None,
        say("undone") if one.undone else None,
    )
    return md("{}\n└ {}", struck(told) if one.undone else told, joined(" · ", notes))


@draw.register
def _history(history: History) -> Card:
    lines = [_happening(one) for one in history.happenings] or [say("Nothing yet.")]
    return Card(history.title, (*lines, quiet(history.next)), controls=history.controls)


@draw.register
def _character_history(history: CharacterHistory) -> Card:
    buttons = history.page.buttons(partial(clicks.ShowHistory, history.character_id))
    next_step: Text = ""
    if history.may_play:
        buttons += (play_button(history.character_id, draft=history.draft),)
        next_step = say("Take back your latest edit with `/character undo`.")
    return draw(History(say("History of {name}", name=history.name), history.happenings, buttons, next_step))


@draw.register
def _character_list(listed: CharacterList) -> Card:
    if listed.own:
        next_step = say("Switch with `/character use`.")
    else:
        next_step = say("Make yours with `/character create` or `/lifepath start`.")
    resume = [
        Button(say("Keep working on {name}", name=name), clicks.Resume(own)) for own, name in listed.drafts.items()
    ]
    groups = ((say("Yours"), listed.own), (say("At the table"), listed.others))
    return draw(Roster(say("Characters"), groups, next_step, (*resume, *join_buttons(listed.way_in))))


def _outfit(finished: JustFinished) -> tuple[Text, ...]:
    kit = finished.outfit.kit
    cents = finished.outfit.cents
    return present(
        say("Kit: {things}.", things=series(kit)) if kit else None,
        say("Savings: {money}. Spend them with `/gear buy`.", money=dollars(cents, finished.currency))
        if cents
        else None,
    )


@draw.register
def _just_finished(finished: JustFinished) -> Card:
    buttons = (
        Button(say("Show the table"), clicks.ShowFront(finished.character_id), "main"),
        play_button(finished.character_id),
        *join_buttons(finished.way_in),
    )
    bare = say("The sheet has no gear or money yet. Use `/money add` and `/gear buy`.")
    lines = _outfit(finished) if finished.has_belongings else (bare,)
    next_step = say("Show the front with `/sheet`, and do everything else from `/play`.")
    return draw(Notice(finished.news, lines, next_step, buttons, "good"))


@draw.register
def _made_active(chosen: MadeActive) -> Card:
    buttons = join_buttons(chosen.way_in)
    if chosen.draft:
        buttons = (Button(say("Keep working"), clicks.Resume(chosen.character_id)),)
    return draw(Notice(chosen.news, next=say("See `/sheet`."), controls=buttons))


@draw.register
def _delete_question(asked: DeleteQuestion) -> Card:
    question = say("Delete {name}?", name=asked.name)
    if asked.campaign:
        question = say("Delete {name}, of {campaign}?", name=asked.name, campaign=asked.campaign)
    grace = say("For {days} days that can be undone, and the GM sees that it was deleted.", days=asked.days)
    buttons = (
        Button(say("Delete"), clicks.DeleteCharacter(asked.character_id), "grave"),
        Button(say("Keep"), clicks.Cancel()),
    )
    return draw(Notice(question, (grace,), controls=buttons))


@draw.register
def _grant_question(asked: GrantQuestion) -> Card:
    warning = say("The table has seen the sheet of {name}, so the change will show.", name=asked.name)
    why = say("Honor and Luck will differ on the front, and a sharp player may guess why.")
    buttons = (
        Button(say("Grant it anyway"), clicks.GrantTradeAnyway(asked.character_id), "grave"),
        Button(say("Leave it"), clicks.Cancel()),
    )
    return draw(Notice(warning, (why,), controls=buttons))


def _refund(name: str, points: int) -> Text:
    if not points:
        return say("{name} keeps every point where it is.", name=name)
    return say_counted("{name} gets {count} point back.", "{name} gets {count} points back.", points, name=name)


@draw.register
def _refit_question(asked: RefitQuestion) -> Card:
    lines = [_refund(name, points) for name, points in asked.refunds]
    question = say_counted(
        "Give the skill list to {count} character?", "Give the skill list to {count} characters?", len(lines)
    )
    rule = say("No point is lost: those of a skill that is gone, full or in another category come back to spend again.")
    buttons = (
        Button(say("Update"), clicks.Refit(asked.campaign_id, asked.edition), "main"),
        Button(say("Leave them"), clicks.Cancel()),
    )
    return draw(Notice(question, (*asked.news, *first_of(lines, _REFUNDS_SHOWN)), rule, buttons, "secret"))
