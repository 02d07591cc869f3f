from bot.results import clicks
from bot.results.controls import Button, Choice, Menu
from bot.results.guides import Help, RulesTopic
from bot.views.card import Card, Field, draw
from bot.views.markup import bullet
from bot.views.next_steps import LABELS
from rules.core.topics import topics
from rules.words.messages import Text, say

_LOOKING_UP = ("/rules", "/pings", "/privacy")


def _for_a_player(shown: Help) -> dict[Text, Text]:
    making = say("`/character create`, or `/lifepath start` to live a life term by term.")
    if shown.lifepaths_only:
        making = say("`/lifepath start`, to live a life term by term.")
    return {
        say("Make a character"): making,
        say("Play"): say("`/play` is your panel: checks, dice, gear, shopping, health and undo."),
        say("Fight"): say("Click Act on the shootout's board, then the first button."),
        say("Show who you are"): say("`/sheet` shows the table the front, never the back."),
        say("Remember things"): say("`/note` keeps a clue, a debt or a name, for you or for the table."),
    }


def _for_a_gm(shown: Help) -> dict[Text, Text]:
    gunfight = say("`/shootout start` with `foes`, such as 3 {foes}. Its board does the rest.", foes=shown.usual_foes)
    return {
        say("Start a campaign"): say("`/campaign create` in its channel."),
        say("Keep track"): say("`/gm party` is your panel: the party, rest, secrets, hunters and your characters."),
        say("Plan an adventure"): say("`/adventure prepare` sends you the secret rolls, and a button to start."),
        say("Run it"): say("`/gm travel` to move, `/gm call` for a check, `/clock` for a chase."),
        say("Start a gunfight"): gunfight,
        say("Add to the story"): say("`/npc create` for a person, `/note` for anything else."),
        say("Finish"): say("`/adventure end` prints the newspaper."),
    }


@draw.register
def _help(shown: Help) -> Card:
    tasks = _for_a_gm(shown) if shown.for_gm else _for_a_player(shown)
    fields = [Field(heading, (text,)) for heading, text in tasks.items()]
    if shown.for_gm:
        title = say("Tinstar for GMs")
        other_role = Button(say("I am a player"), clicks.ShowHelp("player"))
    else:
        title = say("Tinstar for players")
        other_role = Button(say("I am the GM"), clicks.ShowHelp("gm"))
    look_ups = (Button(LABELS[code], clicks.RunCommand.of(code, "", "")) for code in _LOOKING_UP)
    # It is all links, and these work on a phone only outside an embed.
    return Card(title, fields=fields, controls=(other_role, *look_ups), full_width=True)


@draw.register
def _rules(shown: RulesTopic) -> Card:
    topic = topics().get(shown.topic or "", topics()["origins"])
    fields = [Field(heading, [bullet(line) for line in lines]) for heading, lines in topic.parts.items()]
    menu = Menu(
        say("Another topic…"), clicks.ShowRules(), tuple(Choice(one.title, key) for key, one in topics().items())
    )
    return Card(topic.title, topic.notes, fields, controls=(menu,))
