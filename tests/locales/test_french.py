"""A campaign in French. The simulated server shows a no-break space as a space."""

import re

import pytest

from bot.actions.base.context import Caller, Context
from bot.storage.models import Campaign
from rules.words.languages import SPOKEN
from rules.words.names import fold
from tests.support.dice import OUTLAW_FOR_ARSON
from tests.support.files import downloaded, imported, sheet_of
from tests.support.saloon import EDWARD, components_of, controls_of, text_of


@pytest.fixture
async def french(saloon):
    await saloon.ann.make("Ada")
    await saloon.gm("campaign settings", language="fr")
    return saloon


async def preview(gm, name, text):
    return await gm("table import", name=name, file=("t.csv", text.encode()))


async def test_what_was_written_in_english_is_retold_and_what_people_typed_stays(saloon):
    await saloon.ann.make("Ada")
    await saloon.ann("gear add", item="Lucky hat")
    saloon.die.script(*OUTLAW_FOR_ARSON)
    await saloon.ann("roll outlaw", character="Ada")
    assert "Langue : Français" in (await saloon.gm("campaign settings", language="fr")).text
    history = (await saloon.ann("character history")).text
    assert "Historique d’Ada" in history and "Ada obtient « Lucky hat »" in history
    assert "200 $ pour Ada (en vie) : incendie" in history
    poster = await saloon.bob("poster", character="Ada")
    assert "mène ses recherches au Texas" in poster.table and "Avis de recherche" in poster.attachment.description
    await saloon.gm("campaign settings", language="en")
    assert "Ada got Lucky hat" in (await saloon.ann("character history")).text


async def test_each_campaign_has_its_own_language_and_elsewhere_the_caller_decides(french):
    other, nowhere = (french.bob.at(french.new_channel(name)) for name in ("other", "nowhere"))
    assert "runs Snow" in (await other("campaign create", name="Snow")).table
    assert "Tinstar for players" in (await nowhere("help", role="player")).text
    assert "Tinstar pour les joueurs" in (await french.bob("help", role="player")).text
    french.env.bot.dispatcher.languages.of_everyone = "fr"
    assert "Tinstar pour les joueurs" in (await nowhere("help", role="player")).text
    assert "Tinstar for players" in (await other("help", role="player")).text
    assert "mène « Neige »" in (await nowhere("campaign create", name="Neige")).table


async def test_a_dm_and_its_buttons_follow_the_campaign_after_a_restart(french):
    await french.gm("gm wanted", character="Ada", motives="incendie", places="Californie")
    await french.restart()
    french.die.script(1)
    await french.gm("adventure prepare")
    assert "Des chasseurs viennent pour Ada" in french.gm.last_dm
    assert "L’aventure 1 commence" in (await french.gm.click(french.gm.dms[-1], "Commencer")).text


async def test_sentences_hold_together_around_their_gaps(french):
    gm, bob = french.gm, french.bob
    draft = await bob.make("Edward", f"{EDWARD}, morality 8", finish=False)
    assert "Demander un passé de chasseur de primes" in draft.labels
    assert "demande au plus 7 en Moralité (au lieu de 8)." in draft.text
    french.die.script(*OUTLAW_FOR_ARSON)
    assert "200 $ pour sa capture en vie" in (await bob("roll outlaw", character="Edward")).table
    await bob("gear add", item="Colt")
    await bob.finish()
    french.die.script(1)
    assert "L’aventure 1 est prête." in (await gm("adventure prepare")).secret
    assert "préparée le <t:" in gm.last_dm and "Objectif : ramener la proie vivante." in gm.last_dm
    await gm("npc create", name="Temperance")
    french.die.script(1, 20, 1)
    board = await gm("shootout start", foes="Temperance")
    assert "C’est au tour d’Edward" in board.table
    assert re.match(r"Edward contre Temperance : \d+ % de chances de toucher", (await bob.click(board, "Agir")).secret)


@pytest.mark.parametrize(("language", "shown"), [("fr", "Équitation"), ("en", "Riding")])
async def test_a_name_is_found_in_either_language(french, language, shown):
    await french.gm("campaign settings", language=language)
    for typed in ("équitation", "EQUITATION", "equit", "riding"):
        assert f": {shown}" in (await french.ann("roll check", name=typed)).table
    assert (await french.ann.suggestions("roll check", "name", "équi"))[0].startswith(shown)


async def test_characteristics_gear_and_foes_are_typed_in_french(french):
    gm, bob = french.gm, french.bob
    await bob.make("Bob", "habilete 17, Sang-froid 3, ouïe 21, éducation 6")
    scores = (await sheet_of(gm, "Bob"))["characteristics"]
    assert [scores[key] for key in ("dexterity", "cold blood", "hearing", "education")] == [17, 3, 21, 6]
    assert "Bob reçoit 1 250,50 $" in (await bob("money add", amount="1 250,50 $")).table.replace("\u202f", " ")
    assert "achète « Chapeau » pour 5,00 $" in (await bob("gear buy", item="chapeau")).table
    await bob("gear add", item="Six-coups")
    assert "Six-coups 2D6+1" in (await bob("sheet")).table
    assert "3 shérifs" in await gm.suggestions("shootout start", "foes", "3 sh")
    board = (await gm("shootout start", foes="2 sherifs novices")).table
    assert "Fusillade : assaut 1" in board and board.count("indemne") == 2


@pytest.mark.parametrize(("by", "cents"), [("la loi", 0), ("le groupe", 10_000), ("Groupe", 10_000)])
async def test_a_captor_is_named_in_french(french, by, cents):
    await french.bob.make("Bob")
    await french.gm("gm wanted", character="Ada", motives="incendie", places="Utah", reward=100)
    assert "On capture Ada" in (await french.gm("gm capture", character="Ada", by=by)).table
    assert (await sheet_of(french.gm, "Bob"))["cents"] == cents


