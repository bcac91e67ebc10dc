"""From what people type, paste and link to values, or to a message that names the cause."""

from collections.abc import Iterator
from contextlib import contextmanager


class InputError(ValueError):
    """Its text is shown to the person who gave the input."""


@contextmanager
def noting(errors: dict[str, str], name: str) -> Iterator[None]:
    """Makes an InputError from within into the message of this field."""
    try:
        yield
    except InputError as error:
        errors[name] = str(error)


def quoted(text: str) -> str:
    """The start of someone's text, for a message."""
    return f"“{text[:40]}…”" if len(text) > 40 else f"“{text}”"
