"""The GM's own people: their list, their roles, and the extras who can be kept."""

from bot.results import Notice, clicks
from bot.results.controls import Button, Choice, Form, Menu, TextBox
from bot.results.story import ExtrasCleared, ExtrasPanel, RoleQuestion
from bot.views.card import Card, draw, form_for
from rules.words.messages import present, say, say_counted
from rules.words.wording import all_of, series, shortened


def keep_button(campaign_id: str) -> Button:
    return Button(say("Keep an extra…"), clicks.OfferExtras(campaign_id))


@draw.register
def _extras(panel: ExtrasPanel) -> Card:
    choices = tuple(Choice(one.name, one.id, say("dead") if one.dead else "") for one in panel.extras)
    kept = say("Now among your characters: {names}.", names=all_of(panel.just_kept)) if panel.just_kept else None
    heading = say("Who stays in the story?") if choices else say("There are no extras left to keep.")
    rule = say("Foes made for a fight leave the lists when it ends, and prisoners when the adventure does.")
    menu = Menu(say("Keep…"), clicks.KeepExtras(panel.campaign_id), choices, most=len(choices))
    return draw(Notice(heading, present(kept), rule, (menu,), "secret"))


@draw.register
def _cleared(cleared: ExtrasCleared) -> Card:
    done = say_counted("{count} extra has left the lists.", "{count} extras have left the lists.", len(cleared.names))
    names = shortened(series(cleared.names), 1500)
    still = say("The logs still name them, and `/sheet` still finds them by name.")
    return draw(Notice(done, (names,), still, (keep_button(cleared.campaign_id),), "secret"))


@form_for.register
def _role_form(asked: RoleQuestion) -> Form:
    questions = (
        TextBox(say("Their role"), say("Leave it empty for none"), 60, required=False, written=asked.role),
        TextBox(say("Their look"), say("Rolled if left out"), 200, required=False, written=asked.look),
    )
    return Form(say("What the table sees"), clicks.SetRole(asked.character_id), questions)
