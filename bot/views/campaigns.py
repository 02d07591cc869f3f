from bot.results.campaigns import CampaignInfo
from bot.results.mentions import channel, user
from bot.views.card import Card, Field, draw
from bot.views.characters import listing
from bot.views.markup import md, quiet
from rules.words.messages import say
from rules.words.wording import joined, series


@draw.register
def _info(info: CampaignInfo) -> Card:
    characters = [listing(one) for one in info.characters] or [
        quiet(say("None yet. Make one with `/character create`."))
    ]
    return Card(
        info.name,
        (
            md("**{}** {}", say("GM"), series(map(user, info.gm_ids)) or say("nobody")),
            md("**{}** {}", say("Channels"), series(map(channel, info.channel_ids)) or say("none")),
            md("**{}** {}", say("Now"), info.adventure or say("between adventures")),
            quiet(joined(" · ", info.settings.lines)),
        ),
        (Field(say("Characters"), characters),),
    )
