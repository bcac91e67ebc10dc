"""LeetCode 3222."""

from itertools import product

from webapp.problems import plan
from webapp.problems.judges import LEETCODE
from webapp.problems.plan import PlanStep
from webapp.problems.problem import Mistake, Preset, Problem, Rule
from webapp.simulation.coin_game import CoinGame

_VALUE_OF = "({0})( coins?)? (value|worth)|value of (an? |the )?({0})( coins?)?"
_PRICE = "(target|price|cost)( price| of a move)?"
_LAST = "(the )?last( move| player| coin)?"
_ENDINGS = {
    _LAST: "loses?",
    f"{_LAST} wins": "no?|f|false|0",
    f"{_LAST} loses|mis[eè]re": "y|yes|t|true|1",
}

COIN_GAME = Problem(
    slug="coin-game",
    name="Coin game",
    game=CoinGame(),
    build=CoinGame,
    fields=("x", "y"),
    source="LeetCode 3222",
    judge=LEETCODE,
    url="https://leetcode.com/problems/find-the-winning-player-in-coin-game/",
    limit=100,
    counts_cases=False,
    examples=((2, 7), (4, 11), (3, 30), (10**15, 10**15)),
    mistakes=(
        Mistake(
            "Ignoring x",
            (1, 8),
            "At (1, 8), the 10s are enough for two moves. But the only 75 is gone after one.",
        ),
        Mistake(
            "Ignoring y",
            (1, 1),
            "At (1, 1) Alice has a 75 to take, but not the four 10s that must go with it.",
        ),
        Mistake(
            "Returning the loser",
            (1, 1),
            "The method may be called losingPlayer, but the judge wants the winner. "
            "At (1, 1) Alice cannot move, so the answer is Bob.",
        ),
    ),
    edge_cases=(
        *((1, 1), (1, 3), (1, 4), (1, 8), (2, 4), (2, 7), (2, 8), (3, 11), (3, 12)),
        *((1, 100), (100, 1), (100, 4), (24, 100), (25, 99), (25, 100), (100, 100)),
    ),
    # Together they catch each known bug that the others catch.
    telling_cases=((1, 8), (2, 7), (2, 8), (3, 11), (3, 12), (1, 100), (100, 1), (24, 100)),
    rules=(
        Rule("x_value", "Value of a gold coin", 75, cells={_VALUE_OF.format("x|gold"): ""}),
        Rule("y_value", "Value of a silver coin", 10, cells={_VALUE_OF.format("y|silver"): ""}),
        Rule("target", "Price of a move", 115, cells={_PRICE: ""}),
        Rule("last", "The last move", "wins", ("wins", "loses"), _ENDINGS),
    ),
    presets=(
        Preset("The first choice decides: 25s and 10s, price 115", {"x_value": 25}, (3, 18)),
        Preset("The winner replies: the same rules, with more coins", {"x_value": 25}, (12, 45)),
        Preset(
            "Three ways to move: 25s and 5s, price 70",
            {"x_value": 25, "y_value": 5, "target": 70},
            (7, 16),
        ),
        Preset(
            "The last move loses: 25s and 10s, price 140",
            {"x_value": 25, "target": 140, "last": "loses"},
            (8, 14),
        ),
    ),
    traps=(
        lambda x, y: (75 * x + 10 * y) // 115 % 2 == 1,
        lambda x, y: min(x, (y + 3) // 4) % 2 == 1,
        lambda x, y: x % 2 == 1,
        lambda x, y: min(x, y) % 2 == 1,
        lambda x, y: y // 4 % 2 == 1,
    ),
    headings=(
        r"x|.*\(x\)|(number of )?(75'?s|gold)( coins)?|coins worth 75( x)?",
        r"y|.*\(y\)|(number of )?(10'?s|silver)( coins)?|coins worth 10( y)?",
    ),
    known_headings="“x” and “y”, or “75s” and “10s”",
    full_set=tuple(product(range(1, 101), range(1, 101))),
    methods=("winningPlayer", "losingPlayer"),
    numbers=(0, 1, 2, 4, 8, 10, 40, 75, 115),
    lesson=(
        PlanStep(
            plan.PLAY,
            "/coin-game/play?x=5&y=26&side=both",
            "Could Bob have played better?",
            "No. There is only one way to make 115.",
        ),
        PlanStep(
            plan.GUESS,
            "/coin-game?x=7&y=26&hide=why",
            "A 75 is left. Why can Alice not move?",
            "She needs four 10s, and only two are left.",
        ),
        PlanStep(
            plan.NO_MOVE,
            "/coin-game?x=3&y=3&hide=why",
            "The coins are worth 255. Who wins?",
            "Bob. Alice cannot make 115, so the game has 0 moves. 0 is even.",
        ),
        PlanStep(
            plan.WORKSHEET,
            "/coin-game/worksheet",
            "When is a cell a W?",
            "When its move leads to an L.",
        ),
        PlanStep(
            plan.PROOF,
            "/coin-game?x=7&y=26#why",
            "Why can you not make 115 with no 75, or with two?",
            "Eleven 10s are 110, and twelve are 120. Two 75s are already 150.",
        ),
        PlanStep(
            plan.QUIZ,
            "/coin-game/quiz?seed=7",
            "Why not divide the total value by 115?",
            "Coins that are worth enough may not make exactly 115.",
        ),
        PlanStep(
            plan.CODE,
            "/coin-game/debug",
            "Which case would you test first?",
            "A small one in which nobody can move, such as (1, 1).",
        ),
        plan.OTHER_COINS,
    ),
    showcase=(7, 26),  # The piles last 7 and 6 moves, so the smaller number is seen to matter.
    map_size=100,
)
