from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from bot.events.campaigns import Move
from bot.results import Notice, clicks
from bot.results.campaigns import (
    Appointment,
    CampaignBegun,
    CampaignInfo,
    DeleteCampaignQuestion,
    Invitation,
    JoinRequest,
    MemberShown,
    PartyOverview,
    PartyPlace,
    Stage,
)
from bot.results.characters import Roster
from bot.results.controls import Button, Choice, Control, Form, Menu, TextBox
from bot.results.mentions import channel, user
from bot.views.card import Card, Field, draw, form_for
from bot.views.characters import listing
from bot.views.markup import md, quiet
from bot.views.next_steps import LABELS
from rules.words.messages import Text, say, say_counted
from rules.words.wording import all_of, joined, sentences, series

_PLACES: dict[PartyPlace, Text] = {
    "waiting": say("Waiting to join"),
    "playing": say("The party"),
    "aside": say("Benched or not active"),
    "gone": say("Gone"),
}
_NEXT_STEPS: dict[Stage, Text] = {
    "between": say("Next: `/adventure prepare`."),
    "prepared": say("Next: `/adventure start`."),
    "running": say("Ask for a roll with `/gm call`, or finish with `/adventure end`."),
    "shootout": say("A shootout is going on. Finish it with `/shootout end`."),
}
_EACH_PLAYER = say("Each player needs a character.")
_OTHER_PANELS = ("/gm secrets", "/gm hunters", "/note", "/clock", "/npc list")
_MOVES: dict[Move, Text] = {
    "admit": say("Admit"),
    "refuse": say("Refuse"),
    "bench": say("Bench"),
    "unbench": say("Bring back"),
}


@draw.register
def _info(info: CampaignInfo) -> Card:
    characters = [listing(one) for one in info.characters] or [quiet(sentences(say("None yet."), info.how_to_start))]
    newspaper = Button(say("Newspaper"), clicks.ReadNewspaper(info.campaign_id))
    return Card(
        info.name,
        (
            md("**{}** {}", say("GM"), series(map(user, info.gm_ids)) or say("nobody")),
            md("**{}** {}", say("Channels"), series(map(channel, info.channel_ids)) or say("none")),
            md("**{}** {}", say("Now"), info.adventure or say("between adventures")),
            quiet(joined(" · ", info.settings.lines)),
        ),
        (Field(say("Characters"), characters),),
        controls=(newspaper,) if info.has_a_newspaper else (),
    )


def _bring_button(campaign_id: str) -> Button:
    return Button(say("Bring my character"), clicks.BringCharacter(campaign_id))


@draw.register
def _begun(begun: CampaignBegun) -> Card:
    lines = (
        sentences(_EACH_PLAYER, begun.how_to_start),
        say("GM: `/adventure prepare` sends you the secret rolls by DM."),
        *begun.warnings,
    )
    return draw(Notice(begun.news, lines, say("New here? Try `/help`."), (_bring_button(begun.campaign_id),), "good"))


@form_for.register
def _delete_form(asked: DeleteCampaignQuestion) -> Form:
    box = TextBox(say("Type its name. Players keep their characters."), asked.name)
    return Form(say("Delete the campaign and its secrets for good"), clicks.DeleteCampaign(asked.campaign_id), (box,))


@draw.register
def _appointment(offer: Appointment) -> Card:
    asked = say("{person} is asked to be a GM of {campaign}.", person=user(offer.user_id), campaign=offer.campaign)
    meaning = say("A GM sees every secret of the campaign, and gets them by DM.")
    accept = Button(say("Accept"), clicks.AcceptAppointment(offer.offer_id), "main")
    return draw(Notice(asked, (meaning,), controls=(accept,)))


@draw.register
def _invitation(invitation: Invitation) -> Card:
    text = say("Made a character before {campaign} began? Bring it in.", campaign=invitation.campaign)
    return draw(Notice(text, controls=(_bring_button(invitation.campaign_id),)))


def outsiders(campaign_id: str, names: Sequence[str]) -> tuple[Text, tuple[Button, ...]]:
    """A word for the GM about characters who are in no campaign, and the button that invites them."""
    if not names:
        return "", ()
    hint = say("In no campaign, and so not in the party: {names}.", names=all_of(names))
    return hint, (Button(say("Invite them in"), clicks.InviteCharacters(campaign_id)),)


def _days(days: int, detail: Text = "") -> Choice:
    return Choice(say_counted("{count} day", "{count} days", days), str(days), detail)


def _rest_menu(party: PartyOverview) -> tuple[Menu, ...]:
    if party.rest is None:
        return ()
    longest = party.rest.days_to_heal_all
    choices = (*map(_days, range(1, min(longest, 25))), _days(longest, say("Everyone is whole again")))
    return (Menu(say("Rest…"), clicks.RestParty(party.campaign_id, party.rest.wounds), choices),)


def _next_step(party: PartyOverview) -> Text:
    places = {one.place for one in party.seated}
    if "waiting" in places:
        return say("Pick whoever is waiting, to admit them.")
    if "playing" not in places and not party.page.number:
        return sentences(_EACH_PLAYER, party.how_to_start)
    return _NEXT_STEPS[party.stage]


@draw.register
def _party(party: PartyOverview) -> Card:
    groups = [
        (title, tuple(one.listed for one in party.seated if one.place == place)) for place, title in _PLACES.items()
    ]
    groups.append((say("Left lately"), party.left_lately))
    present = (one for one in party.seated if not one.deleted)
    choices = tuple(Choice(one.listed.name, one.character_id, series(one.listed.notes)) for one in present)
    hint, invitation = outsiders(party.campaign_id, party.outside)
    controls: tuple[Control, ...] = (
        Menu(say("See the back, admit or bench…"), clicks.ShowMember(), choices),
        *_rest_menu(party),
        *party.page.buttons(partial(clicks.ShowParty, party.campaign_id)),
        *invitation,
        *(Button(LABELS[code], clicks.RunCommand.of(code, "", party.campaign_id)) for code in _OTHER_PANELS),
    )
    title = say("The party of {campaign}", campaign=party.campaign)
    return draw(Roster(title, tuple(groups), sentences(hint, _next_step(party)), controls))


def _seat_buttons(character_id: str, moves: Sequence[Move]) -> list[Button]:
    return [
        Button(_MOVES[move], clicks.ChangeSeat(character_id, move), "main" if move == "admit" else "plain")
        for move in moves
    ]


@draw.register
def _member(member: MemberShown) -> Card:
    back_to_the_party = Button(say("Back to the party"), clicks.ShowParty(member.campaign_id))
    buttons = (*_seat_buttons(member.back.character_id, member.moves), back_to_the_party)
    return replace(draw(member.back), controls=buttons)


@draw.register
def _join_request(request: JoinRequest) -> Card:
    see_the_back = Button(say("See the back"), clicks.ShowBack(request.character_id))
    buttons = (*_seat_buttons(request.character_id, request.moves), see_the_back)
    return draw(Notice(request.told, next=request.campaign, controls=buttons, tone="secret"))
