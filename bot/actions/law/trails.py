"""The GM's account for some characters: who is on their trail, and who has turned up from their past."""

from collections import defaultdict
from collections.abc import Collection

from sqlalchemy import select

from bot.actions.base.context import Context
from bot.actions.base.rulesets import rules_of
from bot.actions.saving import adding
from bot.storage.models import Campaign, Character, Visitor
from rules.law.people import roll_person
from rules.law.pursuit import Reason

# The latest that are read. The largest party can have 2,000 on its trail.
_MOST_READ = 3_000
_NAMES_KEPT_APART = 15


def counts(hunter: Visitor) -> bool:
    """Whether the hunter is one of the record's number."""
    return hunter.reason == "hunters" and hunter.replaced_by is None


class Trails:
    def __init__(self, context: Context, campaign: Campaign, character_ids: Collection[str]) -> None:
        self._context = context
        self._campaign = campaign
        self._latest = select(Visitor).where(Visitor.campaign_id == campaign.id).order_by(Visitor.number.desc())
        self._lately: list[Visitor] | None = None
        self._by_id: dict[str, Visitor] = {}
        self._by_record: defaultdict[tuple[str, int], list[Visitor]] = defaultdict(list)
        theirs = self._latest.where(Visitor.character_id.in_(character_ids)).limit(_MOST_READ)
        for visitor in reversed(context.session.scalars(theirs).all()):
            self._enter(visitor)

    def _enter(self, visitor: Visitor) -> None:
        self._by_id[visitor.id] = visitor
        if visitor.reason != "acquaintance":
            self._by_record[visitor.character_id, visitor.record].append(visitor)

    def among(self, visitor_ids: Collection[str]) -> list[Visitor]:
        """Those of them who are in the account."""
        return [self._by_id[one] for one in visitor_ids if one in self._by_id]

    def in_account(self, character: Character) -> list[Visitor]:
        """The hunters named so far under the character's present record."""
        if character.sheet.wanted is None:
            return []
        return [one for one in self._by_record[character.id, character.sheet.record_number] if not one.called_off]

    def hunters_of(self, character: Character) -> list[Visitor]:
        """If a GM has lowered the record's number, the surplus are passed over and not forgotten."""
        named = self.in_account(character)
        surplus = set(list(filter(counts, named))[_number_on_record(character) :])
        return [hunter for hunter in named if hunter not in surplus]

    def on_the_trail(self, character: Character) -> list[Visitor]:
        return [hunter for hunter in self.hunters_of(character) if not hunter.gone]

    def unnamed(self, character: Character) -> int:
        return max(0, _number_on_record(character) - sum(map(counts, self.in_account(character))))

    def remaining(self, character: Character) -> int:
        """How many are still hunting, with those who have no name yet."""
        return self.unnamed(character) + len(self.on_the_trail(character))

    def name_hunters(self, character: Character) -> None:
        for _ in range(self.unnamed(character)):
            self.add(character, "hunters")

    def add(self, character: Character, reason: Reason) -> Visitor:
        """Roll someone new, with a name and a look unlike those of the latest few."""
        if self._lately is None:
            self._lately = list(self._context.session.scalars(self._latest.limit(_NAMES_KEPT_APART)))
        others = [visitor.person for visitor in self._lately]
        rules = rules_of(self._campaign)
        players = [character.name, *adding.players_names(self._context, self._campaign)]
        visitor = Visitor(
            campaign_id=self._campaign.id,
            character_id=character.id,
            number=self._lately[0].number + 1 if self._lately else 1,
            reason=reason,
            record=character.sheet.record_number,
            person=roll_person(rules, self._context.die, others, players, acquaintance=reason == "acquaintance"),
            gone=False,
        )
        self._context.session.add(visitor)
        self._lately = [visitor, *self._lately][:_NAMES_KEPT_APART]
        self._enter(visitor)
        return visitor


def _number_on_record(character: Character) -> int:
    return character.sheet.wanted.hunters if character.sheet.wanted else 0
