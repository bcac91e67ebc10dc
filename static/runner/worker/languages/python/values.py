"""Values as Python writes them. Only built-in code reads them, so looking changes nothing."""

from collections import deque
from itertools import islice
from typing import Any

MOST_ITEMS = 10
BRACKETS: dict[Any, str] = {
    list: "[…]",
    tuple: "(…)",
    deque: "deque([…])",
    set: "{…}",
    frozenset: "frozenset({…})",
    dict: "{…}",
}
PLAIN: tuple[Any, ...] = (bool, int, float, str, bytes, range, type(None))


def _base_of(value: object, bases: Any) -> Any:
    """Not isinstance, which asks the value for its class."""
    return next((base for base in bases if issubclass(type(value), base)), None)


def describe(value: Any, depth: int = 2) -> str | None:
    """Never at length. None for what is not data, such as a function."""
    if base := _base_of(value, PLAIN):
        if base is int and int.bit_length(value) > 1000:
            return "a huge number"
        if base in (str, bytes):
            value = base.__getitem__(value, slice(200))
        return str(base.__repr__(value))
    base = _base_of(value, BRACKETS)
    if not base:
        return None
    size = base.__len__(value)
    if not size and base in (set, frozenset):
        return f"{base.__name__}()"
    inside = _items(value, base, size, depth - 1) if depth or not size else "…"
    text = BRACKETS[base].replace("…", inside)
    return text if type(value) is base else f"{type(value).__name__}({text})"


def _items(value: Any, base: Any, size: int, depth: int) -> str:
    def inner(item: object) -> str:
        return describe(item, depth) or "…"

    if base is dict:
        pairs = islice(dict.items(value), MOST_ITEMS)
        items = [f"{inner(key)}: {inner(item)}" for key, item in pairs]
    else:
        items = [inner(item) for item in islice(base.__iter__(value), MOST_ITEMS)]
    if size > MOST_ITEMS:
        items.append(f"… {size - MOST_ITEMS:,} more")
    return ", ".join(items) + ("," if base is tuple and size == 1 else "")


def members_of(value: object) -> dict[str, object]:
    try:
        return dict(object.__getattribute__(value, "__dict__"))
    except AttributeError:
        return {}
