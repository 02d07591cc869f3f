"""Nothing reaches a person except through the catalogue, or as they typed it."""

import ast
import re
from gettext import NullTranslations
from string import Formatter, ascii_letters

import pytest

from bot.cli.rolls import lifepaths, outlaws
from rules.campaign import CHAPTERS, default_rules
from rules.core.setting import SETTINGS
from rules.dice import seeded_die
from rules.words.messages import Language, Renderer
from tests.releases import story
from tests.releases.record import Witness
from tests.secrecy.transcript import Transcript
from tests.secrecy.worlds import Secrets, build
from tests.support.saloon import Person, components_of, controls_of, open_saloon
from tests.support.source import calls_of, every_text

WIDE = str.maketrans(ascii_letters, "".join(chr(ord(letter) + 0xFEE0) for letter in ascii_letters))
WORDS = re.compile(r"[A-Za-z]{2,}")
# Commands, which stay as they are typed, Discord's own tags, and a key or value in the numbers file.
NOT_PROSE = re.compile(r"`[^`]*`|</[^>]*>|(?<![\w/])/[a-z]+( [a-z:-]+)*|\w+(\\?[._][\w -]+)+")
SECTIONS = re.compile(f"(?<=[ 、])({'|'.join(name for one in CHAPTERS for name in one.numbers.model_fields)})(?=、|$)")
PEOPLES_NAMES = " ".join(o.text for key in ("first names", "surnames") for o in default_rules().tables[key].outcomes)


class Pseudo(NullTranslations):
    """Writes in full-width letters whatever was extracted for translation, and leaves the rest in English."""

    def __init__(self):
        super().__init__()
        self.known = {(one.context, one.id if isinstance(one.id, str) else one.id[0]) for one in every_text()}

    def pgettext(self, context, text, key=None):
        if (context, key or text) not in self.known:
            return text
        return re.sub(r"{{.*?}}|({.*?}|`.*?`)|[^{`]+", lambda part: part[1] or part[0].translate(WIDE), text)

    def gettext(self, text):
        return self.pgettext(None, text)

    def ngettext(self, one, several, count):
        return self.pgettext(None, one if count == 1 else several, one)


@pytest.fixture(scope="module")
def pseudo():
    # Japanese joins a list with no Latin word.
    return Language("ja", Pseudo())


def texts_of(saloon, message):
    yield message.content
    yield from (component.get("content") for component in components_of(message))
    for embed in message.embeds:
        yield from (embed.title, embed.description, embed.footer.text)
        yield from (text for field in embed.fields for text in (field.name, field.value))
    for control in controls_of(message):
        for part in (control, *control.get("options", ())):
            yield from (part.get(name) for name in ("label", "placeholder", "description"))
    for file in message.attachments:
        yield saloon.file(file).decode() if file.filename.endswith(".md") else file.description


def texts_in_form(node):
    for name, value in node.items() if isinstance(node, dict) else enumerate(node):
        if isinstance(value, dict | list):
            yield from texts_in_form(value)
        elif name in ("title", "label", "placeholder"):
            yield value


class Reader:
    """Notes all that is typed and, once the language has changed, all that is shown."""

    def __init__(self, monkeypatch):
        # A language goes by its own name in every other.
        self.typed, self.shown, self._patch = [PEOPLES_NAMES, "English"], [], monkeypatch
        call, use, watch, suggest = Person.__call__, Person.use, Person._watch, Person.suggestions

        async def calling(person, command, /, **options):
            for name, value in options.items():
                upload = name == "file" and not value[0].endswith((".json", ".xlsx"))
                self.typed.append(value[1].decode() if upload else value if isinstance(value, str) else "")
            return await call(person, command, **options)

        async def using(person, message, custom_id, *values):
            self.typed += [*values, custom_id.rpartition(":")[2]]
            return await use(person, message, custom_id, *values)

        async def watching(person, act):
            had = len(person.dms)
            seen = await watch(person, act)
            self.shown += [text for m in (*seen.messages, *person.dms[had:]) for text in texts_of(person.saloon, m)]
            self.shown += texts_in_form(seen.result.modal or {})
            return seen

        async def suggesting(person, *arguments, **filled):
            self.shown += (found := await suggest(person, *arguments, **filled))
            return found

        for name, wrapper in {"__call__": calling, "use": using, "_watch": watching, "suggestions": suggesting}.items():
            monkeypatch.setattr(Person, name, wrapper)

    def switch(self, saloon, language):
        saloon.env.bot.dispatcher.languages.by_code["en"] = language
        for module in ("fights.foes", "story.leads"):
            self._patch.setattr(f"bot.actions.{module}.spoken", lambda: Renderer(language))
        self.shown.clear()

    def english_left(self):
        typed = {word.lower() for word in WORDS.findall(" ".join(self.typed))}
        lines = {line for text in self.shown if text for line in text.splitlines()}
        assert len(lines) > 150
        return [
            line
            for line in lines
            if {word.lower() for word in WORDS.findall(NOT_PROSE.sub("", SECTIONS.sub("", line)))} - typed
        ]


