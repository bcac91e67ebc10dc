"""From what people type, paste and link to values, or to a message that names the cause."""


class InputError(ValueError):
    """Its text is shown to the person who gave the input."""


def quoted(text: str) -> str:
    """The start of someone's text, for a message."""
    return f"“{text[:40]}…”" if len(text) > 40 else f"“{text}”"
