"""The text that was last dictated. It is kept here, since a forgotten fact may stand in it."""

import math

from harken._core.store import Store


def last_dictation(store: Store) -> str:
    row = store.execute("SELECT text FROM last_dictation").fetchone()
    return str(row[0]) if row else ""


def keep_dictation(store: Store, text: str, at: float) -> None:
    store.execute("REPLACE INTO last_dictation VALUES (1, ?, ?)", (at, text))


def forget_dictation(store: Store, before: float = math.inf) -> None:
    store.execute("DELETE FROM last_dictation WHERE at < ?", (before,))