@pytest.mark.parametrize(
    ("options", "shown"),
    [
        ({"place": "floride"}, "en Floride"),
        ({"place": "Texas", "town": "Waco"}, "à Waco, au Texas"),
        ({"place": "Territoire indien"}, "dans le Territoire indien"),
        ({"place": '"Sonora"'}, "à Sonora"),
    ],
)
async def test_each_place_has_its_preposition(french, options, shown):
    assert f"Le groupe arrive {shown}" in (await french.gm("gm travel", **options)).table


@pytest.mark.parametrize("name", ["Motifs", "Lieux de l'Ouest", "Talents", "Armée", "Relations avec l'armée"])
async def test_a_table_goes_out_in_french_and_comes_back_the_same(french, name):
    before = (await french.gm("table show", name=name)).text.partition("\n")[2]
    file = (await downloaded(french.gm, "table export", name=name, format="csv")).decode("utf-8-sig")
    assert file.startswith(('"De (', '"Talent","Catégorie"'))
    await french.gm.click(await preview(french.gm, name, file), "Appliquer")
    assert (await french.gm("table show", name=name)).text.partition("\n")[2] == before
    await french.gm("campaign settings", language="en")
    assert (await french.gm("table show", name=name)).text.replace("–", "").replace("−", "").replace("é ", "").isascii()


async def test_roles_gains_links_and_fields_are_read_in_french(french):
    gm = french.gm
    motives = (await preview(gm, "Motifs", "1d3,Résultat,Rôle\n1,Duel,meurtre\n2,Fuite,évasion\n3,Tapage,aucun")).text
    assert "Lu comme meurtre : 1 Duel" in motives and "Lu comme évasion : 2 Fuite" in motives
    assert "Lus comme des talents : Perception." in (await preview(gm, "Mine", "1 Volonté +1\n2 Perception")).text
    clash = await preview(gm, "Talents", "Talent,Catégorie,Base\nChance,Combat,5")
    assert "Chance est le nom d’une caractéristique" in clash.refusal
    await gm.click(await preview(gm, "Passants", "1 [[Allures]]\n2 Personne"), "Appliquer")
    french.die.script(1, 1)
    assert "Parle doucement" in (await gm("roll table", name="Passants")).table
    await french.bob("lifepath start", name="Bo", attributes="777777", skills="tir 2", decorations="armée, loi")
    sheet = await sheet_of(gm, "Bo")
    assert sheet["skills"] == {"fire": 2} and "military" in str(sheet) and "armee" not in str(sheet)


async def test_a_table_of_the_gms_keeps_a_name_that_a_translation_shares(saloon):
    await imported(saloon.gm, "Police", "1 A whistle\n2 A whistle again")
    await saloon.gm("campaign settings", language="fr")
    assert "whistle" in (await saloon.gm("roll table", name="Police")).table
    assert "Police : 1d2" in (await preview(saloon.gm, "Police", "1 Un\n2 Deux")).text


async def test_a_french_table_in_an_english_campaign_stays_as_written(saloon):
    await imported(saloon.gm, "motives", "1 Meurtre\n2 Incendie")
    assert "Incendie" in text_of((await saloon.gm("table show", name="motives")).private[0])


async def test_a_secret_table_with_one_of_our_french_names_changes_no_link(saloon):
    gm = saloon.gm
    await imported(gm, "Allures", "1 A trap\n2 A snare", secret=True)
    await imported(gm, "Passants", "1 [[Allures]]\n2 Personne")
    await gm("campaign settings", language="fr")
    saloon.die.script(1, 1)
    assert "Parle doucement" in (await saloon.ann("roll table", name="Passants")).table


@pytest.mark.parametrize("typed", ["Nouveau-Mexique", "nouveau mexique", "New Mexico"])
async def test_a_territory_goes_by_its_short_name(french, typed):
    assert "Territoire du Nouveau-Mexique" in (await french.gm("gm travel", place=typed)).table
    assert "Mexique" in (await french.gm("gm travel", place="Mexique")).refusal


async def test_skills_are_in_the_order_of_their_french_names(french):
    ann = french.ann
    await ann("character create", name="Bea", characteristics="education 18, intelligence 18, experience 18")
    panel = await ann("skill auto")
    picker = await ann.pick(panel, "Aventure")
    lists = [
        [option["label"] for option in controls_of(picker.messages[0])[0]["options"]],
        await ann.suggestions("skill spend", "skill"),
        [re.findall(r"`([^`]+)`", field.value) for field in panel.messages[0].embeds[0].fields][-2],
    ]
    sheet = await ann("sheet", character="Bea")
    blocks = [component.get("content", "") for component in components_of(sheet.messages[0])]
    lists += [re.findall(r"`([^`]+)`", block) for block in blocks if block.startswith("### Aventure")]
    assert len(lists) == 4
    for names in lists:
        assert len(names) > 3 and names == sorted(names, key=fold)


async def test_a_click_from_outside_the_campaigns_channels_is_in_its_language(french):
    (board,) = (await french.gm("shootout start")).public
    await french.gm("campaign unlink")
    assert "Vous n’avez personne" in (await french.bob.use(board, f"shootout-counters::{board_id(board)}")).refusal


def board_id(board):
    return controls_of(board)[0]["custom_id"].split(":")[2]


def test_reading_a_campaigns_rules_changes_no_language():
    context = Context(None, Caller(1), None, None)
    context.rules(Campaign(language="fr"))
    assert SPOKEN.get() == "en" and context.about is None
