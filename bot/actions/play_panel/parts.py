"""What the panel's buttons open."""

from bot.actions.base.context import Context
from bot.actions.base.jobs import reads
from bot.actions.characters.creation import creation_panel
from bot.actions.characters.undo import undoing
from bot.actions.fights import healing
from bot.actions.lookup import finding
from bot.actions.play_panel import belongings
from bot.actions.showing.audiences import usual_audience
from bot.results import Reply, clicks, panel
from bot.results.play_panel import (
    CounterQuestion,
    DiceQuestion,
    DifficultyQuestion,
    MacroQuestion,
    NewGearQuestion,
    PurchaseQuestion,
)


@reads
def open_part(context: Context, which_character: str | None, part: clicks.Part, page: int = 0) -> Reply:
    character = finding.character(context, which_character)
    match part:
        case "difficulty":
            return Reply(form=DifficultyQuestion(character.id, usual_audience(context, character)))
        case "dice":
            return Reply(form=DiceQuestion(character.id, usual_audience(context, character)))
        case "gear":
            return panel(belongings.gear_panel(context, character, page))
        case "new-gear":
            return Reply(form=NewGearQuestion(character.id))
        case "buy":
            return panel(belongings.shop(context, character, page))
        case "purchase":
            return Reply(form=PurchaseQuestion(character.id))
        case "points":
            return panel(creation_panel(context, finding.living(character)))
        case "money":
            return Reply(form=belongings.money_question(context, character))
        case "counter":
            return Reply(form=CounterQuestion(character.id))
        case "macros":
            return panel(belongings.macro_panel(character))
        case "new-macro":
            return Reply(form=MacroQuestion(character.id))
        case "health":
            return panel(healing.health_screen(context, character))
        case "heal":
            return healing.heal_form(finding.gm_character(context, character.id))
        case "undo":
            return undoing.undo(character.id, ask=True)(context)
