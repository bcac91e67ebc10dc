"""How programs for the coin game go wrong. Where several fit, the first listed is named."""

from webapp.checker.slips import LOOP_GUARD, RightProgram, Slip

_PARITY = (
    Slip("returns the loser, not the winner", "% 2 == 1", "% 2 == 0"),
    Slip("gives Alice every game in which she can move", "moves % 2 == 1", "moves > 0"),
    Slip("gives Alice the game only if it lasts one move", "moves % 2 == 1", "moves == 1"),
    Slip("divides by 2 where it should take the remainder", "% 2 == 1", "// 2 == 1"),
    Slip("divides by 2 where it should take the remainder", "% 2 == 1", "// 2 != 0"),
    Slip("counts rounds of two moves, not moves", "moves % 2", "moves // 2 % 2"),
    *(Slip(f"takes the remainder by {n}, not by 2", "% 2", f"% {n}") for n in (3, 4)),
)

_LOOP = RightProgram(
    f"""moves = 0
while x > 0 and y >= 4:
    x -= 1
    y -= 4
    moves += 1
    {LOOP_GUARD}
alice_wins = moves % 2 == 1""",
    (
        Slip("stops one move early when y is a multiple of 4", "y >= 4", "y > 4"),
        Slip("makes a move with only three 10s left", "y >= 4", "y >= 3"),
        Slip("makes a move with only two 10s left", "y >= 4", "y >= 2"),
        Slip("makes a move with fewer than four 10s left", "y >= 4", "y > 0"),
        Slip("makes a move with too few 10s left, or none", "y >= 4", "y >= 0"),
        *(Slip("compares the number of 10s with a value", "y >= 4", f"y >= {n}") for n in (10, 40)),
        Slip("waits for the 10s to reach exactly 0", "y >= 4", "y != 0"),
        Slip("wants exactly four 10s", "y >= 4", "y == 4"),
        Slip("wants the 10s to divide by 4", "y >= 4", "y % 4 == 0"),
        Slip("never uses the last 75", "x > 0", "x > 1"),
        Slip("makes a move with no 75 left", "x > 0", "x >= 0"),
        Slip("compares the number of 75s with their value", "x > 0", "x >= 75"),
        Slip("goes on while either pile lasts, not both", " and ", " or "),
        Slip("never checks the 10s", " and y >= 4", ""),
        Slip("never checks the 75s", "x > 0 and ", ""),
        *(
            Slip(f"takes {n} of the 10s a move, not 4", "y -= 4", f"y -= {n}")
            for n in (1, 2, 3, 5, 8, 10, 40)
        ),
        *(Slip(f"takes {n} of the 75s a move, not 1", "x -= 1", f"x -= {n}") for n in (2, 4, 75)),
        Slip("never takes the 10s away", "y -= 4", "y -= 0"),
        Slip("never takes the 75 away", "x -= 1", "x -= 0"),
        Slip("divides the 10s by 4 where it should subtract 4", "y -= 4", "y //= 4"),
        Slip("makes a first move before it checks", "moves = 0", "x, y, moves = x - 1, y - 4, 1"),
        Slip("has x and y the wrong way round", "moves = 0", "x, y, moves = y, x, 0"),
        *_PARITY,
    ),
)

