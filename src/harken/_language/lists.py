"""Counts and lists, as they are said."""

from collections.abc import Iterable, Sequence

from harken._language.numerals import cardinal


def say_count(count: int, noun: str) -> str:
    """Such as "one task" or "twelve tasks"."""
    return f"{cardinal(count)} {noun}" if count == 1 else f"{cardinal(count)} {noun}s"


def say_list(items: Iterable[str], joiner: str = "and") -> str:
    """Such as "a, b and c"."""
    *rest, last = list(items) or [""]
    return f"{', '.join(rest)} {joiner} {last}" if rest else last


def say_some(items: Sequence[str], room: int = 380) -> str:
    """As many as fit in so many characters, and how many more there are."""
    told: list[str] = []
    for item in items:
        if told and sum(len(each) + 2 for each in (*told, item)) > room:
            return "; ".join([*told, f"and {cardinal(len(items) - len(told))} more"])
        told.append(item)
    plain = not any("," in item or " and " in item for item in told)
    return say_list(told) if plain else "; ".join(told)
