"""How programs for the coin game go wrong. Where several fit, the first listed is named."""

from webapp.checker.bugs import LOOP_GUARD, Bug, RightProgram

_PARITY = (
    Bug("returns the loser, not the winner", "% 2 == 1", "% 2 == 0"),
    Bug("gives Alice every game in which she can move", "moves % 2 == 1", "moves > 0"),
    Bug("gives Alice the game only if it lasts one move", "moves % 2 == 1", "moves == 1"),
    Bug("divides by 2 where it should take the remainder", "% 2 == 1", "// 2 == 1"),
    Bug("divides by 2 where it should take the remainder", "% 2 == 1", "// 2 != 0"),
    Bug("counts rounds of two moves, not moves", "moves % 2", "moves // 2 % 2"),
    *(Bug(f"takes the remainder by {n}, not by 2", "% 2", f"% {n}") for n in (3, 4)),
)


def _by_value(says: str, new: str) -> Bug:
    return Bug(says, "min(x, y // 4)", new, idea="value", is_whole=True)


_LOOP = RightProgram(
    f"""moves = 0
while x > 0 and y >= 4:
    x -= 1
    y -= 4
    moves += 1
    {LOOP_GUARD}
alice_wins = moves % 2 == 1""",
    (
        Bug("stops one move early when y is a multiple of 4", "y >= 4", "y > 4"),
        Bug("makes a move with only three 10s left", "y >= 4", "y >= 3"),
        Bug("makes a move with only two 10s left", "y >= 4", "y >= 2"),
        Bug("makes a move with fewer than four 10s left", "y >= 4", "y > 0"),
        Bug("makes a move with too few 10s left, or none", "y >= 4", "y >= 0"),
        *(Bug("compares the number of 10s with a value", "y >= 4", f"y >= {n}") for n in (10, 40)),
        Bug("waits for the 10s to reach exactly 0", "y >= 4", "y != 0"),
        Bug("wants exactly four 10s", "y >= 4", "y == 4"),
        Bug("wants the 10s to divide by 4", "y >= 4", "y % 4 == 0"),
        Bug("never uses the last 75", "x > 0", "x > 1"),
        Bug("makes a move with no 75 left", "x > 0", "x >= 0"),
        Bug("compares the number of 75s with their value", "x > 0", "x >= 75"),
        Bug("goes on while either pile lasts, not both", " and ", " or "),
        Bug("never checks the 10s", " and y >= 4", ""),
        Bug("never checks the 75s", "x > 0 and ", ""),
        *(
            Bug(f"takes {n} of the 10s a move, not 4", "y -= 4", f"y -= {n}")
            for n in (1, 2, 3, 5, 8, 10, 40)
        ),
        *(Bug(f"takes {n} of the 75s a move, not 1", "x -= 1", f"x -= {n}") for n in (2, 4, 75)),
        Bug("never takes the 10s away", "y -= 4", "y -= 0"),
        Bug("never takes the 75 away", "x -= 1", "x -= 0"),
        Bug("divides the 10s by 4 where it should subtract 4", "y -= 4", "y //= 4"),
        Bug("makes a first move before it checks", "moves = 0", "x, y, moves = x - 1, y - 4, 1"),
        Bug("has x and y the wrong way round", "moves = 0", "x, y, moves = y, x, 0"),
        *_PARITY,
    ),
)