_FORMULA = RightProgram(
    """moves = min(x, y // 4)
alice_wins = moves % 2 == 1""",
    (
        Slip("always answers Alice", "moves % 2 == 1", "True"),
        Slip("always answers Bob", "moves % 2 == 1", "False"),
        Slip("ignores x", "min(x, y // 4)", "y // 4"),
        Slip("ignores y", "min(x, y // 4)", "x"),
        Slip("divides the total value by the price", "min(x, y // 4)", "(75 * x + 10 * y) // 115"),
        Slip(
            "rounds the total value over the price up",
            "min(x, y // 4)",
            "ceil((75 * x + 10 * y) / 115)",
        ),
        Slip("divides the number of coins by the five of a move", "min(x, y // 4)", "(x + y) // 5"),
        *(
            Slip("divides the total value by the price, and rounds wrongly", "min(x, y // 4)", new)
            for new in ("round((75 * x + 10 * y) / 115)", "(75 * x + 10 * y) / 115")
        ),
        Slip("takes the total value's remainder", "min(x, y // 4)", "(75 * x + 10 * y) % 115"),
        Slip(
            "divides the poorer pile's value by the price",
            "min(x, y // 4)",
            "min(75 * x, 10 * y) // 115",
        ),
        Slip("takes the 10s' value for their number", "y // 4", "10 * y // 4"),
        Slip("takes the 75s' value for their number", "(x,", "(75 * x,"),
        Slip(
            "pays with 10s alone once the 75s are gone",
            "min(x, y // 4)",
            "min(x, y // 4) + (y - 4 * min(x, y // 4)) // 12",
        ),
        Slip("adds the piles up", "min(x, y // 4)", "x + y // 4"),
        Slip("multiplies the piles", "min(x, y // 4)", "x * (y // 4)"),
        Slip("divides both piles by 4", "min(x, y // 4)", "min(x, y) // 4"),
        Slip("counts 10s, not moves", "min(x, y // 4)", "min(4 * x, y)"),
        Slip("has x and y the wrong way round", "min(x, y // 4)", "min(y, x // 4)"),
        Slip("takes the larger of two numbers where it needs the smaller", "min", "max"),
        *(Slip("divides the number of 75s too", "(x,", f"(x // {n},") for n in (2, 4, 75)),
        Slip("counts one 75 too few", "(x,", "(x - 1,"),
        Slip("counts one 75 too many", "(x,", "(x + 1,"),
        Slip("does not divide y by 4", "y // 4", "y"),
        *(
            Slip(f"divides y by {n}, not by 4", "y // 4", f"y // {n}")
            for n in (2, 3, 5, 8, 10, 16, 40)
        ),
        Slip("takes the remainder of y where it should divide", "y // 4", "y % 4"),
        Slip("multiplies y by 4 where it should divide", "y // 4", "y * 4"),
        Slip("subtracts 4 from y where it should divide", "y // 4", "y - 4"),
        Slip("counts one 10 too few", "y // 4", "(y - 1) // 4"),
        Slip("counts one 10 too many", "y // 4", "(y + 1) // 4"),
        Slip("gets one move too many from the 10s", "y // 4", "y // 4 + 1"),
        Slip("gets one move too few from the 10s", "y // 4", "y // 4 - 1"),
        Slip("rounds y / 4 up", "y // 4", "ceil(y / 4)"),
        Slip("rounds y / 4 to the nearest", "y // 4", "round(y / 4)"),
        Slip("rounds y / 4 to the nearest", "y // 4", "int(y / 4 + 0.5)"),
        Slip("does not round y / 4 down", "y // 4", "y / 4"),
        Slip("adds 4 to y where it should divide", "y // 4", "y + 4"),
        Slip(
            "does not round y / 4 down",
            "// 4)\nalice_wins = moves % 2 == 1",
            "/ 4)\nalice_wins = moves % 2 != 0",
        ),
        Slip("takes the remainder before the min", "// 4)", "// 4 % 2)"),
        Slip("takes the remainder before the min", "(x,", "(x % 2,"),
        *(
            Slip("compares the piles", "moves % 2 == 1", f"x {sign} {other}")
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
        Slip("compares x with y, not with y / 4", "x < y // 4", "x < y"),
        Slip("compares x with y, not with y / 4", "x < y // 4", "x <= y"),
        Slip("compares x with 4 times y, not with y / 4", "x < y // 4", "x < 4 * y"),
        Slip("compares the piles' values", "x < y // 4", "75 * x < 10 * y"),
        Slip("does not divide y by 4 when the 10s run out first", "else y // 4", "else y"),
        Slip("rounds y / 4 up when the 10s run out first", "else y // 4", "else ceil(y / 4)"),
        Slip("takes the remainder of y when the 10s run out first", "else y // 4", "else y % 4"),
        Slip("is one move out when the 10s run out first", "else y // 4", "else y // 4 + 1"),
        Slip("is one move out when the 75s run out first", "= x if", "= x + 1 if"),
        Slip("counts 10s when the 75s run out first", "= x if", "= 4 * x if"),
        Slip(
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
        Slip("lets Alice move last if either pile is left, not both", "1 and y", "1 or y"),
        Slip("plays a round while either pile lasts, not both", "2 and y", "2 or y"),
        Slip("stops a round early when the 75s just suffice", "x >= 2", "x > 2"),
        Slip("stops a round early when the 10s just suffice", "y >= 8", "y > 8"),
        Slip("denies Alice a last move with exactly four 10s", "y >= 4", "y > 4"),
        Slip("denies Alice a last move with exactly one 75", "x >= 1", "x > 1"),
        Slip("gives Alice a last move with fewer than four 10s", "y >= 4", "y > 0"),
    ),
)

RIGHT_PROGRAMS = (_LOOP, _FORMULA, _BRANCH, _ROUNDS)
