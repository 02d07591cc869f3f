"""Making a western character: characteristics, trade and skills."""

from sqlalchemy import select

from bot.actions import enlisting, finding, ledger
from bot.actions.scene import Scene, reads, writes
from bot.results import Blank, Choice, Form, Notice, Reply, panel, private
from bot.results.characters import SkillPicker, Workbench
from bot.storage.models import Character, Event
from rules.checks import percent
from rules.errors import Refusal
from rules.names import counted, find, listed
from rules.sides import Entry
from rules.traits import CHARACTERISTICS, POOL_NAMES, Pool
from rules.western import bounty_hunter, skills
from rules.western.characteristics import read_characteristics, roll_character
from rules.western.sheet import WesternSheet


def last_word_on_trade(scene: Scene, character: Character) -> str | None:
    """Whether this campaign's GM has been asked for the trade, or has said no."""
    about = (
        Event.character_id == character.id,
        Event.campaign_id == character.campaign_id,
        Event.kind.in_(("ask", "deny")),
    )
    return scene.session.scalar(select(Event.kind).where(*about).order_by(Event.id.desc()).limit(1))


def bench(scene: Scene, character: Character, *news: str) -> Workbench:
    sheet, rules = finding.western(character), scene.rules_for(character)
    obstacle = bounty_hunter.obstacle(sheet, rules, draft=character.draft, imported=character.imported)
    chance = percent(bounty_hunter.chance(sheet, rules))
    return Workbench(
        character_id=character.id,
        name=character.name,
        draft=character.draft,
        news=news,
        characteristics=tuple(Entry(key.title(), str(sheet.score(key))) for key in CHARACTERISTICS),
        wanted=sheet.wanted,
        may_roll_wanted=sheet.may_roll_wanted,
        trade=obstacle or f"May try once for a bounty hunter's past. The chance is {chance}.",
        may_try_trade=obstacle is None,
        may_ask_for_trade=obstacle is not None and not sheet.former_bounty_hunter and character.plays_in is not None,
        points=sheet.points(),
        has_points=sheet.has_points,
        raised=tuple(Entry(s.name, f"{sheet.percent(s)}%") for s in sheet.skills if sheet.percent(s) != s.base),
        archetypes=tuple(rules.numbers.archetypes),
        house_skills=rules.skills_origin == "house",
    )


def _western(scene: Scene, typed: str | None) -> tuple[Character, WesternSheet]:
    character = finding.living(finding.character(scene, typed))
    return character, finding.western(character)


@writes
def create(scene: Scene, name: str, characteristics: str | None) -> Reply:
    name = enlisting.vacancy(scene, name, scene.here)
    enlisting.check_allowed(scene.here, "western")
    given = read_characteristics(characteristics) if characteristics else {}
    previous = finding.active(scene)
    sheet = roll_character(scene.rules(scene.here), scene.die, given)
    how = f"made, with {listed(key.title() for key in given)} typed in" if given else "rolled up"
    character = enlisting.enlist(scene, name, sheet, scene.here, how)
    character.typed_in = bool(given)
    news = [f"Now your active character. Go back to {previous.name} with /character use."] if previous else []
    return private(bench(scene, character, *news))


@writes
def try_trade(scene: Scene, typed: str | None) -> Reply:
    character, sheet = _western(scene, typed)
    sheet, checks, gains = bounty_hunter.attempt(
        sheet, scene.rules_for(character), scene.die, draft=character.draft, imported=character.imported
    )
    verdict = f"{character.name} {'was once' if sheet.former_bounty_hunter else 'was never'} a bounty hunter"
    lines = [*(f"{check.target.name}: {check.verdict} ({check.dice})" for check in checks), *gains]
    summary = f"{verdict}. {'. '.join(lines)}"
    ledger.change(scene, character, "trade", summary, "owner", "roll", sheet=sheet)
    return panel(bench(scene, character, f"{verdict}.", *lines))


@writes
def ask_for_trade(scene: Scene, typed: str) -> Reply:
    character, sheet = _western(scene, typed)
    if character.plays_in is None:
        raise Refusal(f"{character.name} has no GM to ask. Join a campaign with /campaign join.")
    word = last_word_on_trade(scene, character)
    if word is None and not sheet.former_bounty_hunter:
        summary = f"{character.name} would like to be a former bounty hunter"
        ledger.note(scene, character, "ask", summary, "owner", tell_gms=True)
    news = "The GM has been asked, in private. Click again for the answer, before you finish."
    return panel(
        bench(
            scene,
            character,
            "The GM said yes." if sheet.former_bounty_hunter else "The GM said no." if word == "deny" else news,
        )
    )


