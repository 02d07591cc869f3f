"""A GM and two players who do anything that Discord would let them, chosen from a seed."""

import json
from collections import defaultdict
from dataclasses import dataclass
from datetime import timedelta
from io import BytesIO
from random import Random

from discord import AppCommandOptionType as Type
from discord import ComponentType
from PIL import Image
from sqlalchemy import update

from bot.storage import housekeeping
from bot.storage.models import Character
from tests.random_play import vocabulary
from tests.random_play.vocabulary import ANSWERS, NONSENSE, WORDS, slip
from tests.support import simulator
from tests.support.saloon import Seen, controls_of, text_of

# Every other command has a weight of 1, so a new one is played without being listed.
WEIGHTS = {
    "character undo": 14,
    **dict.fromkeys(("gm call", "shootout join", "counter set", "play"), 5),
    **dict.fromkeys(("adventure start", "adventure end", "skill spend"), 2.5),
    **dict.fromkeys(("gear add", "money add", "gm wanted", "shootout start", "shootout next", "gm adjust"), 3),
    **dict.fromkeys(("character rename", "gear give", "money give", "counter change", "gm kill", "gm award"), 3),
    **dict.fromkeys(("roll outlaw", "gm pardon", "gm secrets", "gm hunters", "gm party", "gear remove"), 2),
    **dict.fromkeys(("campaign leave", "campaign export", "campaign import", "character delete"), 2),
    **dict.fromkeys(("campaign unlink", "campaign delete", "campaign gm remove", "privacy", "odds", "poster"), 0.4),
}
_NEXT_ADVENTURE = (("adventure start", {}), ("adventure end", {}))
_A_CALL = (("gm call", {"name": "observe"}), ("gm call", {"name": "stamina"}))
_TO_JAIL = (("gm wanted", {"motives": "arson", "places": "Texas"}), ("gm capture", {}), ("gm capture", {}))
_WAYS_TO = {
    "adventures ended": _NEXT_ADVENTURE,
    "ended briefings with rolls compared": (*_NEXT_ADVENTURE, ("gm wanted", {"motives": "arson", "places": "Texas"})),
    "boards shown": _A_CALL,
    "boards changed": _A_CALL,
    "attack events": (("shootout start", {"foes": "2 lawmen"}), *[("attack", {})] * 4),
    "capture events": _TO_JAIL,
    "escape events": _TO_JAIL,
    "removed characters erased": (("npc create", {}), ("npc remove", {})),
}
_INNERMOST = (Type.subcommand.value, Type.subcommand_group.value)


@dataclass(frozen=True)
class Move:
    told: str
    # Gives what was seen, when it is called and awaited.
    play: object
    # For a click: the message as it read when the control was on it, and the control's label.
    asked: str = ""
    label: str = ""
    # Whether it asks for a person's data to be deleted.
    erases: bool = False


def _leaves(command, path=()):
    path, options = (*path, command["name"]), command.get("options", ())
    if options and options[0]["type"] in _INNERMOST:
        for option in options:
            yield from _leaves(option, path)
    else:
        yield " ".join(path), command


def _face():
    picture = BytesIO()
    Image.new("RGB", (8, 8), "tan").save(picture, "PNG")
    return picture.getvalue()


