"""A briefing's leads."""

from collections.abc import Sequence

from bot.results import clicks
from bot.results.controls import Button
from bot.views.card import Field
from bot.views.markup import md, quiet
from rules.story.leads import Lead
from rules.words.messages import say
from rules.words.wording import sentences


def leads_field(leads: Sequence[Lead]) -> Field:
    lines = [
        md("{}. {}", number, sentences(lead, quiet(say("(kept)")) if lead.kept else None))
        for number, lead in enumerate(leads, 1)
    ]
    return Field(md("🧭 {}", say("Leads (house)")), lines)


def keep_buttons(adventure_id: str, leads: Sequence[Lead]) -> list[Button]:
    return [
        Button(say("Keep lead {number}", number=number), clicks.KeepLead(adventure_id, lead.tag))
        for number, lead in enumerate(leads, 1)
        if not lead.kept
    ]
