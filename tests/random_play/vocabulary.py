"""What the random people type: mostly sense, some slips, and a little that is nonsense."""

PEOPLE = ("Ann", "Anna", "Bob", "Seán O’Malley", "Martha Cannary", "Doc *H*", "Kit and Caboodle", "Zed", "Ike", "Belle")
CAMPAIGNS = ("Dust", "Silver", "Dust and Silver")
CHECKS = ("observe", "observe", "riding", "luck", "memorize a face", "strength", "gambling")
DICE = ("d6", "2d6+1", "1d100<=45", "3#1d6", "4d6kh3", "1d0", "2D4 x $100")
NONSENSE = (" ", "\u3164", "ß" * 60, "@everyone", "-1", "0", "9" * 30, "a:b", "{x}", "`", "🤠", "x" * 100, "+", ",")
TABLES = (b"1 Rain\n2 Hail for 1d4 days", b"d2,Plains,Desert\n1,Hail,Heat\n2,Rain,Dust", b"1 Riding\n2 Law", b"\xff")
SKILLS = b"Skill,Category,Base\nPoker,Daily Life,40\nObserve,Adventure,25\nMemorize a face,Adventure,30\n"

# By a command's first word and the option, or by the option alone.
WORDS = {
    "character name": PEOPLE,
    "lifepath name": PEOPLE,
    "npc name": ("Sheriff", "Shade", "Ann"),
    "campaign name": CAMPAIGNS,
    "counter name": ("Wounds", "Wounds", "Cartridges"),
    "macro name": ("Attack 1", "Attack 2"),
    "macro expression": ("1d100 <= {observe}", "2d6 + {luck}", "d20"),
    "table name": ("Weather", "Motives", "Skills", "Pony Express"),
    "clock name": ("Chase", "Fuse"),
    "gm name": CHECKS,
    "characteristics": ("education 6, intelligence 14, experience 15, dexterity 12, morality 7, courage 9", "luck 99"),
    "expression": DICE,
    "item": ("Rope", "Rope", "Horse", "Horse blanket", "rope (back)"),
    "amount": ("1", "3.50", "25c", "12", "40"),
    "price": ("1", "25c"),
    "trade": ("cowboy", "doctor", "bounty hunter"),
    "attributes": ("7A8659", "stamina 9"),
    "lifepath skills": ("fire 2, brawling 1",),
    "decorations": ("military",),
    "terms": ("rural, school, army", "urban", "army, army"),
    "motives": ("arson", "+murder", "bank robbery, shooting a bishop"),
    "places": ("Texas", "+Kansas", "Texas, Sonora"),
    "town": ("Waco", "Dry Fork"),
    "title": ("Cold Trail", "Dry Fork"),
    "players": PEOPLE,
    "reason": ("sand", "a spyglass"),
    "label": ("for luck",),
}
# By the verb of the form.
ANSWERS = {
    "spend-typed": ("observe +5", "riding 60, hiding 60", "observe -5"),
    "spend-picked": ("+5", "40", "-5", "99"),
    "life": PEOPLE,
    "keep": PEOPLE,
    "save-macro": ("Attack 1", "d20", "1d100 <= {observe}"),
    "delete-campaign": CAMPAIGNS,
    "paste-table": ("1 Rain\n2 Hail", "Rain\nHail", "1-3 Rain\n2 Hail"),
    "forget-me": ("delete", "no"),
}


def slip(rng, word):
    """A near miss."""
    at = rng.randrange(len(word))
    slips = (word[:at] + word[at + 1 :], word[:at] + "l" + word[at + 1 :], word[: at + 1], word.upper(), f"{word} 2")
    return rng.choice(slips) or word


def number(rng, option):
    lowest, highest = option.get("min_value", -(2**53) + 1), option.get("max_value", 2**53 - 1)
    wanted = rng.choice((lowest, highest)) if rng.random() < 0.06 else rng.choice((1, 1, 1, 2, 2, 3, 5, 10, 0, -1, -5))
    return max(lowest, min(highest, wanted))
