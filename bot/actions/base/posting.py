"""Whether the bot can post where the caller is. Commands work even in a channel that it cannot see."""

from bot.actions.base.context import Context
from rules.words.errors import Refusal
from rules.words.messages import Text, say
from rules.words.wording import all_of


def what_to_change(context: Context) -> tuple[Text, ...]:
    """A line if a permission is missing."""
    if not context.caller.bot_lacks:
        return ()
    advice = say(
        "⚠️ I cannot run a fight or post news here yet. Ask a server admin to add me to this channel, with {names}.",
        names=all_of(context.caller.bot_lacks),
    )
    return (advice,)


def require_posting(context: Context, channel_id: int) -> None:
    """Before starting a board, which is posted again and again. Discord says nothing of any other channel."""
    if channel_id == context.caller.channel_id and context.caller.bot_lacks:
        raise Refusal(
            say(
                "I cannot keep a board in this channel. "
                "Ask a server admin to add me to it, with {names}, then try again.",
                names=all_of(context.caller.bot_lacks),
            )
        )
