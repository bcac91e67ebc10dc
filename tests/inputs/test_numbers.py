import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support import HUGE
from webapp.inputs import InputError
from webapp.inputs.numbers import read_number


@pytest.mark.parametrize(
    ("typed", "value"),
    [
        ("10^15 − 7", HUGE - 7),
        ("1e9+7", 10**9 + 7),
        ("10**9", 10**9),
        ("10^{9}", 10**9),
        ("2×10⁵", 200_000),
        ("2^31-1", 2**31 - 1),
        ("1E 09", 10**9),
        ("1,00E+09", 10**9),
        ("1,000.00", 1000),
        ("1.000,00", 1000),
        ("1000.000", 1000),
        ("10,00,000", 10**6),
        ("1’000", 1000),
        ("\u202d42\u202c", 42),
        ("٤٢", 42),
        ("0e999999999", 0),
        ("-0", 0),
    ],
)
def test_spellings(typed, value):
    assert read_number(typed, 0, HUGE) == value


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        (" ", "empty"),
        ("-2.5", "negative"),
        ("10^2-101", "negative"),
        ("999999999999999.01", "not a whole number"),
        ("1e-999999999", "not a whole number"),
        ("1.500", "could mean 1.5 or 1500"),
        ("5,0", "or two numbers"),
        ("2 7", "two numbers"),
        ("1,000,00", "two numbers"),
        ("1,000.000,000", "not a number"),
        ("0x10", "not a number"),
        ("①", "not a number"),
        ("inf", "not a number"),
        ("2^64", "too large"),
        ("9" * 5000, "too large"),
        ("1," * 5000, "too long"),
    ],
)
def test_refusals_name_the_cause_and_the_range(typed, cause):
    with pytest.raises(InputError, match=cause) as refusal:
        read_number(typed, 0, HUGE)
    assert "from 0 to 1,000,000,000,000,000 (10^15)" in str(refusal.value)


@given(st.integers(0, HUGE), st.sampled_from([",", " ", "_", "'", "\u00a0", "\u202f", ""]))
def test_grouping_never_changes_a_number(number, mark):
    assert read_number(f"{number:,}".replace(",", mark), 0, HUGE) == number
