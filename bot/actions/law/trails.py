"""Who is on the trail of some characters: read in one query, and named as they are needed."""

from collections import defaultdict
from collections.abc import Collection
from functools import cached_property

from sqlalchemy import and_, case, func, select

from bot.actions.base.context import Context
from bot.storage.models import Campaign, Character, Visitor
from rules.core.record import MOST_HUNTERS
from rules.law.people import roll_person
from rules.law.pursuit import Reason

# In one action, for which other servers' writes wait. The rest hunt on unnamed until `/gm hunters` shows them.
MOST_NAMED = 120
# Of the hunters who are not among a record's number, such as those long gone.
_MOST_OTHERS = 40
_NAMES_KEPT_APART = 15


def counts(hunter: Visitor) -> bool:
    """Whether the hunter is one of the record's number."""
    return hunter.reason == "hunters" and hunter.replaced_by is None


class Trails:
    def __init__(self, context: Context, campaign: Campaign, characters: Collection[Character]) -> None:
        self._context, self._campaign, self._named = context, campaign, 0
        self._wanted = [character.id for character in characters if character.sheet.wanted]

    @cached_property
    def _account(self) -> dict[tuple[str, int], list[Visitor]]:
        counted = and_(Visitor.reason == "hunters", Visitor.replaced_by.is_(None))
        place = func.row_number().over(
            partition_by=(Visitor.character_id, Visitor.record, counted),
            order_by=(case((counted, Visitor.number), else_=0), Visitor.gone, Visitor.number.desc()),
        )
        ranked = (
            select(Visitor.id, place.label("place"), case((counted, MOST_HUNTERS), else_=_MOST_OTHERS).label("most"))
            .where(Visitor.character_id.in_(self._wanted), Visitor.campaign_id == self._campaign.id)
            .where(Visitor.reason != "acquaintance")
            .subquery()
        )
        kept = select(Visitor).join(ranked, ranked.c.id == Visitor.id).where(ranked.c.place <= ranked.c.most)
        account = defaultdict(list)
        for hunter in self._context.session.scalars(kept.order_by(Visitor.number)):
            account[hunter.character_id, hunter.record].append(hunter)
        return account

    @cached_property
    def _lately(self) -> list[Visitor]:
        latest = select(Visitor).where(Visitor.campaign_id == self._campaign.id).order_by(Visitor.number.desc())
        return list(self._context.session.scalars(latest.limit(_NAMES_KEPT_APART)))

    def in_account(self, character: Character) -> list[Visitor]:
        """The hunters named so far under the character's present record."""
        return self._account[character.id, character.sheet.records] if character.sheet.wanted else []

    def hunters_of(self, character: Character) -> list[Visitor]:
        """If a GM has lowered the record's number, the surplus are passed over and not forgotten."""
        named, record = self.in_account(character), character.sheet.wanted
        surplus = set(list(filter(counts, named))[record.hunters if record else 0 :])
        return [hunter for hunter in named if hunter not in surplus]

    def unnamed(self, character: Character) -> int:
        record = character.sheet.wanted
        return max(0, record.hunters - sum(map(counts, self.in_account(character)))) if record else 0

    def remaining(self, character: Character) -> int:
        """How many are still hunting, with those who have no name yet."""
        return self.unnamed(character) + sum(not hunter.gone for hunter in self.hunters_of(character))

    def add(self, character: Character, reason: Reason, count: int) -> list[Visitor]:
        if not count:
            return []
        context, added = self._context, list[Visitor]()
        account, lately = self.in_account(character), self._lately
        for _ in range(count):
            others = [visitor.person for visitor in (*added, *lately)]
            person = roll_person(
                context.rules(self._campaign),
                context.die,
                others,
                character.name,
                acquaintance=reason == "acquaintance",
            )
            added.append(
                Visitor(
                    campaign_id=self._campaign.id,
                    character_id=character.id,
                    number=(lately[0].number if lately else 0) + len(added) + 1,
                    reason=reason,
                    record=character.sheet.records,
                    person=person,
                    gone=False,
                )
            )
        context.session.add_all(added)
        lately[:] = [*reversed(added), *lately][:_NAMES_KEPT_APART]
        if reason != "acquaintance":
            account += added
        return added

    def name_hunters(self, characters: Collection[Character], *, likeliest: Collection[Character] = ()) -> None:
        """In order or, if they are too many for one action, starting with those of the likeliest to need them."""
        if sum(map(self.unnamed, characters)) > MOST_NAMED:
            characters = [*likeliest, *characters]
        for character in characters:
            if self._named < MOST_NAMED:
                self._named += len(self.add(character, "hunters", self.unnamed(character)))