class Players:
    def __init__(self, saloon, seed):
        self.saloon, self.rng = saloon, Random(seed)
        self.people = {"gm": saloon.person("boss", manage_guild=True), "ann": saloon.ann, "bob": saloon.bob}
        self.side_room = saloon.new_channel("side-room")
        tree = saloon.env.bot.tree
        self.commands = dict(leaf for command in tree.get_commands() for leaf in _leaves(command.to_dict(tree)))
        assert WEIGHTS.keys() <= self.commands.keys()
        # Each game has its own few habits, so that rare commands meet each other in some of them.
        self.weights = [WEIGHTS.get(name, 1) * (5 if self._chance(0.15) else 1) for name in self.commands]
        # Nothing here is ever forgotten, which is how it goes stale.
        self.messages, self.forms = defaultdict(list), []
        self.names, self.files = defaultdict(list), defaultdict(list)
        self._dms_read = dict.fromkeys(self.people, 0)
        self._just_shown = self._last_event = None

    def _chance(self, chance):
        return self.rng.random() < chance

    def notice(self, who, seen: Seen):
        """Remember what came of a move, and return every message that anyone got."""
        got = [(who, message) for message in seen.private]
        got += [(name, message) for message in seen.public for name in self.people]
        for name, person in self.people.items():
            dms = person.dms
            got += [(name, message) for message in dms[self._dms_read[name] :]]
            self._dms_read[name] = len(dms)
        self._just_shown = None
        for name, message in got:
            if controls_of(message):
                self.messages[name].append(message)
                self._just_shown = (name, message) if name == who else self._just_shown
        for file in (file for message in seen.private for file in message.attachments):
            if not file.description:
                data = self.saloon.file(file)
                kind = json.loads(data)["format"].split()[1] if file.filename.endswith(".json") else "table"
                self.files[kind].append((file.filename, data))
        if (form := seen.result.modal) and all(map(_text_box, form["components"])):
            self.forms.append((who, seen))
        return [message for _, message in got]

    async def choose(self, world, lacking):
        """Who moves, and how. Now and then the GM steers towards what the game has yet to reach."""
        rng = self.rng
        if (ways := [way for goal in lacking for way in _WAYS_TO.get(goal, ())]) and self._chance(0.15):
            command, options = rng.choice(ways)
            return "gm", self._command(self.people["gm"], command, options | self._whom(world, command))
        if self._chance(0.01):
            return "gm", Move("keeps house, as if a month had passed", self._a_month_later)
        if self.forms and self._chance(0.6):
            who, seen = self.forms.pop(rng.randrange(len(self.forms)))
            return who, self._fill(who, seen)
        if self._just_shown and self._chance(0.45):
            who, message = self._just_shown
            return who, self._click(who, message)
        if (regret := self._regret(world)) and self._chance(0.2):
            who, options = regret
            return who, self._command(self.people[who], "character undo", options)
        if self._chance(0.4) and (needed := self._needed(world)):
            who, command, options = needed
            return who, self._command(self.people[who], command, options)
        who = rng.choice([*self.people])
        messages = [message for message in self.messages[who] if simulator.exists(self.saloon.env, message)]
        if messages and self._chance(0.3):
            boards = {board.message_id for board in world.boards.values()}
            on_boards = [message for message in messages if message.id in boards][-4:]
            return who, self._click(who, rng.choice(rng.choice((messages, messages[-6:], on_boards or messages))))
        return await self._any_command(world)

    def _whom(self, world, command):
        """The option that names someone for whom one of the GM's steering commands may work."""
        seen = [one for one in world.characters.values() if one["seat"] and (one["public"] or one["named"])]
        option, fitting = {
            "gm wanted": ("character", seen),
            "gm capture": ("character", [one for one in seen if one["sheet"]["wanted"]]),
            "npc remove": ("character", [one for one in world.characters.values() if not one["owner_id"]]),
            "attack": ("target", [one for one in seen if one["status"] == "finished"]),
        }.get(command, (None, ()))
        names = [one["name"] for one in fitting if not one["deleted_at"]]
        return {option: self.rng.choice(names or vocabulary.PEOPLE)} if option else {}

    async def _a_month_later(self):
        def erase_the_deleted(session):
            long_ago = runner.clock() - timedelta(days=31)
            session.execute(update(Character).where(Character.deleted_at.is_not(None)).values(deleted_at=long_ago))
            housekeeping.sweep(session, runner.clock())

        runner = self.saloon.env.bot.runner
        await runner.database.write(erase_the_deleted)
        return await self.people["gm"]("help")

    def _regret(self, world):
        """Undoing what one of the last few events did to a character."""
        recent = [row for row in world.rows["events"][-4:] if row["change"] and not row["undone"]]
        if not recent or world.rows["events"][-1]["id"] == self._last_event:
            return None
        self._last_event, event = world.rows["events"][-1]["id"], self.rng.choice(recent)
        options = {"character": event["character_id"]} if self._chance(0.7) else {}
        if event["nature"] in ("roll", "transfer"):
            return "gm", options | {"roll": event["nature"] == "roll"}
        return next((name for name, one in self.people.items() if one.id == event["actor_id"]), "gm"), options

    def _needed(self, world):
        """What gets a game going again, since chance alone would mostly be refused."""
        here = [link for link in world.rows["links"] if link["channel_id"] == self.saloon.channel.id]
        if not here:
            ways = [("campaign create", {"name": self.rng.choice(vocabulary.CAMPAIGNS)}), ("campaign link", {})]
            return "gm", *self.rng.choice(ways)
        gm = self.people["gm"]
        if {"campaign_id": here[0]["campaign_id"], "user_id": gm.id} not in world.rows["game_masters"]:
            return "gm", "campaign gm add", {"user": gm}
        if any(row["games"] != "both" for row in world.rows["campaigns"]) and self._chance(0.1):
            return "gm", "campaign settings", {"games": "both"}
        for who in self.rng.sample(("ann", "bob"), 2):
            theirs = [
                one["status"]
                for one in world.characters.values()
                if (one["owner_id"], one["campaign_id"]) == (self.people[who].id, here[0]["campaign_id"])
                and not one["deleted_at"]
                and one["seat"] == "playing"
            ]
            if "finished" not in theirs:
                if "draft" in theirs and self._chance(0.7):
                    return who, "character finish", {}
                command = self.rng.choice(("character create", "character create", "lifepath quick"))
                return who, command, {"name": self.rng.choice(vocabulary.PEOPLE)}
        for one in world.characters.values():
            who = next((name for name, person in self.people.items() if person.id == one["owner_id"]), None)
            if who and one["status"] == "finished" and not one["deleted_at"] and self._chance(0.15):
                if one["seat"] is None:
                    return who, "campaign join", {"character": one["id"]}
                if one["seat"] == "waiting":
                    # The refusal has a button that admits them.
                    return "gm", "gm award", {"character": one["id"], "points": 1}
        in_play = [one for one in world.characters.values() if one["seat"] == "playing" and not one["deleted_at"]]
        in_play = [one for one in in_play if one["status"] == "finished" and one["owner_id"]]
        if in_play and not any(one["sheet"]["wanted"] for one in in_play) and self._chance(0.3):
            return "gm", self.rng.choice(("roll outlaw", "gm wanted")), {"character": self.rng.choice(in_play)["id"]}
        return None

    def _click(self, who, message):
        controls = controls_of(message)
        # A question is answered with its first button more often than not.
        control = controls[0] if self._chance(0.35) else self.rng.choice(controls)
        picked = control.get("options", ())
        if picked:
            picked = self.rng.sample(picked, self.rng.randint(1, control.get("max_values", 1)))
        label, values = control.get("label") or control.get("placeholder", ""), [one["value"] for one in picked]
        return Move(
            f"clicks {label!r} {[one['label'] for one in picked] or ''} ({control['custom_id']})",
            lambda: self.people[who].use(message, control["custom_id"], *values),
            picked[0]["label"] if picked else text_of(message),
            label,
        )

    def _fill(self, who, seen):
        form = seen.result.modal
        answers = ANSWERS.get(form["custom_id"].split(":")[0], NONSENSE)
        texts = []
        for box in map(_text_box, form["components"]):
            typed = self.rng.choice(NONSENSE if self._chance(0.15) else answers)[: box.get("max_length")]
            texts.append("" if not box.get("required", True) and self._chance(0.3) else typed.strip() or "?")
        return Move(
            f"fills {form['title']!r} with {texts}",
            lambda: self.people[who].fill(seen, *texts),
            erases=form["custom_id"].startswith("forget-me"),
        )

    def _command(self, person, command, options):
        shown = {name: value[0] if isinstance(value, tuple) else value for name, value in options.items()}
        names = {one: name for name, one in self.people.items()}
        typed = " ".join(f"{name}:{names.get(value, value)!r}" for name, value in shown.items())

        async def act():
            seen = await person(command, **options)
            yes = next((label for label in ("Finish for good", "Finish anyway") if label in seen.labels), None)
            return await person.click(seen, yes) if yes else seen

        return Move(f"in #{person.channel.name} /{command} {typed}", act)

    async def _any_command(self, world):
        (command,) = self.rng.choices([*self.commands], self.weights)
        spec = self.commands[command]
        for_gms = command.startswith(("gm ", "npc ", "campaign gm")) or spec["description"].startswith("GM")
        (who,) = self.rng.choices([*self.people], (18, 1, 1) if for_gms else (1, 1, 1))
        person, options = self.people[who], {}
        if self._chance(0.7 if command in ("campaign create", "campaign import", "campaign link") else 0.06):
            person = person.at(self.side_room)
        # The character comes first, since what is suggested for the rest depends on it.
        for option in sorted(spec.get("options", ()), key=lambda option: option["name"] != "character"):
            likely = {"campaign": 0.05, "format": 0.1, "character": 0.8 if who == "gm" else 0.25, "file": 0.7}
            if option.get("required") or self._chance(likely.get(option["name"], 0.3)):
                options[option["name"]] = await self._value(world, person, command, option, options)
        return who, self._command(person, command, options)

    async def _value(self, world, person, command, option, filled):
        rng = self.rng
        # The checks read the replies.
        if option["name"] == "language":
            return "en"
        if option.get("choices"):
            return rng.choice(option["choices"])["value"]
        match Type(option["type"]):
            case Type.boolean:
                return self._chance(0.75)
            case Type.integer | Type.number:
                return vocabulary.number(rng, option)
            case Type.user:
                return rng.choice([*self.people.values()])
            case Type.attachment:
                return self._file(command)
        return (await self._text(world, person, command, option, filled))[: option.get("max_length")]

    def _file(self, command):
        if command == "character portrait":
            return "face.png", _face()
        if command == "table import":
            return self.rng.choice(
                [*self.files["table"], *(("t.txt", data) for data in (*vocabulary.TABLES, vocabulary.SKILLS))]
            )
        return self.rng.choice(self.files[command.split()[0]] or self.files["character"] or [("empty.json", b"{}")])

    async def _text(self, world, person, command, option, filled):
        rng, name = self.rng, option["name"]
        if self._chance(0.04):
            return rng.choice(NONSENSE)
        if name in ("character", "to") and world.characters and self._chance(0.15):
            one = rng.choice([*world.characters.values()])
            return one[rng.choice(("id", "name"))]
        if name == "players" and self._chance(0.5):
            return " and ".join(f"<@{one.id}>" for one in rng.sample([*self.people.values()], rng.randint(1, 2)))
        key = f"{command.split()[0]} {name}"
        words, met = WORDS.get(key) or WORDS.get(name), self.names[key]
        if option.get("autocomplete") and not (words and self._chance(0.4)):
            whose = {"character": filled["character"]} if "character" in filled else {}
            offered = await person.suggestions(command, name, **whose)
            met += [one for one in offered if one not in met]
            words = (met if self._chance(0.15) else offered) or words or met
        word = rng.choice(words or NONSENSE)
        return slip(rng, word) if self._chance(0.1) else word


def _text_box(row):
    inner = row.get("component") or row.get("components", [row])[0]
    return inner if inner["type"] == ComponentType.text_input.value else None
