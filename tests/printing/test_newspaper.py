from dataclasses import replace

import pytest
from PIL import ImageChops

from bot.printing import draw_newspaper, newspaper
from rules.story.newspaper import WEIGHTS, Letter, People, Report
from rules.story.reporting import article
from rules.words.languages import LANGUAGES
from rules.words.messages import ENGLISH, Renderer, english
from tests.printing.front_pages import BUSY, EMPTY, fullest
from tests.printing.specimens import MARKUP, opened

WIDEST = fullest("W" * 60, "W" * 2000)


@pytest.mark.parametrize("look", ["frontier", "plain"])
@pytest.mark.parametrize("page", [EMPTY, BUSY, WIDEST], ids=["empty", "busy", "widest"])
def test_a_page_is_one_small_jpeg_that_keeps_within_its_margins(monkeypatch, page, look):
    page = replace(page, look=look)
    picture = draw_newspaper(page, LANGUAGES["fr"])
    assert (opened(picture.data).format, opened(picture.data).size) == ("JPEG", (800, 1120))
    assert len(picture.data) < 300_000 and len(picture.alt) <= 1024
    for finish in ("weathered", "from_png"):
        monkeypatch.setattr(newspaper, finish, lambda proof: proof)
    proof = opened(draw_newspaper(page, LANGUAGES["fr"]).data).convert("L")
    left, top, right, bottom = ImageChops.invert(proof).getbbox()
    assert min(left, top, 800 - right, 1120 - bottom) >= 28


def test_the_alt_text_has_the_news_the_rewards_and_the_letters():
    picture = draw_newspaper(BUSY, ENGLISH)
    assert picture.filename == "the-long-trail-newspaper-7.jpg"
    for fact in ("Dry Gulch Clarion", "breaks jail", "$1,200 goes to Ada", "Tom Rusk", "Cora Hatch $300", "saloon"):
        assert fact in picture.alt


def test_the_capture_and_the_jail_break_stay_on_the_most_crowded_page():
    crowded = fullest("María Dolores de la Cruz y Montenegro ", "and so on " * 200)
    death = Report(topic="death", who=People.of("Al"), of_the_party=True)
    reports = sorted((death, *crowded.edition.reports), key=lambda report: -report.weight)[:8]
    alt = draw_newspaper(replace(crowded, edition=crowded.edition.but(reports=reports)), ENGLISH).alt
    assert "escaped from jail" in alt and "laid hands on" in alt and "Fighting" not in alt


def test_markup_is_only_text_and_a_missing_script_is_explained():
    page = replace(BUSY, title=MARKUP, edition=BUSY.edition.but(headline=MARKUP), letters=(Letter.of("李", MARKUP),))
    picture = draw_newspaper(page, ENGLISH)
    assert picture.alt.count(MARKUP) == 2 and "李" in english(picture.note)


@pytest.mark.parametrize("language", LANGUAGES.values(), ids=LANGUAGES)
@pytest.mark.parametrize("topic", WEIGHTS)
def test_every_topic_has_its_words_even_with_no_facts(topic, language):
    for report in (Report(topic=topic), WIDEST.edition.reports[0].but(topic=topic)):
        for issue in range(3):
            written = article(report, issue)
            assert all(map(Renderer(language), (written.headline, written.title)))
            assert "{" not in Renderer(language)(written.text) + Renderer(language)(written.comment)


def test_a_crowd_is_counted_and_the_verb_agrees():
    gang = Report(topic="escape", who=People.of("Al", "Bo", "Cy", "Al", "Di"))
    assert english(article(gang, 1).headline) == "Al, Bo, Cy and one other break jail!"
