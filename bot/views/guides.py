from bot.results import clicks
from bot.results.controls import Button, Choice, Menu
from bot.results.guides import Help, RulesTopic
from bot.views.card import Card, Field, draw
from bot.views.markup import bullet
from rules.core.topics import topics
from rules.words.messages import Text, say
from rules.words.wording import sentences


def _for_a_player(shown: Help) -> dict[Text, Text]:
    making = say("`/character create`, or `/lifepath start` to live a life term by term.")
    if shown.lifepaths_only:
        making = say("`/lifepath start`, to live a life term by term.")
    where = say("`/map` · `/bounties`") if shown.has_map else say("`/bounties`")
    return {
        say("Make a character"): making,
        say("Be wanted"): sentences(say("`/roll outlaw`, and the table sees your poster."), where),
        say("Play"): say("`/play` has your checks, gear, money, counters and undo."),
        say("Fight"): say("Click Act on the shootout's board, or use `/attack`."),
        say("Show who you are"): say("`/sheet`. Give it a face with `/character portrait`."),
        say("Roll anything else"): say("`/roll dice`, or `/roll opposed` against someone."),
        say("Remember things"): say("`/note` keeps a clue, a debt or a name, for you or for the table."),
        say("Look things up"): say("`/rules` · `/odds` · `/pings` · `/privacy`"),
    }


def _for_a_gm(shown: Help) -> dict[Text, Text]:
    gunfight = say("`/shootout start foes:3 {foes}`, and its board does the rest.", foes=shown.usual_foes)
    return {
        say("Start a campaign"): say("`/campaign create` in its channel."),
        say("Plan an adventure"): say("`/adventure prepare` sends you the secret rolls. `/gm secrets` keeps them."),
        say("Run it"): say("`/adventure start`, then `/gm call` for a check. `/adventure end` sums up."),
        say("Start a gunfight"): gunfight,
        say("Run the manhunt"): say("`/gm travel` · `/gm capture` · `/bounties`"),
        say("Bring someone on"): say("`/npc create`, then `/play` with their name."),
        say("Change a character"): say("`/gm adjust` · `/gm award` · `/gm wanted` · `/gm pardon`"),
        say("Keep track"): say("`/note` · `/clock` · `/gm party` · `/gm hunters` · `/gm nudge`"),
        say("Use your tables"): say("`/table pack` · `/table import` · `/campaign settings`"),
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
    # It is all links, and these work on a phone only outside an embed.
    return Card(title, fields=fields, controls=(other_role,), full_width=True)


@draw.register
def _rules(shown: RulesTopic) -> Card:
    topic = topics().get(shown.topic or "", topics()["origins"])
    fields = [Field(heading, [bullet(line) for line in lines]) for heading, lines in topic.parts.items()]
    menu = Menu(
        say("Another topic…"), clicks.ShowRules(), tuple(Choice(one.title, key) for key, one in topics().items())
    )
    return Card(topic.title, topic.notes, fields, controls=(menu,))
