"""Codeforces 1919A."""

from itertools import product

from webapp.problems import plan
from webapp.problems.judges import CODEFORCES
from webapp.problems.plan import PlanStep
from webapp.problems.problem import Mistake, Problem
from webapp.simulation.wallet_exchange import WalletExchange

_GRID = 30
# Around the limits of a short, a float and the judge, and then spread over the judge's range.
_LIMITS = (2**15, 2**16, 10**6, 2**24, 2**25, 10**9 - 2)
_LARGE = [
    *(
        case
        for n in _LIMITS
        for case in (
            (n - 1, 1),
            (2, n - 1),
            (n, 1),
            (1, n + 1),
            (n + 1, 2),
            (n - 1, n),
            (n + 1, n - 1),
            (n + 2, n + 2),
        )
    ),
    *((7**k % 999_999_937, 11**k % 999_999_929) for k in range(11, 63)),
]

WALLET_EXCHANGE = Problem(
    slug="wallet-exchange",
    name="Wallet Exchange",
    game=WalletExchange(),
    build=WalletExchange,
    fields=("a", "b"),
    source="Codeforces 1919A",
    judge=CODEFORCES,
    url="https://codeforces.com/problemset/problem/1919/A",
    limit=10**9,
    counts_cases=True,
    examples=((1, 4), (3, 1), (2, 6), (1, 10**9)),  # Each has a swap by the fifth move.
    mistakes=(
        Mistake(
            "The larger wallet wins",
            (1, 2),
            "At (1, 2) Bob has more, but Alice takes the third and last coin. "
            "Either player can reach either wallet, so a larger one does not help.",
        ),
        Mistake(
            "It matters who owns which wallet",
            (2, 1),
            "Alice wins both (2, 1) and (1, 2). Only the total counts.",
        ),
        Mistake(
            "An empty wallet loses",
            (1, 2),
            "At (1, 2) Alice's wallet empties first, so she swaps and takes Bob's last coin. "
            "A program that forgets the swap only compares a with b.",
        ),
    ),
    headings=(
        r"a|.*\(a\)|alice('?s)?( coins| wallet)?( a)?",
        r"b|.*\(b\)|bob('?s)?( coins| wallet)?( b)?",
    ),
    known_headings="“a” and “b”, or “Alice” and “Bob”",
    full_set=(*product(range(1, _GRID + 1), range(1, _GRID + 1)), *sorted(_LARGE, key=sum)),
    lesson=(
        PlanStep(
            plan.PLAY,
            "/wallet-exchange/play?a=1&b=4&side=both",
            "Could Bob have played better?",
            "No. All 5 coins get taken, whoever swaps.",
        ),
        PlanStep(
            plan.GUESS,
            "/wallet-exchange?a=2&b=6&hide=why",
            "How many moves were there, and why?",
            "8, because there were 8 coins.",
        ),
        PlanStep(
            plan.NO_MOVE,
            "/wallet-exchange?a=0&b=0&hide=why",
            "Both wallets are empty. Who wins?",
            "Bob. Alice cannot move, and 0 is an even number.",
        ),
        PlanStep(
            plan.WORKSHEET,
            "/wallet-exchange/worksheet",
            "What does the table look like?",
            "A chessboard. One more coin changes the winner.",
        ),
        PlanStep(
            plan.PROOF,
            "/wallet-exchange?a=2&b=3#why",
            "The wallets differ in the two games. What is the same?",
            "The number of coins that are left. Each move takes one.",
        ),
        PlanStep(
            plan.QUIZ,
            "/wallet-exchange/quiz?seed=7",
            "Does the larger wallet help?",
            "No. With a swap, both players reach both wallets.",
        ),
        PlanStep(
            plan.CODE,
            "/wallet-exchange/debug",
            "Why not play the game in a loop?",
            "It can have 2,000,000,000 moves. One sum is enough.",
        ),
        plan.OTHER_COINS,
    ),
    showcase=(1, 6),  # It has a swap on the third move.
    map_size=_GRID,
    traps=(lambda a, b: a > b, lambda a, b: a >= b, lambda a, b: a % 2 == 1),
    edge_cases=(
        *((1, 1), (1, 2), (2, 1), (2, 2), (3, 1), (1, 3), (2, 3), (4, 2)),
        *((1, 10**9), (10**9, 1), (10**9, 2), (10**9 - 1, 10**9), (10**9, 10**9)),
    ),
)
