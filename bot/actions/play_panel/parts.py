"""What the panel's buttons open."""

from bot.actions.base.context import Context
from bot.actions.base.jobs import reads
from bot.actions.characters import undoing
from bot.actions.fights import healing
from bot.actions.lookup import finding
from bot.actions.play_panel import belongings, home
from bot.results import Reply, clicks, panel


@reads
def open_part(context: Context, character_id: str, part: clicks.Part, page: int) -> Reply:
    character = finding.character(context, character_id)
    match part:
        case "difficulty":
            return home.difficulty_form(context, character)
        case "dice":
            return home.dice_form(context, character)
        case "gear":
            return panel(belongings.gear_screen(context, character, page))
        case "new-gear":
            return belongings.new_gear_form(character)
        case "money":
            return belongings.money_form(context, character)
        case "counter":
            return belongings.counter_form(character)
        case "macros":
            return panel(belongings.macro_screen(character))
        case "new-macro":
            return belongings.macro_form(character)
        case "health":
            return panel(healing.health_screen(context, character))
        case "heal":
            return healing.heal_form(finding.gm_character(context, character_id))
        case "undo":
            return undoing.undo(character.id, ask=True)(context)
