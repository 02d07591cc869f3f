import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from bot.gateway.messages.embeds import embeds_of
from bot.results.fights import FighterShown, ShootoutShown
from bot.results.play import Called, CallShown
from bot.views import draw
from bot.views.card import Card, Field
from bot.views.markup import Markdown, escape, md
from rules.core.calls import MOST_CALLED, Answer
from rules.core.checks import Check, Goal
from rules.fights.shootout import MOST_FIGHTERS
from rules.words.messages import ENGLISH, say
from rules.words.wording import length

QUICK = settings(max_examples=200, derandomize=True, database=None, deadline=None)
TRICKY = st.lists(
    st.sampled_from([*"\\*_~`|[]()<>@#-+:. \n1a🤠", "https://a.b/", "@everyone", "<@&1>"]), max_size=25
).map("".join)


@QUICK
@given(TRICKY)
def test_escaped_text_is_only_text_to_a_markdown_parser(text):
    typed = " ".join(text.split())
    tokens = MarkdownIt("gfm-like").parse(escape(text))
    assert [token.type for token in tokens] == ["paragraph_open", "inline", "paragraph_close"] * bool(typed)
    assert [(child.type, child.content) for token in tokens for child in token.children or ()] == [
        ("text", typed)
    ] * bool(typed)
    assert not re.search(r"[@<|]", re.sub(r"\\.", "", escape(text)))


def pages(card):
    return embeds_of(card, ENGLISH)


def test_only_the_template_can_format():
    assert Markdown(ENGLISH)(md("**{}**", "{0}*")) == "**{0}\\***"
    assert (
        Markdown(ENGLISH)(say("See `/sheet side:back`, or *{x}*.", x="`/gm`"))
        == "See `/sheet side:back`, or \\*\\`/gm\\`\\*."
    )


@pytest.mark.parametrize("line", ["word " * 30, "*" * 700, "🤠" * 3000, "a · b" * 900])
@pytest.mark.parametrize("fields", [0, 3, 60])
def test_any_card_fits_with_nothing_lost(line, fields):
    embeds = pages(Card("_" * 300, [line] * 5, [Field("name", [line])] * fields, "footer"))
    shown = []
    for embed in embeds:
        values = [embed.description or "", *(field.value for field in embed.fields)]
        assert length(embed.title or "") <= 256 and length(values[0]) <= 4096 and len(embed.fields) <= 25
        assert all(length(value) <= 1024 for value in values[1:])
        assert (
            sum(map(length, [*values, embed.title or "", embed.footer.text or "", *(f.name for f in embed.fields)]))
            <= 6000
        )
        shown += values
    assert re.sub(r"\\(.)|[\s·\u200b]", r"\1", " ".join(shown)) == re.sub(r"[\s·]", "", line) * (5 + fields)


def test_the_fullest_boards_fit_one_message():
    name = "*" * 60
    counters = (f"{name[:30]} 9999/9999",) * 10
    # French is the longer.
    health = "-10/999, blessure grave"
    notes = {"cover": True, "aiming": True, "stance": "dodging", "surprised": True, "effects": ((name, -20),) * 9}
    for counted in (name[:1], name):
        fighters = tuple(
            FighterShown(counted, 2**63, "party", 2 * spot, "hurt", health, counters=counters, acting=True, **notes)
            for spot in range(MOST_FIGHTERS)
        )
        assert len(pages(draw(ShootoutShown("id", 1, 1, fighters, over=False)))) == 1
    check = Check(goal=Goal(name=name, dice=(2, 6), number=214, roll_under=False), faces=(1, 1))
    answers = (Called(name, 2**63, Answer(outcome="failed", check=check)),) * MOST_CALLED
    assert len(pages(draw(CallShown("id", name, False, answers, ())))) == 1