def _spent(scene: Scene, character: Character, after: WesternSheet) -> tuple[str, ...]:
    changes = skills.changed_skills(finding.western(character), after)
    if after == character.sheet:
        return ("Nothing changed.",)
    ledger.change(scene, character, "spend", f"{character.name}: {', '.join(changes)}", "owner", sheet=after)
    return (", ".join(changes) if len(changes) <= 8 else f"{len(changes)} skills changed.",)


@writes
def spend(scene: Scene, skill: str, points: int, typed: str | None) -> Reply:
    character, sheet = _western(scene, typed)
    chosen = skills.find_skill(sheet, skill)
    sheet = skills.spend(sheet, chosen, points, draft=character.draft)
    (news,) = _spent(scene, character, sheet)
    left = ", ".join(f"{entry.name} {entry.value}" for entry in sheet.points().entries)
    next_step = "Spend more, or /character finish." if character.draft else "See it with /sheet."
    return private(Notice(news, (f"Points left: {left}",), next_step))


@writes
def spend_typed(scene: Scene, typed: str, orders: str) -> Reply:
    character, sheet = _western(scene, typed)
    try:
        sheet = skills.spend_typed(sheet, orders, draft=character.draft)
    except Refusal as refusal:
        # A pop-up forgets what was typed in it.
        raise Refusal(f"{refusal} You typed: {orders}") from None
    return panel(bench(scene, character, *_spent(scene, character, sheet)))


@writes
def spread(scene: Scene, typed: str | None, archetype: str) -> Reply:
    character, sheet = _western(scene, typed)
    archetypes = scene.rules_for(character).numbers.archetypes
    chosen = find(archetype, archetypes, "archetype", f"Choose {listed(archetypes, 'or')}.")
    return panel(bench(scene, character, *_spent(scene, character, skills.spread(sheet, chosen))))


@writes
def refund_all(scene: Scene, typed: str) -> Reply:
    character, sheet = _western(scene, typed)
    for skill in sheet.skills:
        sheet = skills.spend(sheet, skill, -sheet.bought.get(skill.key, 0), draft=character.draft)
    return panel(bench(scene, character, *_spent(scene, character, sheet)))


@reads
def ask_for_points(scene: Scene, typed: str) -> Reply:
    character, _ = _western(scene, typed)
    blank = Blank("40 raises it to 40%, +20 adds 20 points", "observe 40, climbing +20, riding -5", 1000)
    return Reply(form=Form("Spend skill points", "spend-typed", (character.id,), (blank,)))


def _picker(character: Character, pool: Pool, *news: str) -> SkillPicker:
    sheet = finding.western(character)
    choices = tuple(
        Choice(
            f"{s.name} {sheet.lasting_percent(s)}%",
            finding.tag(s.name),
            f"Room for {counted(skills.room(sheet, s), 'point')}",
        )
        for s in sheet.skills
        if s.pool == pool
    )
    return SkillPicker(character.id, pool, skills.available(sheet, pool), choices, news)


@reads
def open_pool(scene: Scene, typed: str, pool: str) -> Reply:
    return panel(_picker(_western(scene, typed)[0], POOL_NAMES[pool]))


@reads
def pick_skills(scene: Scene, typed: str, _menu: str, *tags: str) -> Reply:
    character, sheet = _western(scene, typed)
    picked = [skill for skill in sheet.skills if finding.tag(skill.name) in tags]
    blanks = tuple(
        Blank(
            f"{s.name[:30]} (now {sheet.lasting_percent(s)}%)",
            f"New value, up to {sheet.lasting_percent(s) + skills.room(sheet, s)}, or +points",
            5,
            False,
        )
        for s in picked
    )
    arguments = (character.id, ".".join(finding.tag(skill.name) for skill in picked))
    return Reply(form=Form("Spend skill points", "spend-picked", arguments, blanks))


@writes
def spend_picked(scene: Scene, typed: str, tags: str, *numbers: str) -> Reply:
    character, sheet = _western(scene, typed)
    by_tag = {finding.tag(skill.name): skill for skill in sheet.skills}
    picked = [by_tag[one] for one in tags.split(".")]
    orders = [(skill, *skills.read_points(skill, n)) for skill, n in zip(picked, numbers, strict=True) if n.strip()]
    news = _spent(scene, character, skills.spend_several(sheet, orders, draft=character.draft))
    return panel(_picker(character, picked[0].pool, *news))


@writes
def hide(scene: Scene, skill: str, hidden: bool, typed: str | None) -> Reply:
    character, sheet = _western(scene, typed)
    chosen = skills.find_skill(sheet, skill)
    summary = f"{character.name}: {chosen.name} is on the {'back' if hidden else 'front'} of the sheet"
    if hidden != (chosen.key in sheet.hidden_skills) or chosen.face:
        ledger.change(scene, character, "hide", summary, "owner", sheet=skills.hide(sheet, chosen, hidden=hidden))
    return private(f"{summary}.", "Checks on it are now private." if hidden else "See it with /sheet.")
