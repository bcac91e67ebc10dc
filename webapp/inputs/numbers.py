"""Whole numbers as people write them, read exactly."""

import re
from fractions import Fraction

from webapp.inputs import InputError

MAX_LENGTH = 64
# An exponent cut to this size gives the same refusal as a larger one, and gives it at once.
MAX_EXPONENT = 2 * MAX_LENGTH

# Not NFKC, which would turn 10⁹ into 109.
_PLAIN = str.maketrans(
    {chr(code + 0xFEE0): chr(code) for code in range(0x21, 0x7F)}  # Full-width forms.
    | dict.fromkeys("\u00a0\u2007\u2009\u202f\u3000", " ")
    | dict.fromkeys("\u200b\u200e\u200f\u202a\u202c\u202d\ufeff", "")  # Invisible, from pasting.
    | {"−": "-", "–": "-", "’": "'", "×": "*", "·": "*", "⋅": "*"}
)
_SUPERSCRIPTS = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻", "0123456789-")

_AMBIGUOUS = re.compile(r"[1-9]\d{0,2}\.\d{3}")
_GROUPED = re.compile(
    r"(?P<whole>[1-9]\d{0,2}(?P<mark>[,.' ])\d{3}(?:(?P=mark)\d{3})*"
    r"|[1-9]\d?(?:,\d\d)+,\d{3}"  # Lakhs and crores.
    r"|\d+(?:_\d+)+)"
    r"(?:(?!(?P=mark))[.,](?P<fraction>\d+))?"
)
_DECIMAL = re.compile(r"\d+\.?\d*|\.\d+")
# A comma is a decimal mark only where a spreadsheet put it; 5,0 could be two numbers.
_DECIMAL_COMMA = re.compile(r"\d+,00|\d,\d+e[+-]\d+")
_OFFSET = r"(?: ?(?P<sign>[+-]) ?(?P<offset>\d+))?"
# A link turns the + of 1E+09 into a space.
_SCIENTIFIC = re.compile(rf"(?P<factor>\d+\.?\d*)e(?P<exponent>[+ -]?\d+){_OFFSET}")
_POWER = re.compile(
    r"(?:(?P<factor>\d+\.?\d*) ?[*x] ?)?(?P<base>[1-9]\d*) ?(?:\^|\*\*) ?"
    rf"\{{?(?P<exponent>-?\d+)\}}?{_OFFSET}"
)


def read_number(
    text: str, low: int, high: int, *, clamp: bool = False, told: tuple[int, int] | None = None
) -> int:
    """The number that `text` spells. With `clamp`, one past `high` is `high`.

    A message names the range that is `told`, where a page asks for less than it can read.
    """
    try:
        value = _whole_number(text)
        if value < low:
            raise InputError("That is negative." if value < 0 else "That is too small.")
        if value > high and not clamp:
            raise InputError("That is too large.")
    except InputError as cause:
        low, high = told or (low, high)
        limit = f"{high:,}"
        if high > 10**6 and str(high).rstrip("0") == "1":
            limit += f" (10^{len(str(high)) - 1})"
        raise InputError(f"{cause} Use a whole number from {low} to {limit}.") from None
    return min(value, high)


def _whole_number(text: str) -> int:
    if text.isdecimal() and len(text) <= MAX_LENGTH:
        return int(text)
    text = text.strip()
    if len(text) > MAX_LENGTH:
        if text.isascii() and text.isdecimal() and text[0] != "0":
            return int(text[:MAX_LENGTH])  # Cut short, it is still too large.
        raise InputError(f"That is too long: the limit is {MAX_LENGTH} characters.")
    text = text.translate(_PLAIN).strip().lower()
    if not text:
        raise InputError("This is empty.")
    text = re.sub(r"(?<=\d)[⁰¹²³⁴-⁹⁻]+", lambda up: "^" + up[0].translate(_SUPERSCRIPTS), text)
    if text.startswith("-"):
        if _value(text[1:].lstrip()):
            raise InputError("That is negative.")
        return 0
    value = _value(text.removeprefix("+"))
    if value.denominator != 1:
        raise InputError("That is not a whole number.")
    return value.numerator


def _value(text: str) -> Fraction:
    if _AMBIGUOUS.fullmatch(text):
        decimal, grouped = text.rstrip("0").rstrip("."), text.replace(".", "")
        raise InputError(f"That is ambiguous: it could mean {decimal} or {grouped}.")
    if _DECIMAL_COMMA.fullmatch(text):
        text = text.replace(",", ".")
    if _DECIMAL.fullmatch(text):
        return Fraction(text)
    if found := _GROUPED.fullmatch(text):
        return Fraction(re.sub(r"\D", "", found["whole"]) + "." + (found["fraction"] or "0"))
    if found := _SCIENTIFIC.fullmatch(text) or _POWER.fullmatch(text):
        exponent = max(-MAX_EXPONENT, min(int(found["exponent"]), MAX_EXPONENT))
        power = Fraction(found.groupdict().get("base", 10)) ** exponent
        offset = int(found["sign"] + found["offset"]) if found["offset"] else 0
        return Fraction(found["factor"] or 1) * power + offset
    if re.fullmatch(r"\d+,\d+", text):
        raise InputError("That is either not a whole number, or two numbers.")
    if re.fullmatch(r"\d+([\s,;]+\d+)+", text):
        raise InputError("That looks like two numbers or more, and one is needed.")
    raise InputError("That is not a number.")
