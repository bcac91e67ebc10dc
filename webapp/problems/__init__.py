"""The games that the site offers."""

from webapp.problems.coin_game import COIN_GAME
from webapp.problems.wallet_exchange import WALLET_EXCHANGE

__all__ = ["COIN_GAME", "PROBLEMS", "WALLET_EXCHANGE"]

PROBLEMS = {problem.slug: problem for problem in (COIN_GAME, WALLET_EXCHANGE)}