@pytest.mark.thorough
async def test_every_command_and_click_speaks_the_language(pseudo, monkeypatch):
    reader = Reader(monkeypatch)
    async with open_saloon("sqlite://") as saloon:
        world = await build(saloon, Secrets(draft=True, on_the_back=True, pursuit_die=1, gm_has_been_busy=True))
        world.people["the GM"] = saloon.gm
        reader.switch(saloon, pseudo)
        await Transcript(world).record(["the GM", "the owner", "another player"])
    assert reader.english_left() == []


@pytest.mark.thorough
async def test_what_was_played_in_english_is_retold_in_the_language(pseudo, monkeypatch):
    reader = Reader(monkeypatch)
    async with open_saloon("sqlite://") as saloon:
        people = Witness.cast(saloon)
        await story.play(saloon, people)
        reader.switch(saloon, pseudo)
        # No longer as witnesses, who know a form by its English.
        gm, bob = (Person(saloon, people[name].actor, people[name].channel) for name in ("gm", "bob"))
        message = saloon.channel.history()[0]
        for name in ("Seán", "Cat", "Kit", "Tim", "Ada", "Doubter", "Shade"):
            for command, options in (("character history", {}), ("sheet", {}), ("sheet", {"side": "back"})):
                await gm(command, character=name, **options)
        for custom_id, values in list(saloon.posted.items()):
            if not custom_id.startswith(("delete", "forget-me")):
                for person in (gm, bob):
                    await person.use(message, custom_id, *values)
    assert reader.english_left() == []


def test_the_shell_speaks_the_language(pseudo, capsys):
    outlaws(seeded_die(1), 50, False, None, None, Renderer(pseudo))
    for setting in SETTINGS:
        lifepaths(seeded_die(1), 200, False, None, None, setting, Renderer(pseudo))
    printed = capsys.readouterr().out
    assert len(printed) > 10_000 and re.findall(r"\b(?![0-9A-F]{6}\b)[A-Za-z]{2,}", printed) == []


def test_every_sentence_is_a_literal_and_is_given_no_stray_value():
    sentences = list(calls_of("say", "say_counted"))
    assert len(sentences) > 900
    for place, call in sentences:
        forms = call.args[: 1 if call.func.id == "say" else 2]
        assert all(isinstance(form, ast.Constant) for form in forms), place
        names = {name for form in forms for _, name, _, _ in Formatter().parse(form.value)}
        assert {keyword.arg for keyword in call.keywords} - {None} <= names, place


def test_no_reply_is_built_from_a_bare_string():
    builders = ("Refusal", "RefusalWithButtons", "TableError", "Invalid", "Notice", "Card", "Field", "Button", "Menu")
    for place, call in calls_of(*builders, "Form", "TextBox"):
        if any(keyword.arg == "pattern" for keyword in call.keywords):
            continue  # Pydantic has a Field too.
        texts = [
            part for arg in call.args[:1] for part in getattr(arg, "values", [arg]) if isinstance(part, ast.Constant)
        ]
        assert not [text for text in texts if isinstance(text.value, str) and WORDS.search(text.value)], place
