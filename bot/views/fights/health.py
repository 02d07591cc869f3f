"""The Health screen of `/play`."""

from bot.results import clicks
from bot.results.controls import Button, Choice, Control, Menu
from bot.results.fights import HealthPanel
from bot.views.card import Card, draw
from bot.views.markup import bold
from rules.words.messages import Text, say
from rules.words.wording import chance_in_percent


def _first_aid(panel: HealthPanel) -> Text | None:
    if panel.aid is None:
        return None
    if not panel.patients:
        return say("Nobody is waiting for first aid.")
    skill, chance = panel.aid
    return say(
        "{skill}: {chance} to pass. Each patient gets one try for each fight.",
        skill=skill,
        chance=chance_in_percent(chance),
    )


@draw.register
def _health(panel: HealthPanel) -> Card:
    own = panel.character.id
    patients = tuple(Choice(one.name, one.id, health) for one, health in panel.patients[:25])
    controls: list[Control] = [Menu(say("Give first aid to…"), clicks.GiveFirstAid(own), patients)]
    if panel.by_a_gm:
        controls.append(Button(say("Heal or harm…"), clicks.OpenPart(own, "heal")))
    if panel.rest:
        controls.append(Button(say("A day's rest"), clicks.Rest(own, panel.rest)))
    controls += [Button(say("Counters"), clicks.ShowCounters(0, own)), Button(say("Back"), clicks.Play(own))]
    heading = say("{name} has {health} hit points.", name=panel.character.name, health=panel.reading)
    return Card(lines=(bold(heading), *panel.news, _first_aid(panel)), tone="secret", controls=controls)
