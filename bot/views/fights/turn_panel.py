"""The private panel on which a fighter takes a turn."""

from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction

from bot.results import Notice, clicks
from bot.results.controls import Button, Choice, Control, Menu
from bot.results.fights import AttackOffer, MoveMade, MoveOffer, Odds, OrderLeft, OrderShown, TargetOffer, TurnPanel
from bot.views.card import Card, draw
from bot.views.fights.board import notes_on, range_of
from bot.views.markup import bold, quiet
from rules.words.messages import Text, present, say, say_counted
from rules.words.wording import all_of, capitalised, chance_in_percent, joined, labelled, sentences, series

_LABELS = {
    "aim": say("Aim"),
    "cover": say("Take cover"),
    "close in": say("Close in"),
    "fall back": say("Fall back"),
    "dodge": say("Dodge"),
    "hands up": say("Hands up!"),
    "surrender": say("Surrender"),
    "tie": say("Tie up {name}"),
    "reload": say("Reload"),
    "first aid": say("First aid for {name}"),
    "grit": say("Grit"),
    "other": say("Something else"),
}
# Beside the attack, in this order, as far as one row of a phone goes.
_AS_BUTTONS, _BUTTONS = ("aim", "cover", "close in", "hands up"), 3


def _chance(chance: Fraction, *, exact: bool, places: int = 0) -> Text:
    return chance_in_percent(chance, places, estimated=not exact)


def _odds(odds: Odds, *, ties: bool = False) -> Text:
    if ties:
        return say("{chance} to tie up", chance=_chance(odds.stop, exact=odds.stop_is_exact))
    hit, down = _chance(odds.hit, exact=odds.hit_is_exact, places=1), _chance(odds.stop, exact=odds.stop_is_exact)
    if odds.shots > 1:
        return say("{hit} to hit per shot, {down} to bring down", hit=hit, down=down)
    return say("{hit} to hit, {down} to bring down", hit=hit, down=down)


def _loaded(attack: AttackOffer) -> Text | None:
    if attack.loaded is None:
        return None
    return say("{loaded} of {holds} loaded", loaded=attack.loaded[0], holds=attack.loaded[1])


def _weapon(attack: AttackOffer) -> Text:
    return say("{weapon}, other hand", weapon=attack.weapon) if attack.other_hand else attack.weapon


def _burst(attack: AttackOffer) -> Text:
    if attack.loaded is None and attack.shots == 1:
        return say("To wound") if attack.to_wound else say("Full force")
    shots = say_counted("{count} shot", "{count} shots", attack.shots)
    return series((shots, say("to wound") if attack.to_wound else None))


def _target(target: TargetOffer) -> Choice:
    fighter = target.fighter
    state = joined(" · ", (fighter.name, range_of(target.distance), fighter.health, *notes_on(fighter)))
    return Choice(state, target.code, _odds(target.odds) if target.odds else say("nothing in hand can strike now"))


def _effect(move: MoveOffer) -> Text:
    chance = _chance(move.chance or Fraction(), exact=move.exact)
    match move.kind:
        case "aim" if move.chance is not None:
            return say("{chance} to hit next turn", chance=chance)
        case "cover":
            return say("{shift:+}% to be hit, until you move", shift=move.shift)
        case "dodge":
            return say("{shift:+}% to be hit, until your next turn", shift=move.shift)
        case "close in" | "fall back" if move.distance is not None:
            return say("to {range}, {shift:+}% to be shot", range=range_of(move.distance), shift=move.shift)
        case "fall back":
            return say("you flee the fight")
        case "hands up":
            return say("{chance} to face down {name}", chance=chance, name=move.name)
        case "first aid" | "grit":
            return say("{chance} to pass", chance=chance)
        case "reload":
            return move.name
        case "surrender":
            return say("out of the fight, until the GM frees you")
        case "other":
            return say("say what, and the GM rules")
    return ""


def _label(move: MoveOffer) -> Text:
    return _LABELS[move.kind].filled(name=move.name)


def order_told(order: OrderShown) -> Text:
    move = order.move
    if move is None:
        return say("Best move")
    if move.kind == "attack":
        return series(
            present(
                say("Attack {name}", name=order.target),
                order.weapon,
                say_counted("{count} shot", "{count} shots", move.shots) if move.shots > 1 else None,
                say("to wound") if move.to_wound else None,
            )
        )
    label = _LABELS[move.kind].filled(name=order.target)
    about = order.target if move.kind in ("close in", "hands up") else order.weapon or move.words
    return labelled(label, about) if about else label


def _order_lines(order: OrderShown | None) -> tuple[Text, ...]:
    if order is None:
        return ()
    misfit = sentences(say("⚠️ It no longer fits."), order.misfit) if order.misfit else None
    return present(say("📜 Order left: {order}", order=order_told(order)), misfit)


def _withdraw(board_id: str, character_id: str) -> Button:
    return Button(say("Withdraw"), clicks.WithdrawOrder(board_id, character_id))


