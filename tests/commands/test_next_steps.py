"""Whatever a reply says to do next can be done on a phone, by the names that the reader's Discord uses."""

import re
from io import BytesIO
from string import Formatter

import pytest
from PIL import Image

from bot.commands.clicks import next_steps
from bot.gateway.languages import for_client, in_a_dm
from bot.gateway.messages.outgoing import Outgoing
from bot.results import Notice, clicks
from bot.results.controls import Button
from bot.views import draw
from bot.views.markup import Markdown
from bot.views.next_steps import LABELS
from rules.words.languages import LANGUAGES
from rules.words.messages import Message, Renderer, english
from tests.commands.test_advice import OPTIONS
from tests.support.saloon import controls_of, is_refusal, markup_of, text_of
from tests.support.source import every_text

LINK = re.compile(r"<(/[a-z -]+):\d+>")
# These run with nothing typed, but a sentence names them for their options, or for something that is hard to take back.
LINKED_ON_PURPOSE = {
    *("/odds", "/roll outlaw", "/character delete", "/character export", "/character portrait", "/character retire"),
    *("/shootout start", "/shootout join", "/shootout next", "/shootout remove", "/shootout end", "/gm nudge"),
    *("/campaign settings", "/campaign link", "/campaign unlink", "/campaign join", "/campaign leave"),
    *("/campaign export", "/campaign delete", "/adventure end", "/npc create", "/table pack"),
}


def sentences():
    """Every one in the catalogue that has backticks, with something in each gap."""
    for entry in every_text():
        text = entry.id if isinstance(entry.id, str) else entry.id[0]
        if "`" in text and entry.context is None:
            values = tuple((name, 1) for _, name, _, _ in Formatter().parse(text) if name)
            yield Message(text, values, None if isinstance(entry.id, str) else (entry.id[1], 1))


SENTENCES = list(sentences())


def page_of(notice, language):
    (page,) = Outgoing(draw(notice), language).pages()
    return page


def spans(text):
    return re.findall(r"`([^`]+)`", text)


@pytest.fixture
def languages(bare):
    return bare.env.bot.dispatcher.languages.by_code


async def test_every_link_in_an_embed_has_a_button_or_a_link_outside_it(languages):
    by_button = by_link = 0
    for sentence in SENTENCES:
        page = page_of(Notice(sentence), languages["en"])
        labels = [button.label for button in page.view.children] if page.view else []
        commands = [code for code in spans(sentence.template) if re.match(r"/\w", code)]
        for code, command in zip(commands, LINK.findall(page.embed.description), strict=True):
            if code in LABELS:
                assert english(LABELS[code]) in labels, sentence
                by_button += 1
            else:
                assert command in LINK.findall(page.content), sentence
                by_link += 1
    print(f"{by_button} by a button, and {by_link} by a link outside the embed")
    assert by_button > 100 and by_link > 0


def test_no_value_stands_between_backticks():
    """It would cut the code span in two, and the rest of the sentence would be drawn as code."""
    assert [one.template for one in SENTENCES if any("{" in code for code in one.template.split("`")[1::2])] == []


def test_a_command_that_needs_nothing_typed_gets_a_button():
    bare = {f"/{name}" for name, options in OPTIONS.items() if not any(one.required for one in options.values())}
    named = {code for sentence in SENTENCES for code in spans(sentence.template)}
    assert (bare & named) - LINKED_ON_PURPOSE - LABELS.keys() == set()
    assert LABELS.keys() == {*next_steps.FOR_A_CHARACTER, *next_steps.FOR_A_CAMPAIGN, *next_steps.FOR_ANYONE}


async def test_a_card_with_no_room_gets_a_link_and_peoples_text_gets_nothing(languages):
    crowd = tuple(Button(str(at), clicks.ShowRules(str(at))) for at in range(25))
    crowded = page_of(Notice(Message("See `/sheet`."), controls=crowd), languages["en"])
    assert len(crowded.view.children) == 25 and LINK.findall(crowded.content) == ["/sheet"]
    typed = page_of(Notice("See `/sheet` or `/gm kill`."), languages["en"])
    assert typed.view is None and typed.content is None


async def test_every_such_button_works(saloon):
    await saloon.ann.make("Ann")
    await saloon.ann("roll outlaw", character="Ann")
    await saloon.ann("gear add", item="Rope")
    hint = await saloon.gm("gm adjust", character="Ann", name="luck", amount=1, reason="why not")
    (message,) = hint.private
    *_, character, campaign = controls_of(message)[0]["custom_id"].split(":")
    for code in LABELS:
        click = clicks.RunCommand.of(code, character, campaign)
        seen = await saloon.gm.use(message, ":".join(("run", "", *click.arguments)))
        assert seen.messages or seen.result.modal, code
        assert all(text_of(one) == text_of(message) for one in seen.messages if one.id == message.id), code
        assert not any(map(is_refusal, seen.messages)) or code == "/lifepath resume", seen.text


