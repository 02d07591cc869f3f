from bot.results import Choice, Menu, Offer
from bot.results.guides import Help, RulesTopic
from bot.views.card import Card, Field, draw
from bot.views.markup import md, prose
from rules.topics import topics

_PLAYER = {
    "Start": "/character create for a western character, or /lifepath start to live a life. Then /roll outlaw.",
    "Roll": "/roll check · /roll dice · /roll macro · /odds",
    "Show": "/sheet · /poster · /character portrait",
    "Keep": "/skill spend · /gear add · /money give · /counter set",
    "Mend": "/character undo · /character history · /character use",
    "Know": "/rules · /privacy",
}
_GM = {
    "Start": "/campaign create in your channel. Before each adventure, /adventure prepare sends you the secret rolls.",
    "Run": "/adventure start · /gm call · /shootout start · /npc create · /adventure end",
    "Your screen": "/gm secrets · /gm party · /gm hunters",
    "Rule": "/gm wanted · /gm pardon · /gm adjust · /gm award · /gm grant · /gm kill",
    "Make it yours": "/table import · /campaign settings · /campaign gm add · /campaign export",
}


@draw.register
def _help(shown: Help) -> Card:
    fields = [Field(heading, (prose(text),)) for heading, text in (_GM if shown.for_gm else _PLAYER).items()]
    other = Offer("I am a player", "help", ("player",)) if shown.for_gm else Offer("I am the GM", "help", ("gm",))
    return Card(f"Tinstar for {'GMs' if shown.for_gm else 'players'}", fields=fields, offers=(other,))


@draw.register
def _rules(shown: RulesTopic) -> Card:
    topic = topics().get(shown.topic or "", topics()["origins"])
    fields = [Field(heading, [md("- {}", prose(line)) for line in lines]) for heading, lines in topic.parts.items()]
    menu = Menu("Another topic…", "rules", (), tuple(Choice(one.title, key) for key, one in topics().items()))
    return Card(topic.title, [prose(note) for note in topic.notes], fields, offers=(menu,))