def _menus(panel: TurnPanel) -> list[Menu]:
    """One with nothing to change is left out."""

    def menu(at: int, prompt: Text, choices: Iterable[Choice], *, fewest: int = 2) -> Menu:
        distinct = tuple({choice.value: choice for choice in choices}.values())[:25]
        click = clicks.ChangePlan(panel.board_id, panel.character.id, at)
        return Menu(prompt, click, distinct if len(distinct) >= fewest else ())

    if panel.target is None:
        return []
    attack = panel.attack
    targets = menu(0, labelled(say("Target"), panel.target.fighter.name), map(_target, panel.targets))
    weapons = (
        Choice(_weapon(one), one.code, series((_odds(one.odds, ties=one.ties), _loaded(one)))) for one in panel.weapons
    )
    if attack is None:
        return [targets, menu(1, say("Weapon"), weapons, fewest=1)]
    bursts = (Choice(_burst(one), one.code, _odds(one.odds)) for one in panel.bursts)
    return [targets, menu(1, labelled(say("Weapon"), _weapon(attack)), weapons), menu(2, _burst(attack), bursts)]


def _controls(panel: TurnPanel) -> list[Control]:
    """The good move is the first button."""
    own = (panel.board_id, panel.character.id, panel.acts)

    def button(move: MoveOffer) -> Button:
        return Button(_label(move), clicks.Ready(*own, move.kind, move.about))

    buttons = [replace(button(panel.suggested), weight="main")] if panel.suggested else []
    if attack := panel.attack:
        label = say("Fire") if attack.loaded else say("Strike")
        buttons.append(Button(label, clicks.Fire(*own, attack.code), "plain" if buttons else "grave"))
    best = Button(say("Best move"), clicks.BestMove(*own))
    if panel.leaves_an_order and panel.picked:
        buttons.append(best)
    elif panel.leaves_an_order:
        # It still fits when someone else has brought the target down first.
        buttons = [replace(best, weight="main"), *(replace(one, weight="plain") for one in buttons)]
    if panel.order and not panel.has_the_turn:
        buttons.append(_withdraw(panel.board_id, panel.character.id))
    others = [move for move in panel.moves if move != panel.suggested]
    handy = [move for kind in _AS_BUTTONS for move in others if move.kind == kind and panel.target]
    buttons += map(button, handy[: max(0, _BUTTONS - len(buttons))])
    every = tuple(Choice(_label(one), f"{one.kind}.{one.about}", _effect(one)) for one in panel.moves)
    if panel.may_hold:
        every += (Choice(say("Hold your action"), clicks.HOLD, say("act at the end of this round")),)
    only_the_suggested = not others
    moves = Menu(say("All moves, with their odds…"), clicks.PickMove(*own), () if only_the_suggested else every)
    return [*_menus(panel), moves, *buttons]


def _heading(panel: TurnPanel) -> Text:
    name, target, attack = panel.character.name, panel.target, panel.attack
    if target and attack:
        odds = _odds(attack.odds, ties=attack.ties)
        return say("{name} at {target}: {odds}", name=name, target=target.fighter.name, odds=odds)
    if target:
        return say(
            "{name} has nothing ready for {target}, at {range}.",
            name=name,
            target=target.fighter.name,
            range=range_of(target.distance),
        )
    if panel.suggested:
        return say("{name} is down, and may try to get up.", name=name)
    return say("{name} has nobody left to attack.", name=name)


def _advice(move: MoveOffer | None, attack: AttackOffer | None) -> Text | None:
    if move is None:
        return None
    advice = labelled(_label(move), _effect(move))
    return say("Better first. {move}", move=advice) if attack else advice


@draw.register
def _turn_panel(panel: TurnPanel) -> Card:
    attack = panel.attack
    status = (labelled(say("Hit points"), panel.health), *((attack.weapon, _loaded(attack)) if attack else ()))
    out_of_turn = say("It is not the turn of {name}.", name=panel.character.name)
    early = sentences(out_of_turn, say("What you choose is left as an order.")) if panel.leaves_an_order else None
    hints = present(
        None if panel.has_the_turn or early else out_of_turn,
        say("“Best move” picks the target and the move when the turn comes.") if early else None,
        say("“About” supposes an ordinary person.") if attack and not attack.odds.stop_is_exact else None,
    )
    blast = say("⚠️ It also strikes {names}.", names=all_of(attack.bystanders)) if attack and attack.bystanders else None
    return Card(
        lines=(
            early,
            *_order_lines(panel.order),
            bold(_heading(panel)),
            capitalised(attack.working) if attack else None,
            _advice(panel.suggested, attack),
            blast,
            joined(" · ", status),
            *panel.news,
            quiet(joined(" ", hints)),
        ),
        tone="secret",
        controls=_controls(panel),
    )


@draw.register
def _order_left(left: OrderLeft) -> Card:
    who = left.character
    return Card(
        lines=(
            bold(say("📜 Order left: {order}", order=order_told(left.order))),
            say("It is carried out on the turn of {name}. If it no longer fits, you are pinged.", name=who.name),
            quiet(say("Only you and the GM see it.")),
        ),
        tone="secret",
        controls=(Button(say("Change"), clicks.Act(left.board_id, 0, who.id)), _withdraw(left.board_id, who.id)),
    )


@draw.register
def _move_made(made: MoveMade) -> Card:
    buttons = []
    if made.orders_next:
        buttons.append(Button(say("Leave an order…"), clicks.Act(made.board_id, 0, made.orders_next), "main"))
    return draw(Notice(say("Done."), made.lines, controls=tuple(buttons), tone="secret"))
