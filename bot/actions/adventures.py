"""Preparing, starting and ending adventures, and the record they leave."""

from dataclasses import replace

from sqlalchemy import ColumnElement, or_, select

from bot.actions import finding, ledger
from bot.actions.briefings import briefing, roll_missing
from bot.actions.history import happening
from bot.actions.rights import require_gm
from bot.actions.scene import Scene, reads, writes
from bot.results import Choice, Menu, Notice, Offer, Reply, panel, private
from bot.results.campaigns import AdventureLog, OmensRevealed, Recap
from bot.results.characters import History
from bot.storage import queries
from bot.storage.models import Adventure, Campaign, Character, Delivery, Event
from rules.errors import Refusal
from rules.names import counted, tidy

_HIGHLIGHTS = 15
_ROUTINE = ("receipt", "check", "macro", "reaction", "counter", "adventure", "portrait", "settings", "gm")


def _adventure(scene: Scene, adventure_id: str) -> Adventure:
    adventure = scene.session.get(Adventure, adventure_id)
    require_gm(scene, adventure.campaign if adventure else None)
    assert adventure
    return adventure


def _prepare(scene: Scene, campaign: Campaign, title: str | None) -> tuple[Adventure, bool]:
    """The upcoming adventure with all its rolls made, and whether there is news in it for the GMs."""
    adventure = queries.adventure_in(scene.session, campaign, "upcoming")
    new = adventure is None
    if adventure is None:
        number = queries.next_number(scene.session, Adventure.number, Adventure.campaign_id == campaign.id)
        adventure = Adventure(campaign=campaign, number=number, phase="upcoming", prepared_at=scene.now)
        scene.session.add(adventure)
    if title is not None:
        adventure.title = tidy(title, "title", 80)
    if news := roll_missing(scene, adventure) > 0 or new:
        ledger.owe(scene, campaign, [gm.user_id for gm in campaign.gms], adventure_id=adventure.id)
    return adventure, news


@writes
def prepare(scene: Scene, title: str | None, typed: str | None) -> Reply:
    campaign = finding.gm_campaign(scene, typed)
    adventure, news = _prepare(scene, campaign, title)
    owed = (Delivery.adventure_id == adventure.id, Delivery.user_id == scene.user_id)
    if not news and not queries.count(scene.session, *owed):
        ledger.owe(scene, campaign, [scene.user_id], adventure_id=adventure.id)
    text = (
        f"{adventure.heading} is prepared."
        if news
        else f"{adventure.heading} was already prepared. Nothing was rerolled."
    )
    offers = (Offer("Read it here", "briefing", (adventure.id,)),)
    lines = ("The briefing is on its way by DM. The table sees nothing.",)
    return private(Notice(text, lines, "When you are ready: /adventure start.", offers, "secret"))


@writes
def top_up(scene: Scene, adventure_id: str) -> Reply:
    adventure = _adventure(scene, adventure_id)
    if adventure.phase != "ended" and roll_missing(scene, adventure):
        others = [gm.user_id for gm in adventure.campaign.gms if gm.user_id != scene.user_id]
        ledger.owe(scene, adventure.campaign, others, adventure_id=adventure.id)
    return panel(briefing(scene, adventure, browsing=True))


def _events(scene: Scene, *conditions: ColumnElement[bool]) -> list[Event]:
    return list(scene.session.scalars(select(Event).where(*conditions).order_by(Event.id)))


def _end(scene: Scene, adventure: Adventure) -> Recap:
    for character in queries.characters(scene.session, Character.campaign_id == adventure.campaign_id):
        if (sheet := character.sheet.without_temporary()) != character.sheet or character.exposed:
            summary = f"{character.name}: temporary effects ended"
            ledger.change(scene, character, "lift", summary, "owner", "note", sheet=sheet, exposed=False)
    ledger.note(scene, adventure.campaign, "adventure", f"{adventure.heading} ended", "table")
    adventure.phase = "ended"
    scene.session.flush()
    public = _events(scene, Event.adventure_id == adventure.id, Event.audience == "table", ~Event.undone)
    highlights = [event.summary for event in public if event.kind not in _ROUTINE]
    checks = sum(event.kind == "check" for event in public)
    return Recap(adventure.heading, tuple(highlights[-_HIGHLIGHTS:]), max(0, len(highlights) - _HIGHLIGHTS), checks)


def _log(scene: Scene, adventure: Adventure) -> AdventureLog:
    happenings = tuple(map(happening, _events(scene, Event.adventure_id == adventure.id)))
    offers = (Offer("Reveal the rolls…", "preview-omens", (adventure.id,)),)
    return AdventureLog(adventure.number, briefing(scene, adventure), happenings, offers)


