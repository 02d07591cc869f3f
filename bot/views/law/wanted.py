"""A wanted record, and the dice behind it."""

from collections.abc import Iterator

from bot.results import Notice, clicks
from bot.results.controls import Button, Control
from bot.results.law import (
    NowWanted,
    PartyJailed,
    PartyRecordsSaved,
    PartyWanted,
    RecordDiceShown,
    RecordSaved,
    Wanted,
    WhoIsWanted,
)
from bot.views.card import Card, Field, draw
from bot.views.markup import bold, bullet, md, paragraph, quiet
from rules.core.record import CUSTODY, Record, RecordDice, Thrown
from rules.law.whereabouts import at_all_of
from rules.words.messages import Text, say, say_counted
from rules.words.stock import named
from rules.words.wording import all_of, first_of, joined, labelled, lower_case, sentences, shortened

_MOST_LISTED = 12


def price(record: Record) -> Text:
    offer = say("{reward} dead or alive") if record.dead_or_alive else say("{reward} alive")
    terms = md("{} · {}", offer.filled(reward=bold(record.price)), record.category_name)
    return md("{} · **{}**", terms, CUSTODY[record.custody]) if record.custody else terms


def _house_tables(keys: tuple[str, ...]) -> Text:
    told = say_counted("House table, not the book's: {names}.", "House tables, not the book's: {names}.", len(keys))
    return told.filled(names=all_of(lower_case(named("table", key)) for key in keys)) if keys else ""


def _pursuit(wanted: Wanted) -> Text:
    record = wanted.record
    trail = say_counted(
        "{count} bounty hunter took up the trail.", "{count} bounty hunters took up the trail.", record.hunters
    )
    chance = say("In each adventure, there is a {chance}% chance that they catch up.", chance=record.chance)
    return sentences(trail, chance if wanted.just_rolled else None) if record.hunters and record.at_large else ""


def fight_button(outlaw_id: str) -> Button:
    return Button(say("Start the fight"), clicks.Confront(outlaw_id), "grave")


def _poster_controls(wanted: Wanted) -> Iterator[Control]:
    yield from wanted.ways_to_go_public
    if wanted.written:
        yield from _offers(wanted.written)
    if wanted.can_be_fought:
        yield fight_button(wanted.character_id)
    if wanted.can_be_kept:
        yield Button(say("Keep this stranger"), clicks.AskToKeepStranger(wanted.stranger_id), "main")
    if wanted.stranger_id:
        yield Button(say("Show the dice"), clicks.ShowStrangersDice(wanted.stranger_id))
    if wanted.character_id and wanted.record.dice_lines:
        yield Button(say("Show the dice"), clicks.ShowRecordDice(wanted.character_id, wanted.record_number))


@draw.register
def _wanted(wanted: Wanted) -> Card:
    record = wanted.record
    title = say("Wanted: {name}") if record.at_large else say("Brought in: {name}")
    sought = say("The law is looking in {where}, for:") if record.at_large else say("To answer in {where} for:")
    return Card(
        title.filled(name=wanted.name) if wanted.name else say("Wanted: a stranger"),
        (
            *wanted.news,
            *(_remarks(wanted.written) if wanted.written else ()),
            price(record),
            sought.filled(where=at_all_of(record.places)),
            *map(bullet, record.charges),
            paragraph(sentences(_pursuit(wanted), quiet(wanted.note))),
        ),
        footer=_house_tables(record.house_tables) if wanted.just_rolled else "",
        controls=tuple(_poster_controls(wanted)),
        full_width=True,
    )


@draw.register
def _who_is_wanted(question: WhoIsWanted) -> Card:
    candidates = question.candidates
    if not candidates:
        warning = say("{name} has had their roll, and only a GM can allow another.", name=question.playing)
    elif all(one.wanted for one in candidates):
        warning = say("{name} already has a record, which would be shown again.", name=candidates[0].name)
    else:
        warning = say("A record is permanent, and the table sees it.")
    buttons = [
        Button(say("For {name}", name=one.name), clicks.RollOutlaw(one.id, one.records), "main") for one in candidates
    ]
    buttons.append(Button(say("For a stranger"), clicks.RollStranger()))
    line = sentences(warning, say("A stranger binds nobody, and can be kept as a new character."))
    return draw(Notice(say("Who is the law after?"), (line,), controls=tuple(buttons)))


@draw.register
def _now_wanted(now: NowWanted) -> Card:
    buttons = (Button(say("Keep working"), clicks.Resume(now.character_id), "main"),) if now.draft else ()
    return draw(Notice(say("The law wants {name}.", name=now.name), now.bonuses, controls=buttons, tone="secret"))


def _remarks(saved: RecordSaved) -> Iterator[Text]:
    """What a worse category rolled, and where the record parts from the book. It still says what the GM said."""
    record = saved.record
    if saved.old_reward is not None and record.reward > saved.old_reward:
        yield say("The new category raises the reward to {reward}.", reward=record.price)
    elif saved.old_reward is not None:
        yield say("The reward stays at {reward}, since it never falls.", reward=record.price)
    if saved.fresh_hunters:
        yield say_counted(
            "{count} more hunter takes up the trail.", "{count} more hunters take up the trail.", saved.fresh_hunters
        )
    if saved.category_called_for:
        yield say(
            "By the book, murder and horse theft call for a worse category, which rolls a reward and more hunters."
        )
    elif saved.lacks_murder:
        yield say(
            "By the book, a {category} is wanted for murder too. To add it, give `motives:+murder`.",
            category=lower_case(record.category_name),
        )
    if saved.unrolled_in:
        yield say("This adventure has no secret roll for the record yet.")


