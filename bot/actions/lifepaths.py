"""Living a character's life. Each term is stored before it is shown."""

from dataclasses import asdict, replace

from bot.actions import enlisting, finding, ledger
from bot.actions.rights import Right
from bot.actions.scene import Scene, reads, writes
from bot.actions.sheets import front_of
from bot.results import Blank, Form, Notice, Offer, Reply, Result, panel, private
from bot.results.characters import Crossroads, Grave, Path
from bot.storage.models import Character
from rules.errors import Refusal
from rules.lifepath import terms
from rules.lifepath.lives import Span, live_whole, plan
from rules.lifepath.prospects import prospects
from rules.lifepath.sheet import LifeSheet

_ARMY = "army"


def _life(character: Character) -> LifeSheet:
    if not isinstance(character.sheet, LifeSheet):
        raise Refusal(f"{character.name} is a western character. Begin a lifepath with /lifepath start.")
    return character.sheet


def crossroads(scene: Scene, character: Character, note: str = "") -> Result:
    sheet, rules = _life(character), scene.rules_for(character)
    front, dice = sheet.front(character.name), sheet.terms[-1].dice if sheet.terms else ()
    if sheet.epitaph:
        return Grave(character.id, front, sheet.epitaph, dice)
    if not character.draft:
        return front_of(scene, character)
    stages, choices = terms.all_terms(rules), terms.open_terms(sheet, rules)
    paths = tuple(
        Path(finding.tag(key), rules.tables[key].name, stages[key], **asdict(prospects(sheet, key, rules)))
        for key in choices
    )
    house = any(rules.tables[key].origin == "house" for key in choices)
    return Crossroads(character.id, front, len(sheet.terms), dice, paths, note, house)


def _begin(scene: Scene, name: str) -> str:
    name = enlisting.vacancy(scene, name, scene.here)
    enlisting.check_allowed(scene.here, "lifepath")
    return name


@writes
def start(scene: Scene, name: str) -> Reply:
    name = _begin(scene, name)
    sheet = terms.roll_attributes(scene.rules(scene.here), scene.die)
    return private(crossroads(scene, enlisting.enlist(scene, name, sheet, scene.here, f"born {sheet.spacer}")))


@reads
def resume(scene: Scene, typed: str | None) -> Reply:
    character = finding.character(scene, typed)
    if typed is None and not (character.draft and character.kind == "lifepath"):
        drafts = [one for one in enlisting.peers(scene, scene.user_id, None) if one.draft and one.kind == "lifepath"]
        if not drafts:
            raise Refusal("You have no lifepath under way. Begin one with /lifepath start.")
        character = max(drafts, key=lambda one: one.chosen)
    return private(crossroads(scene, character))


@writes
def live_term(scene: Scene, typed: str, lived: str, tag: str) -> Reply:
    character = finding.character(scene, typed, Right.OWN)
    sheet, rules = _life(character), scene.rules_for(character)
    if int(lived) != len(sheet.terms):
        return panel(crossroads(scene, character, "That term has already been lived. This is where the life stands."))
    if not finding.living(character).draft:
        raise Refusal(f"{character.name} is finished, and takes no more terms. See /sheet.")
    key = next((key for key in terms.all_terms(rules) if finding.tag(key) == tag), "")
    sheet = terms.live(sheet, key, rules, scene.die)
    summary = f"{character.name}: {sheet.terms[-1].story}"
    ledger.change(
        scene, character, "term", summary, "owner", "roll", sheet=sheet, status="dead" if sheet.epitaph else "draft"
    )
    return panel(crossroads(scene, character))


@writes
def quick(scene: Scene, name: str, span: Span | None, wanted_terms: str | None) -> Reply:
    name, rules = _begin(scene, name), scene.rules(scene.here)
    sheet, cut_short = live_whole(plan(wanted_terms, span, rules), span, rules, scene.die)
    character = enlisting.enlist(scene, name, sheet, scene.here, "rolled up in one step")
    if sheet.epitaph:
        ledger.change(scene, character, "term", f"{name}: {sheet.epitaph}", "owner", "step", status="dead")
        return private(crossroads(scene, character))
    ledger.change(scene, character, "finish", f"{name} rode in", "table", "step", status="finished", on_table=True)
    return Reply(table=replace(front_of(scene, character), standing=cut_short or ""))


def plea(scene: Scene, character: Character) -> Notice:
    """What is said to a player about to give up on a life."""
    sheet, rules = _life(character), scene.rules_for(character)
    offers = [Offer("Keep going", "resume", (character.id,), "main")]
    lines = ["Poor attributes can improve: every term may raise them."]
    if terms.obstacle(sheet, _ARMY, rules) is None:
        lines.append("For a hopeless case there is the Army, which makes a character or ends one.")
        offers.append(Offer("Join the Army", "term", (character.id, str(len(sheet.terms)), finding.tag(_ARMY))))
    elif all(term.stage != "professional" for term in sheet.terms):
        lines.append("For a hopeless case there is the Army, once a background and some learning are behind them.")
        offers.append(Offer("Head for the Army", "army", (character.id,)))
    offers.append(Offer("Give up", "retire", (character.id,), "grave"))
    return Notice(f"Give up on {character.name}?", tuple(lines), "An abandoned life stays in your list.", tuple(offers))


@reads
def give_up(scene: Scene, typed: str) -> Reply:
    return panel(plea(scene, finding.living(finding.character(scene, typed, Right.OWN))))


@reads
def head_for_army(scene: Scene, typed: str) -> Reply:
    character = finding.character(scene, typed, Right.OWN)
    return panel(crossroads(scene, character, "The Army opens after a background and one learning term."))


@reads
def ask_for_another(scene: Scene) -> Reply:
    return Reply(form=Form("Roll another life", "life", (), (Blank("Name", longest=60),)))