def _start(scene: Scene, campaign: Campaign, title: str | None) -> Reply:
    adventure, _ = _prepare(scene, campaign, title)
    last = queries.adventure_in(scene.session, campaign, "running")
    recap = _end(scene, last) if last else None
    adventure.phase = "running"
    ledger.note(scene, campaign, "adventure", f"{adventure.heading} began", "table")
    if last and recap:
        return scene.announce(campaign, replace(recap, followed_by=adventure.heading), _log(scene, last))
    return scene.announce(campaign, Notice(f"{adventure.heading} begins.", next="Roll with /roll check.", tone="good"))


@writes
def start(scene: Scene, title: str | None, typed: str | None) -> Reply:
    return _start(scene, finding.gm_campaign(scene, typed), title)


@writes
def start_prepared(scene: Scene, adventure_id: str) -> Reply:
    adventure = _adventure(scene, adventure_id)
    if adventure.phase != "upcoming":
        raise Refusal(f"{adventure.heading} has already begun. Prepare the next with /adventure prepare.")
    return _start(scene, adventure.campaign, None)


@writes
def end(scene: Scene, title: str | None, typed: str | None) -> Reply:
    campaign = finding.gm_campaign(scene, typed)
    if (adventure := queries.adventure_in(scene.session, campaign, "running")) is None:
        raise Refusal("No adventure is running. Begin one with /adventure start.")
    if title is not None:
        adventure.title = tidy(title, "title", 80)
    return scene.announce(campaign, _end(scene, adventure), _log(scene, adventure))


@reads
def log(scene: Scene, adventure_id: str) -> Reply:
    return private(_log(scene, _adventure(scene, adventure_id)))


@reads
def secrets(scene: Scene, typed: str | None) -> Reply:
    campaign = finding.gm_campaign(scene, typed)
    latest = select(Adventure).where(Adventure.campaign_id == campaign.id).order_by(Adventure.number.desc()).limit(1)
    if adventure := scene.session.scalar(latest):
        return panel(briefing(scene, adventure, browsing=True))
    return panel(_whispers(scene, campaign, "0", "No adventure is prepared yet: use /adventure prepare."))


@reads
def read_briefing(scene: Scene, adventure_id: str) -> Reply:
    return panel(briefing(scene, _adventure(scene, adventure_id), browsing=True))


def _whispers(scene: Scene, campaign: Campaign, page: str, next_step: str = "") -> History:
    """The rolls and requests that were kept from the table."""
    kept = select(Event).where(
        Event.campaign_id == campaign.id,
        Event.audience != "table",
        or_(Event.nature == "roll", Event.kind.in_(("ask", "join", "turn"))),
    )
    events = scene.session.scalars(kept.order_by(Event.id.desc()).offset(int(page) * 15).limit(16)).all()
    choices = tuple(Choice(e.reveal, e.key) for e in events[:15] if e.reveal and not e.undone)
    offers: list[Offer | Menu] = [Menu("Reveal one to the table…", "reveal", (campaign.id,), choices)]
    offers += [Offer("Older", "whispers", (campaign.id, str(int(page) + 1)))] * (len(events) > 15)
    offers.append(Offer("Briefing", "secrets", (campaign.id,)))
    return History(f"Private rolls in {campaign.name}", tuple(map(happening, events[:15])), tuple(offers), next_step)


@reads
def whispers(scene: Scene, campaign_id: str, page: str = "0") -> Reply:
    return panel(_whispers(scene, finding.gm_campaign(scene, campaign_id), page))


def _revealable(scene: Scene, adventure: Adventure) -> OmensRevealed:
    if adventure.phase != "ended" or adventure.revealed:
        raise Refusal("The rolls are revealed once, after /adventure end. Read them with /gm secrets.")
    omens = tuple(replace(omen, visitors=(), aim="") for omen in briefing(scene, adventure).omens)
    return OmensRevealed(adventure.heading, omens)


@reads
def preview_omens(scene: Scene, adventure_id: str) -> Reply:
    shown = _revealable(scene, _adventure(scene, adventure_id))
    offers = [Offer("Reveal all of this", "reveal-omens", (adventure_id, "all"), "grave")]
    if any(omen.reason == "acquaintance" for omen in shown.omens):
        offers.append(Offer("Leave out past trades", "reveal-omens", (adventure_id, "pursuit"), "main"))
    return private(replace(shown, offers=(*offers, Offer("Keep them secret", "cancel"))))


@writes
def reveal_omens(scene: Scene, adventure_id: str, which: str) -> Reply:
    adventure = _adventure(scene, adventure_id)
    shown = _revealable(scene, adventure)
    shown = replace(shown, omens=tuple(o for o in shown.omens if which == "all" or o.reason != "acquaintance"))
    adventure.revealed = True
    done = Notice(f"Revealed {counted(len(shown.omens), 'roll')}.")
    return replace(scene.announce(adventure.campaign, shown, done), replace=True)