_FORMULA = RightProgram(
    """moves = min(x, y // 4)
alice_wins = moves % 2 == 1""",
    (
        Bug("always answers Alice", "moves % 2 == 1", "True", is_whole=True),
        Bug("always answers Bob", "moves % 2 == 1", "False", is_whole=True),
        Bug("ignores x", "min(x, y // 4)", "y // 4"),
        Bug("ignores y", "min(x, y // 4)", "x"),
        _by_value("divides the total value by the price", "(75 * x + 10 * y) // 115"),
        _by_value("rounds the total value over the price up", "ceil((75 * x + 10 * y) / 115)"),
        Bug("divides the number of coins by the five of a move", "min(x, y // 4)", "(x + y) // 5"),
        *(
            _by_value("divides the total value by the price, and rounds wrongly", new)
            for new in ("round((75 * x + 10 * y) / 115)", "(75 * x + 10 * y) / 115")
        ),
        Bug("takes the total value's remainder", "min(x, y // 4)", "(75 * x + 10 * y) % 115"),
        Bug(
            "divides the poorer pile's value by the price",
            "min(x, y // 4)",
            "min(75 * x, 10 * y) // 115",
        ),
        Bug("takes the 10s' value for their number", "y // 4", "10 * y // 4"),
        Bug("takes the 75s' value for their number", "(x,", "(75 * x,"),
        _by_value(
            "pays with 10s alone once the 75s are gone",
            "min(x, y // 4) + (y - 4 * min(x, y // 4)) // 12",
        ),
        Bug("adds the piles up", "min(x, y // 4)", "x + y // 4"),
        Bug("multiplies the piles", "min(x, y // 4)", "x * (y // 4)"),
        Bug("divides both piles by 4", "min(x, y // 4)", "min(x, y) // 4"),
        Bug("counts 10s, not moves", "min(x, y // 4)", "min(4 * x, y)"),
        Bug("has x and y the wrong way round", "min(x, y // 4)", "min(y, x // 4)"),
        Bug("takes the larger of two numbers where it needs the smaller", "min", "max"),
        *(Bug("divides the number of 75s too", "(x,", f"(x // {n},") for n in (2, 4, 75)),
        Bug("counts one 75 too few", "(x,", "(x - 1,"),
        Bug("counts one 75 too many", "(x,", "(x + 1,"),
        Bug("does not divide y by 4", "y // 4", "y"),
        *(
            Bug(f"divides y by {n}, not by 4", "y // 4", f"y // {n}")
            for n in (2, 3, 5, 8, 10, 16, 40)
        ),
        Bug("takes the remainder of y where it should divide", "y // 4", "y % 4"),
        Bug("multiplies y by 4 where it should divide", "y // 4", "y * 4"),
        Bug("subtracts 4 from y where it should divide", "y // 4", "y - 4"),
        Bug("counts one 10 too few", "y // 4", "(y - 1) // 4"),
        Bug("counts one 10 too many", "y // 4", "(y + 1) // 4"),
        Bug("gets one move too many from the 10s", "y // 4", "y // 4 + 1"),
        Bug("gets one move too few from the 10s", "y // 4", "y // 4 - 1"),
        Bug("rounds y / 4 up", "y // 4", "ceil(y / 4)"),
        Bug("rounds y / 4 to the nearest", "y // 4", "round(y / 4)"),
        Bug("rounds y / 4 to the nearest", "y // 4", "int(y / 4 + 0.5)"),
        Bug("does not round y / 4 down", "y // 4", "y / 4"),
        Bug("adds 4 to y where it should divide", "y // 4", "y + 4"),
        Bug(
            "does not round y / 4 down",
            "// 4)\nalice_wins = moves % 2 == 1",
            "/ 4)\nalice_wins = moves % 2 != 0",
        ),
        Bug("takes the remainder before the min", "// 4)", "// 4 % 2)"),
        Bug("takes the remainder before the min", "(x,", "(x % 2,"),
        *(
            Bug("compares the piles", "moves % 2 == 1", f"x {sign} {other}")
            for other in ("y // 4", "y")
            for sign in (">", ">=", "<", "<=")
        ),
        *_PARITY,
    ),
)

_BRANCH = RightProgram(
    """moves = x if x < y // 4 else y // 4
alice_wins = moves % 2 == 1""",
    (
        Bug("compares x with y, not with y / 4", "x < y // 4", "x < y"),
        Bug("compares x with y, not with y / 4", "x < y // 4", "x <= y"),
        Bug("compares x with 4 times y, not with y / 4", "x < y // 4", "x < 4 * y"),
        Bug("compares the piles' values", "x < y // 4", "75 * x < 10 * y"),
        Bug("does not divide y by 4 when the 10s end the game", "else y // 4", "else y"),
        Bug("rounds y / 4 up when the 10s end the game", "else y // 4", "else ceil(y / 4)"),
        Bug("takes the remainder of y when the 10s end the game", "else y // 4", "else y % 4"),
        Bug("is one move out when the 10s end the game", "else y // 4", "else y // 4 + 1"),
        Bug("is one move out when the 75s end the game", "= x if", "= x + 1 if"),
        Bug("counts 10s when the 75s end the game", "= x if", "= 4 * x if"),
        Bug(
            "gives Alice the game when either pile lasts an odd number of moves",
            "moves % 2 == 1",
            "x % 2 == 1 or y // 4 % 2 == 1",
        ),
        _PARITY[0],
    ),
)

# Alice's move and Bob's answer together.
_ROUNDS = RightProgram(
    f"""moves = 0
while x >= 2 and y >= 8:
    x, y = x - 2, y - 8
    moves += 1
    {LOOP_GUARD}
alice_wins = x >= 1 and y >= 4""",
    (
        Bug("lets Alice move last if either pile is left, not both", "1 and y", "1 or y"),
        Bug("plays a round while either pile lasts, not both", "2 and y", "2 or y"),
        Bug("stops a round early when the 75s just suffice", "x >= 2", "x > 2"),
        Bug("stops a round early when the 10s just suffice", "y >= 8", "y > 8"),
        Bug("denies Alice a last move with exactly four 10s", "y >= 4", "y > 4"),
        Bug("denies Alice a last move with exactly one 75", "x >= 1", "x > 1"),
        Bug("gives Alice a last move with fewer than four 10s", "y >= 4", "y > 0"),
    ),
    moves="2 * moves + alice_wins",
)

RIGHT_PROGRAMS = (_LOOP, _FORMULA, _BRANCH, _ROUNDS)
