"""Wallet Exchange: keep or swap the wallets, then take a coin from the one you hold."""

from webapp.simulation.game import Game, Move, Position, Run, State, Step

KEEP = {"Alice": Move(1, 0), "Bob": Move(0, 1)}
SWAP = {"Alice": Move(1, 0, swap=True), "Bob": Move(0, 1, swap=True)}


class WalletExchange(Game):
    """A position is (the wallet Alice holds, the wallet Bob holds)."""

    coin_values = (1, 1)

    def moves(self, state: State) -> list[Move]:
        options = KEEP[state.mover], SWAP[state.mover]
        return [move for move, coins in zip(options, _wallets(state), strict=True) if coins]

    def runs(self, state: State) -> list[Run]:
        """Keep, unless your wallet is empty. After one swap, every mover finds it empty."""
        own, other = _wallets(state)
        mover, opponent = state.mover, state.opponent
        keeps = min(2 * own, 2 * other + 1)
        swaps = (SWAP[opponent], SWAP[mover]) if keeps % 2 else (SWAP[mover], SWAP[opponent])
        return [Run((KEEP[mover], KEEP[opponent]), keeps), Run(swaps, own + other - keeps)]

    def route(self, position: Position, *, likes_to_swap: bool) -> list[Step]:
        """A whole game in which both swap whenever they can, or only when they must.

        It lists every move, so it is for small wallets.
        """
        state, steps = State(position), []
        while moves := self.moves(state):
            move = moves[-1] if likes_to_swap else moves[0]
            steps.append(Step(state, move, state.after(move)))
            state = steps[-1].after
        return steps

    def length(self, position: Position) -> int:
        return sum(position)

    def allows(self, state: State) -> bool:
        return True

    def moves_to_take(self, taken: Position) -> int:
        return sum(taken)


def _wallets(state: State) -> Position:
    """The coins that the mover holds, then the opponent's."""
    return state.position if state.mover == "Alice" else state.position[::-1]
