"""Reads the pages' sentences back into numbers, so that a test can judge what they claim."""

import re

ONES = (
    "no one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
)
TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
WORDS = {word: number for number, word in enumerate(ONES.split())}
WORDS |= {word: 10 * number for number, word in enumerate(TENS.split(), 2)}


def numbers(pattern, text):
    """The numbers at each # of the pattern, or None if the text does not say it."""
    found = re.search(pattern.replace("#", r"(\d+(?:,\d{3})*)"), text)
    return found and tuple(int(each.replace(",", "")) for each in found.groups())


def coins(pattern, text, values):
    """The counts of the coins that stand at @, such as (1, 4) for “one 75 and four 10s”."""
    found = re.search(pattern.replace("@", r"([^.:]+?)"), text)
    if not found:
        return None
    counts = dict.fromkeys(values, 0)
    for term in found[1].split(" and "):
        count, value = re.fullmatch(r"(\S+)(?: ×)? (\d+)s?", term).groups()
        spelled = count[0].isalpha()
        counts[int(value)] = sum(map(WORDS.get, count.split("-"))) if spelled else int(count)
    return tuple(counts.values())


def position(text):
    return tuple(map(int, re.split("[.,]", text)))
