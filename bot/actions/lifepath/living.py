"""Living a character's life. Each term is stored before it is shown."""

from dataclasses import replace

from bot.actions.base.context import Context
from bot.actions.base.jobs import stateless, writes
from bot.actions.base.rights import Right
from bot.actions.lookup import finding
from bot.actions.saving import adding
from bot.actions.saving.recording import record
from bot.actions.showing.sides import front_of
from bot.events.characters import Born, DiedYoung, Finished, LivedAtOnce, RolledUp, TermLived
from bot.results import Reply, Result, panel, private
from bot.results.lifepath import Grave, LifeNameQuestion, LifePanel, OpenTerm
from bot.storage.models import Character
from rules.lifepath import paper, terms
from rules.lifepath.lives import Span, live_whole, plan
from rules.lifepath.numbers import term_name
from rules.lifepath.prospects import prospects
from rules.lifepath.sheet import as_life
from rules.words.errors import Refusal
from rules.words.messages import Text, say


def life_panel(context: Context, character: Character, note: Text = "") -> Result:
    sheet = as_life(character.sheet, character.name)
    rules = context.rules_for(character)
    front = sheet.front(character.name)
    dice = sheet.terms[-1].dice if sheet.terms else ()
    if sheet.epitaph:
        return Grave(character.id, front, sheet.epitaph, dice)
    if not character.draft or sheet.from_paper:
        return front_of(context, character)
    stages = terms.all_terms(rules)
    keys = terms.open_terms(sheet, rules)
    choices = tuple(
        OpenTerm(finding.tag(key), term_name(key, rules), stages[key], prospects(sheet, key, rules)) for key in keys
    )
    house = len(sheet.terms) == 1 and any(rules.tables[key].origin == "house" for key in keys)
    return LifePanel(character.id, front, len(sheet.terms), dice, choices, note, house)


def _free_name(context: Context, name: str) -> str:
    name = adding.vacancy(context, name, context.here)
    adding.check_allowed(context.here, "lifepath")
    return name


@writes
def start(context: Context, name: str) -> Reply:
    name = _free_name(context, name)
    sheet = terms.roll_attributes(context.rules(context.here), context.die)
    character = adding.add_character(context, name, sheet, context.here, Born(who=name, digits=sheet.spacer))
    return private(life_panel(context, character, adding.who_stays_in_play(context, character)))


@writes
def copy(
    context: Context, name: str, attributes: str | None, skills: str | None, age: int | None, decorations: str | None
) -> Reply:
    """With attributes alone the life is still to be lived. With more, it is a whole sheet."""
    name = _free_name(context, name)
    rules = context.rules(context.here)
    scores = paper.read_attributes(attributes) if attributes else {}
    if skills or age or decorations:
        sheet = paper.copied(scores, skills, age, decorations, rules)
    else:
        sheet = paper.born_with(scores, rules, context.die)
    how = RolledUp(who=name, typed_in=tuple(map(sheet.name_of, (*scores, *sheet.skills)))[:50])
    character = adding.add_character(context, name, sheet, context.here, how)
    character.typed_in = True
    return private(life_panel(context, character, adding.who_stays_in_play(context, character)))


@writes
def resume(context: Context, which_character: str | None) -> Reply:
    character = finding.in_the_making(context, which_character)
    if which_character is None and not (character.draft and character.kind == "lifepath"):
        drafts = [one for one in adding.peers(context, context.user_id, None) if one.draft and one.kind == "lifepath"]
        if not drafts:
            raise Refusal(say("You have no lifepath under way. Begin one with `/lifepath start`."))
        character = max(drafts, key=lambda one: one.chosen)
    adding.take_up_again(context, character)
    return private(life_panel(context, character))


@writes
def live_term(context: Context, character_id: str, lived: int, tag: str) -> Reply:
    character = finding.character(context, character_id, Right.OWN)
    sheet = as_life(character.sheet, character.name)
    rules = context.rules_for(character)
    if lived != len(sheet.terms):
        return panel(
            life_panel(context, character, say("That term has already been lived. This is where the life stands."))
        )
    if not finding.living(character).draft:
        raise Refusal(say("{name} is finished, and takes no more terms. See `/sheet`.", name=character.name))
    key = next((key for key in terms.all_terms(rules) if finding.tag(key) == tag), "")
    sheet = terms.live(sheet, key, rules, context.die)
    facts = TermLived(who=character.name, term=sheet.terms[-1])
    record(context, character, facts, sheet=sheet, status="dead" if sheet.epitaph else "draft")
    return panel(life_panel(context, character))


@writes
def quick(context: Context, name: str, span: Span | None, wanted_terms: str | None) -> Reply:
    name = _free_name(context, name)
    rules = context.rules(context.here)
    sheet, cut_short = live_whole(plan(wanted_terms, span, rules), span, rules, context.die)
    character = adding.add_character(context, name, sheet, context.here, LivedAtOnce(who=name))
    if sheet.epitaph:
        record(context, character, DiedYoung(who=name, term=sheet.terms[-1]), status="dead")
        return private(life_panel(context, character))
    record(
        context,
        character,
        Finished(who=name, look=rules.look),
        sheet=character.sheet.outfitted(rules),
        status="finished",
        public=True,
    )
    return Reply(public=replace(front_of(context, character), standing=cut_short or ""))


@stateless
def ask_for_name(context: Context) -> Reply:
    return Reply(form=LifeNameQuestion())
