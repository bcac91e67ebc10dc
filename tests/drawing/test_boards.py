from collections import Counter
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support import HUGE
from webapp.drawing.colours import LAMP, PLAYER_COLOURS
from webapp.drawing.parts import HEIGHT, TOP, WIDTH, Moment
from webapp.drawing.scene import draw_scene, draw_stamps
from webapp.drawing.seats import draw_seats
from webapp.drawing.shapes import Box, Group, Stamp, Text
from webapp.drawing.strip import turn_numbers
from webapp.simulation.coin_game import CoinGame
from webapp.simulation.replay import Replay
from webapp.simulation.wallet_exchange import WalletExchange

COIN, WALLET = CoinGame(), WalletExchange()
GAMES = [COIN, WALLET, CoinGame(25, 10, 115), CoinGame(1, 1, 30, "loses"), CoinGame(75, 10, 20)]
counts = st.integers(0, 130) | st.integers(0, HUGE)


def board_at(game, start, move, **options):
    replay = Replay(game, start)
    return draw_scene(game, start, replay.state(move), replay.steps(move - 1, move), **options)


def find(holder, kind, role=None):
    """The shapes of that kind in a scene or a group, however deep, once its move has been told."""
    found = []
    for shape in holder.shapes:
        if isinstance(shape, kind) and (role is None or role in shape.role.split()):
            found.append(shape)
        if isinstance(shape, Group) and not shape.role.startswith(("before", "lying", "stuck")):
            found += find(shape, kind, role)
    return found


def words(holder):
    return " | ".join(text.words for text in find(holder, Text))


@given(st.sampled_from(GAMES), st.tuples(counts, counts), st.data())
def test_every_coin_of_a_countable_pile_is_painted_in_a_place_of_its_own(game, start, data):
    length = game.length(start)
    move = data.draw(st.integers(0, length) | st.integers(max(0, length - 30), length))
    board = board_at(game, start, move, is_match=data.draw(st.booleans()))
    assert {stamp.name for stamp in find(board, Stamp)} <= set(draw_stamps(game))
    for side, count in enumerate(board.state.position):
        (pile,) = find(board, Group, f"pile-{side}")
        coins = {
            (stamp.x, stamp.y): 1 if stamp.name == "piece" else int(stamp.name[-1])
            for stamp in find(pile, Stamp)
            if stamp.name.startswith(("tower", "piece"))
        }
        assert sum(coins.values()) == count or count > 100
        assert all(0 < x < WIDTH and TOP < y < HEIGHT for x, y in coins)
        assert f"{count:,} {'left' if move else 'coin'}" in words(pile)


@pytest.mark.parametrize(("game", "start"), [(COIN, (40, 77)), (COIN, (3, 999)), (WALLET, (3, 5))])
def test_the_mover_is_lit_and_the_coins_fly_to_them(game, start):
    for move in range(1, game.length(start) + 1):
        board, mover = board_at(game, start, move), ("Bob", "Alice")[move % 2]
        (lit,) = (box for box in find(board, Box) if box.fill in PLAYER_COLOURS.values())
        assert lit.fill == PLAYER_COLOURS[mover]
        (hand,) = find(board, Group, "hand")
        places = find(board, Group, "flights")[0].shapes
        assert all(lit.left < each.x < lit.left + lit.width for each in places)
        assert [(each.x, each.y, find(each, Stamp)[0].name) for each in reversed(places)] == [
            (hand.x + coin.x, hand.y + coin.y, coin.name) for coin in hand.shapes
        ]
        assert len({each.x for each in places}) == (5 if game is COIN else 1)
        if game is WALLET:  # From the wallet on the mover's own side.
            assert (places[0].x + places[0].shapes[0].x < WIDTH / 2) == (mover == "Alice")


@pytest.mark.parametrize("side", ["both", "alice", "bob"])
def test_a_match_lights_the_player_who_is_to_move(get, side):
    page = get(f"/wallet-exchange/play?a=5&b=5&side={side}&picks=0")
    lit = [name for name, fill in PLAYER_COLOURS.items() if page.select(f"rect[fill='{fill}']")]
    assert lit == [page.h1.b.text]


