"""The private panels on which characters are made."""

from bot.results import Choice, Menu, Offer
from bot.results.characters import Crossroads, Grave, Path, SkillPicker, Workbench
from bot.views.card import Card, Field, draw, quiet
from bot.views.characters import entries, sections, story
from bot.views.markup import Markup, md, prose
from bot.views.rolls import price
from rules.checks import percent
from rules.names import capital, counted
from rules.traits import POOLS

_MENU_SIZE = 25
_FORM_SIZE = 5


def _bench_offers(bench: Workbench) -> list[Offer | Menu]:
    own = (bench.character_id,)
    steps = (
        (bench.may_roll_wanted, Offer("Roll as an outlaw", "bench-outlaw", own)),
        (bench.may_try_trade, Offer("Try for bounty hunter", "trade", own)),
        (bench.may_ask_for_trade, Offer("Ask to be a bounty hunter", "ask-trade", own)),
    )
    offers: list[Offer | Menu] = [offer for open_now, offer in steps if open_now and bench.draft]
    if bench.has_points:
        offers.append(
            Menu("Spend it all for me, as a…", "spread", own, tuple(Choice(capital(a), a) for a in bench.archetypes))
        )
    if bench.has_points or bench.draft:
        offers.append(Menu("Pick skills from…", "pool", own, tuple(Choice(pool.title(), pool) for pool in POOLS)))
        offers.append(Offer("Type points", "type-points", own))
    if bench.draft:
        offers += [Offer("Refund all", "refund", own), Offer("Finish", "finish", own, "main")]
    return offers


@draw.register
def _bench(bench: Workbench) -> Card:
    skills = (entries(bench.points.entries), entries(bench.raised))
    if not bench.draft:
        return Card(
            bench.name,
            bench.news,
            [Field("Points left, and skills", skills)],
            tone="secret",
            offers=_bench_offers(bench),
        )
    law = (
        "Not wanted." + " Rolling is up to you. It is public and permanent, and brings bonuses." * bench.may_roll_wanted
    )
    fields = (
        Field("Characteristics", (entries(bench.characteristics),)),
        Field("1. The law", (price(bench.wanted) if bench.wanted else law,)),
        Field("2. Past trade", (bench.trade,)),
        Field("3. Skills: points left", skills),
        Field("4. Finish", ("The table can then see the front. Unspent points keep.",)),
    )
    footer = (
        "The skill list is a house table, not the book's. " * bench.house_skills
        + "Reopen this panel from /character list."
    )
    return Card(f"{bench.name} (draft)", tuple(map(prose, bench.news)), fields, footer, "secret", _bench_offers(bench))


@draw.register
def _picker(picker: SkillPicker) -> Card:
    pages = [picker.skills[at : at + _MENU_SIZE] for at in range(0, len(picker.skills), _MENU_SIZE)]
    menus = [
        Menu(f"Pick up to {_FORM_SIZE} skills…", "pick-skills", (picker.character_id, str(at)), page, _FORM_SIZE)
        for at, page in enumerate(pages)
    ]
    return Card(
        f"{picker.pool.title()}: {counted(picker.points, 'point')} left",
        (*picker.news, quiet("Pick some skills, then give each its new value.")),
        tone="secret",
        offers=(*menus, Offer("Done", "resume", (picker.character_id,), "main")),
    )


def _path(path: Path) -> Markup:
    chances = [path.enrolment] * (path.stage != "background") + [path.injury, path.death]
    return md("**{}** {}", path.name, " · ".join(map(percent, chances)))


def _last_term(dice: tuple[str, ...]) -> list[str]:
    return [quiet(f"🎲 {line}") for line in dice]


@draw.register
def _crossroads(roads: Crossroads) -> Card:
    front, own = roads.front, (roads.character_id,)
    fields = sections(front.sections)
    for stage in dict.fromkeys(path.stage for path in roads.paths):
        paths = [path for path in roads.paths if path.stage == stage]
        decoration = f"A Decoration: {percent(paths[0].decoration)} in each." if paths[0].decoration else ""
        legend = f"{capital(stage)}: {'enrol · ' * (stage != 'background')}injury · death"
        fields.append(Field(legend, (*map(_path, paths), quiet(decoration))))
    arguments = (*own, str(roads.lived))
    # Four rows of buttons, or else one menu for each stage.
    terms: list[Offer | Menu] = [Offer(path.name, "term", (*arguments, path.tag)) for path in roads.paths]
    if len(terms) > 20:
        terms = [
            Menu(
                f"A {stage} term…",
                "term-of",
                (stage, *arguments),
                tuple(Choice(p.name, p.tag) for p in roads.paths if p.stage == stage),
            )
            for stage in dict.fromkeys(path.stage for path in roads.paths)
        ]
    stop = [Offer("Stop here", "finish", own, "main")] * bool(roads.lived)
    latest = md("**{}**", front.story[-1]) if front.story else "Choose where they grew up. Each choice shows its risks."
    return Card(
        f"{front.name}: {front.tagline}",
        (
            roads.note,
            latest,
            *_last_term(roads.dice),
            "" if roads.paths else "That is a full life. Stop here to play it.",
        ),
        fields,
        "Learning and professional terms are house tables, not the book's." * roads.house_tables,
        "secret",
        (*terms, *stop, Offer("Give up", "give-up", own)),
    )


@draw.register
def _grave(grave: Grave) -> Card:
    return Card(
        f"🪦 Here lies {grave.front.name}",
        (md("**{}**", grave.epitaph), *_last_term(grave.dice)),
        (story(grave.front),),
        "The grave stays in your /character list.",
        "bad",
        (Offer("Roll another", "another-life", weight="main"),),
    )
