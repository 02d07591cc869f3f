"""The GM's changes to a character."""

from typing import Literal

from bot.actions import finding, ledger
from bot.actions.scene import Scene, writes
from bot.actions.shootouts import board_with
from bot.actions.workbench import last_word_on_trade
from bot.results import Notice, Offer, Reply, panel, private
from bot.storage import queries
from rules.errors import Refusal
from rules.names import counted, listed, tidy
from rules.traits import Pool
from rules.western import bounty_hunter, skills
from rules.western.sheet import WesternSheet


@writes
def grant(scene: Scene, typed: str, campaign: str | None = None, *, warned: bool = False) -> Reply:
    character = finding.living(finding.gm_character(scene, typed, campaign))
    sheet = finding.western(character)
    if character.on_table and not warned and not sheet.former_bounty_hunter:
        return private(
            Notice(
                f"The table has seen the sheet of {character.name}, so the change will show.",
                ("Honor, Luck and some skills will differ on the front, and a sharp player may guess why.",),
                offers=(
                    Offer("Grant it anyway", "grant-anyway", (character.id,), "grave"),
                    Offer("Leave it", "cancel"),
                ),
            )
        )
    sheet, gains = bounty_hunter.take_up(sheet, scene.rules_for(character), scene.die)
    summary = f"{character.name} is a former bounty hunter"
    ledger.change(
        scene, character, "grant", f"{summary}, by the GM's word. {'. '.join(gains)}", "owner", "ruling", sheet=sheet
    )
    next_step = "Tell the player to look at /sheet side:back."
    return panel(Notice(f"{summary}.", tuple(gains), next_step, tone="secret"))


@writes
def deny_trade(scene: Scene, typed: str) -> Reply:
    character = finding.gm_character(scene, typed)
    if last_word_on_trade(scene, character) != "ask" or character.sheet.former_bounty_hunter:
        raise Refusal("That has already been answered. See /character history.")
    summary = f"The GM said no to a bounty hunter's past for {character.name}"
    ledger.note(scene, character, "deny", summary, "owner")
    return private(f"{summary}.", "The player sees it on their panel.")


@writes
def expose(scene: Scene, typed: str, lift: bool, campaign: str | None) -> Reply:
    character = finding.gm_character(scene, typed, campaign)
    if not character.sheet.former_bounty_hunter:
        raise Refusal(f"{character.name} was never a bounty hunter. For a wanted poster, use /gm recognize.")
    penalty = scene.rules_for(character).numbers.bounty_hunter.with_the_law
    summary = f"{character.name} is {'no longer ' * lift}known for a former bounty hunter"
    if character.exposed == lift:
        ledger.change(scene, character, "expose", summary, "owner", "ruling", exposed=not lift)
    lines = () if lift else (f"Checks with the law take {penalty:+}% until the adventure ends.",)
    return private(
        Notice(f"{summary}.", lines, "" if lift else "End it sooner with /gm expose lift:True.", tone="secret")
    )


@writes
def adjust(
    scene: Scene, typed: str, name: str, amount: int, reason: str, temporary: bool, campaign: str | None
) -> Reply:
    character, reason = finding.gm_character(scene, typed, campaign), tidy(reason, "reason", 100)
    sheet, name = character.sheet.adjusted(name, amount, reason, temporary, scene.rules_for(character))
    summary = f"{character.name}: {name} {amount:+}{' for this adventure' * temporary} ({reason})"
    ledger.change(scene, character, "adjust", summary, "owner", "ruling", sheet=sheet)
    lines = ("The player sees the reason on the back of the sheet. Pools are never recalculated.",)
    return private(Notice(summary, lines, "Take it back with /character undo."))


@writes
def award(scene: Scene, points: int, pool: Pool | Literal["any"], typed: str | None, in_campaign: str | None) -> Reply:
    if typed is None:
        campaign = finding.gm_campaign(scene, in_campaign)
        # A spare draft does not take the share of the character who earned it.
        members = (
            *queries.party(scene.session, campaign),
            *queries.party(scene.session, campaign, as_the_table_knows_it=True),
        )
        chosen, who = list({one.owner_id: one for one in members}.values()), "Everyone in the party"
    else:
        one = finding.living(finding.gm_character(scene, typed, in_campaign))
        finding.western(one)
        assert one.campaign
        campaign, chosen, who = one.campaign, [one], one.name
    gift = f"{counted(points, 'point')} for {'any' if pool == 'any' else f'{pool.title()}'} skills"
    paid = []
    for character in chosen:
        if isinstance(character.sheet, WesternSheet):
            sheet = skills.award(character.sheet, points, pool)
            ledger.change(
                scene,
                character,
                "award" if typed else "party-award",
                f"{character.name} was awarded {gift}",
                "owner",
                "ruling",
                sheet=sheet,
            )
            paid.append(character)
    if not paid:
        raise Refusal("The party has no western character to take points. Raise a lifepath skill with /gm adjust.")
    passed_over = [f"{one.name} has no skill points: use /gm adjust." for one in chosen if one not in paid]
    done = Notice(f"Awarded to {listed(one.name for one in paid)}.", tuple(passed_over))
    if typed is not None and not paid[0].on_table:
        return private(done)
    return scene.announce(
        campaign, Notice(f"{who} earns {gift}.", next="Spend them with /skill spend.", tone="good"), done
    )


@writes
def kill(scene: Scene, typed: str, revive: bool, campaign: str | None) -> Reply:
    character = finding.gm_character(scene, typed, campaign)
    if revive != (character.status == "dead"):
        raise Refusal(
            f"{character.name} is {'not' if revive else 'already'} dead. The revive option brings the dead back."
        )
    if character.sheet.epitaph:
        raise Refusal(
            f"{character.name} died by the dice of a lifepath. A term chosen by hand can be taken back with "
            "/character undo roll:True, but a quick life is final."
        )
    status = "dead" if not revive else "finished" if character.on_table or character.npc else "draft"
    summary = f"{character.name} {'is alive after all' if revive else 'is dead'}"
    ledger.change(scene, character, "kill", summary, ledger.seen_by(character), "ruling", status=status)
    notice = Notice(
        f"{summary}.",
        next="A GM can reverse it with /gm kill revive:True." * (not revive),
        tone="good" if revive else "bad",
    )
    if not character.on_table:
        return private(notice)
    return Reply(table=notice, channel_id=scene.table_of(character.campaign), board=board_with(scene, character))
