"""Searches that share nothing with the solver."""

from functools import cache


def searcher(successors, last_move_wins):
    """A function that tells whether the mover wins, from the legal moves alone."""

    @cache
    def mover_wins(node):
        options = successors(node)
        if not options:
            return not last_move_wins
        return not all(mover_wins(option) for option in options)

    return mover_wins


def lengths(successors):
    """A function that gives the length of every game that can be played from a position."""

    @cache
    def from_here(node):
        return {1 + rest for option in successors(node) for rest in from_here(option)} or {0}

    return from_here


def ways_to_pay(x_value, y_value, target):
    return [
        (i, (target - i * x_value) // y_value)
        for i in range(target // x_value + 1)
        if (target - i * x_value) % y_value == 0
    ]


def coin_successors(x_value, y_value, target):
    ways = ways_to_pay(x_value, y_value, target)
    return lambda at: [(at[0] - i, at[1] - j) for i, j in ways if i <= at[0] and j <= at[1]]


def wallet_successors(wallets):
    """Wallets are (the mover's, the opponent's), so each move turns them round."""
    return [(given, held - 1) for held, given in (wallets, wallets[::-1]) if held]
