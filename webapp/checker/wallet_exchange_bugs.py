"""How programs for Wallet Exchange go wrong. Where several fit, the first listed is named."""

from webapp.checker.bugs import Bug, RightProgram

_ALL = "(a + b) % 2 == 1"
_PRECEDENCE = "has no brackets around its sum, so % takes b alone"
_NEGATIVE = "expects the remainder 1 from a negative number, and gets -1"
_JOINED = "joins the two numbers as text, and does not add them"
_FLOAT = "keeps the counts in a float, which loses the last digit above 16,777,216"
_EITHER = "needs only one of two tests to hold, not both"
_WITH_TYPES = ("c", "cpp", "java")
_NOT_PYTHON = (*_WITH_TYPES, "js")


def _by_size(says: str, new: str) -> Bug:
    return Bug(says, _ALL, new, idea="fewer", is_whole=True)


_FORMULA = RightProgram(
    f"alice_wins = {_ALL}",
    (
        # a + b % 2 is at least a, so every way of testing it gives one answer or nearly so.
        Bug(_PRECEDENCE, "(a + b)", "a + b"),
        Bug("always answers Alice", _ALL, "True", is_whole=True),
        Bug("always answers Bob", _ALL, "False", is_whole=True),
        Bug(f"{_PRECEDENCE}, and tests for 0", _ALL, "a + b % 2 == 0"),
        Bug("takes the remainder of a alone", "(a + b) % 2", "a % 2 + b"),
        _by_size("lets the larger wallet win", "a > b"),
        _by_size("lets the larger wallet win, and Alice when they are equal", "a >= b"),
        _by_size("lets the smaller wallet win", "a < b"),
        _by_size("lets the smaller wallet win, and Alice when they are equal", "a <= b"),
        _by_size("lets Alice win unless the wallets are equal", "a != b"),
        _by_size("lets Alice win only if the wallets are equal", "a == b"),
        *(
            Bug("goes by the gap between the wallets", _ALL, f"abs(a - b) {test}")
            for test in ("== 1", "> 1", "<= 1")
        ),
        Bug(_NEGATIVE, "(a + b) % 2", "fmod(a - b, 2)", _NOT_PYTHON, "owner"),
        Bug(_NEGATIVE, "(a + b) % 2", "fmod(b - a, 2)", _NOT_PYTHON, "owner"),
        Bug("ignores b", "(a + b)", "a", idea="one_coin"),
        Bug("ignores a", "(a + b)", "b", idea="one_coin"),
        Bug(_JOINED, "(a + b)", "int(f'{a}{b}')", ("py", "java", "js"), "joined"),
        Bug(
            _JOINED, "(a + b)", "float(f'{a}{b}')", ("js",), "joined"
        ),  # It loses the last digits too.
        Bug("multiplies the counts", "a + b", "a * b"),
        Bug(
            "multiplies the counts, which overflows",
            "(a + b) % 2",
            "fmod(int32(a * b), 2)",
            _WITH_TYPES,
        ),
        Bug("multiplies the counts in a double", "a + b", "float(a * b)", idea="one_coin"),
        Bug("looks at the larger wallet alone", "(a + b)", "max(a, b)", idea="one_coin"),
        Bug("looks at the smaller wallet alone", "(a + b)", "min(a, b)", idea="one_coin"),
        Bug("asks whether either count is odd", "a + b", "a | b"),
        Bug("divides one count by the other", "a + b", "a // b"),
        Bug("takes the remainder of one count by the other", "a + b", "a % b"),
        Bug("wants the odd wallet to be Alice's", _ALL, "a % 2 == 1 and b % 2 == 0", idea="owner"),
        Bug("wants the odd wallet to be Bob's", _ALL, "a % 2 == 0 and b % 2 == 1", idea="owner"),
        Bug(_EITHER, _ALL, "a % 2 == 1 or b % 2 == 0", idea="owner"),
        Bug(_EITHER, _ALL, "a % 2 == 0 or b % 2 == 1", idea="owner"),
        Bug(_FLOAT, "(a + b)", "float32(float32(a) + float32(b))", _WITH_TYPES, "one_coin"),
        Bug(_FLOAT, "(a + b)", "float32(b + a)", _WITH_TYPES, "one_coin"),
        Bug(_FLOAT, "a + b", "float32(a) + float32(b)", _WITH_TYPES, "one_coin"),
        Bug("overflows a short", "(a + b) % 2", "fmod(int16(a + b), 2)", _WITH_TYPES, "one_coin"),
        Bug("returns the loser, not the winner", "== 1", "== 0"),
        Bug("leaves out the % 2", " % 2", ""),
        Bug("divides by 2 where it should take the remainder", "% 2 == 1", "// 2 == 1"),
        Bug("divides by 2 where it should take the remainder", "% 2 == 1", "// 2 != 0"),
        Bug("counts rounds of two moves, not moves", "% 2", "// 2 % 2"),
        Bug("counts Alice's moves alone", "(a + b) % 2", "(a + b + 1) // 2 % 2"),
        Bug("halves the total without rounding", "% 2 == 1", "/ 2 % 2 != 0"),
        Bug("halves each count", "a + b", "a // 2 + b // 2"),
        Bug("reduces the total modulo 10^9 + 7", "% 2", "% 1000000007 % 2", idea="one_coin"),
        *(
            Bug(
                f"gives {player} the game outright when {case}",
                "alice_wins =",
                f"alice_wins = {player == 'Alice'} if {case} else",
            )
            for case in ("a == b", "a > b", "a < b", "a >= b", "a <= b", "a == 1", "b == 1")
            for player in ("Alice", "Bob")
            if (case, player) != ("a == b", "Bob")  # That much is right.
        ),
        *(Bug(f"takes the remainder by {n}, not by 2", "% 2", f"% {n}") for n in (3, 4, 10)),
    ),
    moves="a + b",
)

RIGHT_PROGRAMS = (_FORMULA,)