def _offers(saved: RecordSaved) -> Iterator[Button]:
    if worse := saved.category_called_for:
        label = say("Raise to {category}", category=lower_case(named("category", worse)))
        yield Button(label, clicks.RaiseCategory(saved.character_id, worse), "main")
    if saved.unrolled_in:
        yield _roll_what_is_missing(saved.unrolled_in)


def _roll_what_is_missing(adventure_id: str) -> Button:
    return Button(say("Roll what is missing"), clicks.RollWhatIsMissing(adventure_id), "main")


@draw.register
def _record_saved(saved: RecordSaved) -> Card:
    done = say("The record of {name} is written.", name=saved.name)
    hunters = Button(say("Hunters"), clicks.ShowHunters(saved.campaign_id))
    return draw(Notice(done, tuple(_remarks(saved)), controls=(*_offers(saved), hunters)))


@draw.register
def _party_wanted(party: PartyWanted) -> Card:
    lines = [
        md("**{}** · {}\n{}", name, price(record), shortened(joined("; ", record.charges), 150))
        for name, record in party.records
    ]
    return Card(say("Wanted: the party"), (*first_of(lines, _MOST_LISTED), quiet(say("See `/bounties`."))))


@draw.register
def _party_records_saved(party: PartyRecordsSaved) -> Card:
    remarks = [(saved.name, sentences(*_remarks(saved))) for saved in party.saved]
    lines: list[Text] = [labelled(name, remark) for name, remark in remarks if remark]
    unrolled_in = next((saved.unrolled_in for saved in party.saved if saved.unrolled_in), None)
    buttons = (_roll_what_is_missing(unrolled_in),) if unrolled_in else ()
    undo = say("Take it back with `/character undo`.")
    return draw(Notice(say("The records are written."), tuple(first_of(lines, _MOST_LISTED)), undo, buttons))


@draw.register
def _party_jailed(jailed: PartyJailed) -> Card:
    buttons = (
        Button(say("All escape"), clicks.FreeParty(jailed.campaign_id, jailed.tag, "escape")),
        Button(say("Release all"), clicks.FreeParty(jailed.campaign_id, jailed.tag, "release")),
    )
    lines = [say("`/gm capture` brings these buttons back, and pays nothing twice.")]
    if jailed.unwanted:
        lines.insert(0, say("Left free, having no record: {names}.", names=all_of(jailed.unwanted)))
    return draw(Notice(say("In jail: {names}.", names=all_of(jailed.prisoners)), tuple(lines), controls=buttons))


def _gave(totals: tuple[int, ...], outcome: Text) -> Text:
    first, *again = totals
    told = say("{first}, then {others}, gave {outcome}") if again else say("{first} gave {outcome}")
    return told.filled(first=first, others=all_of(again), outcome=bold(outcome))


def _places(record: Record, dice: RecordDice) -> Iterator[Text]:
    yield _gave((dice.number_of_places,), say_counted("{count} place", "{count} places", len(dice.places)))
    for place, name in zip(dice.places, record.places, strict=False):
        region = say("East, on a {face}") if place.east else say("West, on a {face}")
        yield bullet(labelled(region.filled(face=place.region), _gave(place.totals, name)))
    if any(len(place.totals) > 1 for place in dice.places):
        yield paragraph(quiet(say("A place that comes up twice is rolled again.")))


def _motives(record: Record, dice: RecordDice) -> Iterator[Text]:
    yield _thrown(dice.number_of_motives, say_counted("{count} motive", "{count} motives", len(dice.motives)))
    for totals, motive in zip(dice.motives, record.motives, strict=False):
        yield bullet(_gave(totals, motive.charge))
    if dice.murder_added:
        yield bullet(say("Murder was added, as this category always has it"))
    if any(len(totals) > 1 for totals in dice.motives):
        yield paragraph(quiet(say("An escape is rolled again for the sentence, and an outlaw rerolls murder.")))


def _thrown(thrown: Thrown, outcome: Text) -> Text:
    return say("{first} gave {outcome}", first=shortened(thrown.working, 280), outcome=bold(outcome))


def _spelled_out(record: Record, dice: RecordDice) -> tuple[Field, ...]:
    hunters = say_counted("{count} hunter", "{count} hunters", record.hunters)
    return (
        Field(say("How badly wanted"), (_gave((dice.category,), record.category_name),)),
        Field(say("Where"), tuple(_places(record, dice))),
        Field(say("The reward"), (_thrown(dice.reward, record.price),)),
        Field(say("Bounty hunters"), (_thrown(dice.hunters, hunters),)),
        Field(say("What for"), tuple(_motives(record, dice))),
    )


@draw.register
def _record_dice(shown: RecordDiceShown) -> Card:
    record = shown.record
    return Card(
        say("The dice for {name}", name=shown.name) if shown.name else say("The dice for the stranger"),
        (*record.old_dice, quiet(say("Look the rolls up with `/table show`."))),
        _spelled_out(record, record.dice) if record.dice else (),
        _house_tables(record.house_tables),
    )
