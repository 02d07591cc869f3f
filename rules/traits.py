"""The fixed words of the two games, as the keys that data files and sheets use."""

from typing import Literal, get_args

Characteristic = Literal[
    "appearance", "strength", "size", "intelligence", "education", "dexterity", "resistance", "constitution",
    "courage", "speed", "experience", "honor", "morality", "luck", "cold blood", "reputation", "smell", "sight",
    "hearing",
]  # fmt: skip
Pool = Literal["knowledge", "daily life", "adventure", "combat"]
Category = Literal["outlaw", "criminal", "dangerous criminal"]
Attribute = Literal["stamina", "physique", "agility", "cognisance", "education", "resolve"]
Stage = Literal["background", "learning", "professional"]
Difficulty = Literal["easy", "normal", "hard", "very hard"]
Kind = Literal["western", "lifepath"]

CHARACTERISTICS: tuple[Characteristic, ...] = get_args(Characteristic)
POOLS: tuple[Pool, ...] = get_args(Pool)
CATEGORIES: tuple[Category, ...] = get_args(Category)
ATTRIBUTES: tuple[Attribute, ...] = get_args(Attribute)
STAGES: tuple[Stage, ...] = get_args(Stage)
DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)

OTHER_NAMES = {"ability": "dexterity", "hability": "dexterity", "honour": "honor", "cognizance": "cognisance"}
POOL_NAMES: dict[str, Pool] = {pool: pool for pool in POOLS} | {"fighting": "combat"}

TOP_OF_SCALE = 24
BEST_SKILL = 99
TOP_ATTRIBUTE = 15


def pool_key(pool: str) -> str:
    return f"{pool} pool"
