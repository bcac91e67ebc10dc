"""How programs for Wallet Exchange go wrong. Where several fit, the first listed is named."""

from webapp.checker.slips import RightProgram, Slip

_ALL = "(a + b) % 2 == 1"
_PRECEDENCE = "has no brackets around its sum (% binds before +)"
_NEGATIVE = "expects a remainder of 1 where C, Java and JavaScript give -1"
_JOINED = "joins the two numbers as text, and does not add them"
_FLOAT = "keeps the counts in a float, which loses the last digit above 16,777,216"

_FORMULA = RightProgram(
    f"alice_wins = {_ALL}",
    (
        # a + b % 2 is at least a, so every way of testing it gives one answer or nearly so.
        Slip(_PRECEDENCE, "(a + b)", "a + b"),
        Slip(f"{_PRECEDENCE} and so always answers Alice", _ALL, "a + b % 2 != 0"),
        Slip("always answers Alice", _ALL, "True"),
        Slip("always answers Bob", _ALL, "False"),
        Slip(f"{_PRECEDENCE}, and tests for 0", _ALL, "a + b % 2 == 0"),
        Slip("takes the remainder of a alone", "(a + b) % 2", "a % 2 + b"),
        Slip("lets the larger wallet win", _ALL, "a > b"),
        Slip("lets the larger wallet win, and Alice when they are equal", _ALL, "a >= b"),
        Slip("lets the smaller wallet win", _ALL, "a < b"),
        Slip("lets the smaller wallet win, and Alice when they are equal", _ALL, "a <= b"),
        Slip("lets Alice win unless the wallets are equal", _ALL, "a != b"),
        Slip("lets Alice win only if the wallets are equal", _ALL, "a == b"),
        *(
            Slip("goes by the gap between the wallets", _ALL, f"abs(a - b) {test}")
            for test in ("== 1", "> 1", "<= 1")
        ),
        Slip(_NEGATIVE, "(a + b) % 2", "fmod(a - b, 2)"),
        Slip(_NEGATIVE, "(a + b) % 2", "fmod(b - a, 2)"),
        Slip("ignores b", "(a + b)", "a"),
        Slip("ignores a", "(a + b)", "b"),
        Slip(_JOINED, "(a + b)", "int(f'{a}{b}')"),
        Slip(_JOINED, "(a + b)", "float(f'{a}{b}')"),  # JavaScript then loses the last digits.
        Slip("multiplies the counts", "a + b", "a * b"),
        Slip("multiplies the counts, which overflows", "(a + b) % 2", "fmod(int32(a * b), 2)"),
        Slip("multiplies the counts in a double", "a + b", "float(a * b)"),
        Slip("looks at the larger wallet alone", "(a + b)", "max(a, b)"),
        Slip("looks at the smaller wallet alone", "(a + b)", "min(a, b)"),
        Slip("asks whether either count is odd", "a + b", "a | b"),
        Slip("divides one count by the other", "a + b", "a // b"),
        Slip("takes the remainder of one count by the other", "a + b", "a % b"),
        Slip("wants the odd wallet to be Alice's", _ALL, "a % 2 == 1 and b % 2 == 0"),
        Slip("wants the odd wallet to be Bob's", _ALL, "a % 2 == 0 and b % 2 == 1"),
        Slip("has or for and", _ALL, "a % 2 == 1 or b % 2 == 0"),
        Slip("has or for and", _ALL, "a % 2 == 0 or b % 2 == 1"),
        Slip(_FLOAT, "(a + b)", "float32(float32(a) + float32(b))"),
        Slip(_FLOAT, "(a + b)", "float32(b + a)"),
        Slip(_FLOAT, "a + b", "float32(a) + float32(b)"),
        Slip("overflows a short", "(a + b) % 2", "fmod(int16(a + b), 2)"),
        Slip("returns the loser, not the winner", "== 1", "== 0"),
        Slip("leaves out the % 2", " % 2", ""),
        Slip("divides by 2 where it should take the remainder", "% 2 == 1", "// 2 == 1"),
        Slip("divides by 2 where it should take the remainder", "% 2 == 1", "// 2 != 0"),
        Slip("counts rounds of two moves, not moves", "% 2", "// 2 % 2"),
        Slip("counts Alice's moves alone", "(a + b) % 2", "(a + b + 1) // 2 % 2"),
        Slip("halves the total without rounding", "% 2 == 1", "/ 2 % 2 != 0"),
        Slip("halves each count", "a + b", "a // 2 + b // 2"),
        Slip("reduces the total modulo 10^9 + 7", "% 2", "% 1000000007 % 2"),
        *(
            Slip(
                f"gives {player} the game outright when {case}",
                "alice_wins =",
                f"alice_wins = {player == 'Alice'} if {case} else",
            )
            for case in ("a == b", "a > b", "a < b", "a >= b", "a <= b", "a == 1", "b == 1")
            for player in ("Alice", "Bob")
            if (case, player) != ("a == b", "Bob")  # That much is right.
        ),
        *(Slip(f"takes the remainder by {n}, not by 2", "% 2", f"% {n}") for n in (3, 4, 10)),
    ),
)

RIGHT_PROGRAMS = (_FORMULA,)