@pytest.mark.parametrize(
    ("game", "move", "said"),
    [(COIN, 1, "takes 115"), (CoinGame(25, 10, 140), 2, "takes 140"), (WALLET, 1, "takes 1 ")],
)
def test_a_players_badge_has_the_worth_of_the_move(game, move, said):
    assert said in words(board_at(game, (9, 40), move))


def test_a_match_tells_of_moves_that_are_past():
    assert "swapped, took 1" in words(board_at(WALLET, (0, 4), 1, is_match=True))


def test_coins_are_stacked_by_what_a_move_takes_and_the_rest_stay_put():
    boards = (board_at(COIN, (3, 14), move, is_match=True) for move in (0, 1))
    first, second = (find(board, Group, "coins")[1].shapes for board in boards)
    columns = [coin.x for coin in first]
    assert [columns.count(x) for x in sorted(set(columns))] == [4, 4, 4, 2]
    assert second == [coin for coin in first if coin.x > min(columns)]
    towers = find(board_at(COIN, (3, 14), 0), Group, "coins")[1].shapes
    assert [(tower.x, int(tower.name[-1])) for tower in towers] == list(Counter(columns).items())


def test_wallets_change_hands():
    before, after = (board_at(WALLET, (1, 4), move) for move in (2, 3))
    on_the_left = [find(find(board, Group, "pile-0")[0], Stamp)[0] for board in (before, after)]
    assert [stamp.name for stamp in on_the_left] == ["back0", "back1"]
    assert not find(before, Group, "swaps")
    assert find(after, Group, "pile-0")[0].shapes == find(after, Group, "leftwards")
    assert find(after, Group, "pile-1")[0].shapes == find(after, Group, "rightwards")
    assert ["swaps" in words(board) for board in (before, after)] == [False, True]


@pytest.mark.parametrize(
    ("game", "start", "ending"),
    [
        (COIN, (40, 77), "Alice wins! | Bob | cannot move"),
        (WALLET, (3, 5), "Bob wins! | Alice | cannot move"),
        (CoinGame(last="loses"), (1, 4), "Bob wins! | Alice | moved last"),
    ],
)
def test_only_the_final_board_names_the_winner(game, start, ending):
    assert words(board_at(game, start, game.length(start))).endswith(ending)
    assert "wins" not in words(board_at(game, start, game.length(start) - 1))


@given(st.tuples(counts, counts))
def test_the_pile_that_ends_the_game_is_lit(start):
    supplies = start[0], start[1] // 4
    for pile, supply in zip(find(board_at(COIN, start, 0), Group, "pile"), supplies, strict=True):
        is_short = supply == min(supplies)
        assert any(box.fill == LAMP for box in find(pile, Box)) == is_short
        note = f"enough for{' only' * is_short} {supply:,} move"
        assert (note in words(pile)) == (min(supplies) > 0)
        assert ("too few" in words(pile)) == (supply == 0)
    if min(supplies):
        assert "move" not in words(board_at(COIN, start, 0, explain=False))


@pytest.mark.parametrize(
    ("move", "is_match", "seats"),
    [
        (0, False, "Alice | starts | Bob"),
        (1, False, "Alice | takes 115 | Bob | is next"),
        (2, False, "Alice | is next | Bob | takes 115"),
        (0, True, "Alice | to move | Bob"),
    ],
)
def test_each_seat_says_what_its_player_does(move, is_match, seats):
    board = board_at(COIN, (5, 20), move, is_match=is_match)
    assert words(board).endswith(seats)
    alice, bob = (text for text in find(board, Text) if text.words in ("Alice", "Bob"))
    assert alice.x < WIDTH / 2 < bob.x