async def test_a_button_is_for_the_character_that_the_reply_was_about(saloon):
    gm = saloon.gm
    await saloon.ann.make("Ann")
    await saloon.bob.make("Bob")
    first = await gm("gm adjust", character="Ann", name="luck", amount=1, reason="a horseshoe")
    await gm("gm adjust", character="Bob", name="luck", amount=1, reason="a rabbit's foot")
    assert "a horseshoe" in (await gm.click(first, "Undo…")).secret
    await gm("gm grant", character="Ann", trade="cowboy")
    refused = await gm("gm grant", character="Ann", trade="cowboy")
    assert "already has that trade" in refused.refusal
    assert "Ann\nWestern character" in (await gm.click(refused, "Sheet")).table


async def test_a_public_button_is_for_whoever_clicks(bare):
    begun = await bare.gm("campaign create", name="Dust")
    panel = await bare.ann.fill(await bare.ann.click(begun, "Make a character…"), "Ann")
    assert "Ann (draft)" in panel.secret
    assert "Only a GM" in (await bare.ann.click(begun, "Prepare the next adventure")).refusal


async def test_with_a_draft_open_a_hint_names_whom_it_means(saloon):
    ann, face = saloon.ann, BytesIO()
    Image.new("RGB", (200, 200), "grey").save(face, "PNG")
    await ann.make("Ann")
    await ann.make("Kid", finish=False)
    hint = await ann("character portrait", image=("face.png", face.getvalue()))
    assert "that command means Ann. For Kid, use the button" in hint.secret
    assert hint.labels == ["Poster: Kid", "Sheet as a picture: Kid"]
    assert "Kid" in (await ann.click(hint, "Sheet as a picture: Kid")).attachment.description
    assert "means Ann" not in (await ann.finish()).secret


async def test_a_dm_links_no_command_that_cannot_run_there(saloon, languages):
    tree = saloon.env.bot.tree
    roots = {root.name for root in tree.get_commands() if 1 not in (root.to_dict(tree)["contexts"] or [1])}
    assert {"campaign", "shootout", "attack"} <= roots
    for sentence in SENTENCES:
        page = page_of(Notice(sentence), in_a_dm(languages["en"]))
        linked = LINK.findall(f"{page.content} {page.embed.description}")
        assert not roots & {command[1:].split()[0] for command in linked}, sentence
    shown = markup_of((await saloon.gm.in_dm("help", role="gm")).messages[0])
    assert "`/campaign create` (on the server)" in shown and "/adventure prepare" in LINK.findall(shown)


@pytest.mark.parametrize("campaigns", ["fr", "en"])
async def test_no_message_names_an_option_in_english_to_a_french_client(languages, campaigns):
    language, french = for_client(languages[campaigns], languages["fr"]), LANGUAGES["fr"].catalogue
    names = {name: french.pgettext("command name", name) for options in OPTIONS.values() for name in options}
    english_only = names.keys() - names.values()
    named = []
    for sentence in SENTENCES:
        for code in spans(Markdown(language)(sentence)):
            named += re.findall(r"([\w-]+):\S", code) or [code]
        assert not english_only & set(re.findall(r"([\w-]+):\S", Renderer(language)(sentence))), sentence
    assert not english_only & set(named) and sum(name in names.values() for name in named) > 25


def test_an_option_is_written_in_backticks_so_that_it_can_be_filled_in():
    names = "|".join({name for options in OPTIONS.values() for name in options})
    texts = [one.id for one in every_text() if one.context is None and isinstance(one.id, str)]
    # The demo's own lines are typed into its page.
    prose = [re.sub(r"`[^`]*`|{[^}]*}", "", text) for text in texts if not text.startswith("/")]
    assert [text for text in prose if re.search(rf"(^|\s)({names}):\w", text)] == []


async def test_a_private_answer_follows_the_client_and_a_public_one_the_campaign(saloon):
    gm, languages = saloon.gm, saloon.env.bot.dispatcher.languages
    await saloon.ann.make("Ann")
    await gm("campaign settings", language="fr")
    assert "L’option revive" in (await gm("gm kill", character="Ann", revive=True)).refusal
    assert "/gm kill ranimer:True" in (await gm("gm kill", character="Ann")).table
    languages.of_everyone = "fr"
    assert "L’option ranimer" in (await gm("gm kill", character="Ann")).refusal
    outside = saloon.bob.at(saloon.new_channel("nowhere"))
    await outside("character create", name="Bob")
    assert "pour:moi" in (await outside("roll check", name="observe", to="gm")).refusal