@pytest.mark.parametrize(("start", "winner"), [((1, 4), "Alice"), ((2, 8), "Bob")])
def test_the_ending_keeps_both_players_on_their_own_sides(start, winner):
    (ending,) = find(board_at(COIN, start, 9), Group, "ending")
    banner, loser, _ = find(ending, Text)
    assert (banner.x < WIDTH / 2) == (loser.x > WIDTH / 2) == (winner == "Alice")


@pytest.mark.parametrize(
    ("game", "names"), [(COIN, ["75s", "10s"]), (CoinGame(5, 5, 10), ["Gold", "Silver"])]
)
def test_a_tray_is_named_after_its_coins(game, names):
    piles = find(board_at(game, (3, 9), 0), Group, "pile")
    assert [words(pile).split(":")[0] for pile in piles] == names


@pytest.mark.parametrize("game", [COIN, WALLET])
def test_only_a_pile_of_over_a_hundred_is_a_heap_and_it_shrinks(game):
    def heap_of(pile):
        return sum(stamp.name.startswith(("layer", "tower")) for stamp in find(pile, Stamp))

    def heaps(start, move=0):
        piles = find(board_at(game, start, move), Group, "pile")
        return [0 if find(pile, Group, "coins") else heap_of(pile) for pile in piles]

    assert [size > 0 for size in heaps((100, 101))] == [False, True]
    small, large = heaps((1000, 10**6))
    assert 0 < small < large
    assert max(heaps((10**6, 10**6), 200_000)) < large


def test_no_two_games_share_a_stamp():
    assert not set(draw_stamps(COIN)) & set(draw_stamps(WALLET))


@given(st.integers(0, 60) | st.integers(0, 2 * HUGE), st.data())
def test_the_strip_holds_both_ends_and_the_current_move(length, data):
    current = data.draw(st.integers(0, length))
    cells = turn_numbers(length, current)
    numbers = [cell for cell in cells if cell]
    assert length > 25 or numbers == list(range(1, length + 1))
    assert sum(len(f"{number:,}") + 1 for number in numbers) <= 66
    assert {min(1, length), current} <= {0, *cells}
    assert length in {0, *cells} or (length >= 10**10 and cells[-1] is None)
    for before, after in pairwise(cells):
        assert None in (before, after) or after == before + 1


@pytest.mark.parametrize(
    ("game", "start", "move"), [(WALLET, (1, 4), 3), (WALLET, (0, 1), 1), (COIN, (7, 26), 6)]
)
def test_a_move_begins_with_the_counts_of_the_board_before_it(game, start, move):
    before, board = (board_at(game, start, n) for n in (move - 1, move))
    at_first = " | ".join(map(words, find(board, Group, "before")))
    counts = words(before).split(" | Alice")[0]
    assert sorted(at_first.split(" | ")) == sorted(counts.split(" | "))
    assert len(find(board, Group, "lying")) == (game is WALLET)


def test_the_end_names_who_is_stuck_and_what_is_missing():
    board = board_at(COIN, (7, 26), 6)
    assert [words(find(board, Group, role)[0]) for role in ("stuck", "missing")] == [
        "Alice cannot move",
        "too few: a move needs 4",
    ]


@pytest.mark.parametrize(("last", "fate"), [("wins", "cannot move"), ("loses", "has no turn")])
def test_a_game_of_no_moves_has_no_last_move(last, fate):
    assert words(board_at(CoinGame(last=last), (3, 3), 0)).endswith(fate)


@pytest.mark.parametrize("favourite", [None, "Alice", "Bob"])
@pytest.mark.parametrize("move", [0, 1, 2])
def test_the_words_in_a_seat_line_up_with_its_name(favourite, move):
    replay = Replay(COIN, (7, 26))
    steps = replay.steps(0, move)[-1:]
    moment = Moment((7, 26), replay.state(move), steps, None, True, favourite=favourite)
    texts = find(Group("", draw_seats(COIN, moment)), Text)
    names = {text.x for text in texts if text.words in ("Alice", "Bob")}
    assert len(texts) > len(names) == 2
    assert {text.x for text in texts} == names
