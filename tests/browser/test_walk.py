"""An impatient user mixes all the controls of a page, on a line that is slow or fails.

A failure prints what the user did. `-k "seed-17]"` runs that walk again.
"""

import pytest

from tests.browser.walk.answers import AnswersWalk
from tests.browser.walk.numbers import NumbersWalk
from tests.browser.walk.replay import ReplayWalk
from tests.support import mostly_wider

STARTS = [
    (ReplayWalk, "/coin-game?x=7&y=26&move=2"),
    (ReplayWalk, "/wallet-exchange?a=45&b=26"),
    (ReplayWalk, "/wallet-exchange?a=45&b=7&move=9&embed=1"),
    (NumbersWalk, "/"),
    (NumbersWalk, "/coin-game/play?x=7&y=26&start=1"),
    (AnswersWalk, "/wallet-exchange/quiz?seed=7"),
    (AnswersWalk, "/coin-game/worksheet"),
    (ReplayWalk, "/coin-game?x=140&y=1000&move=30&hide=1&speed=2"),
    (ReplayWalk, "/coin-game?x=7&y=26&hide=1&embed=1"),
    (NumbersWalk, "/coin-game"),
]
SEEDS = range(200)


@pytest.mark.parametrize("seed", mostly_wider(SEEDS, but=SEEDS[:20]), ids="seed-{}".format)
def test_every_press_lands_and_nothing_that_was_set_is_undone(visit, get, seed):
    kind, start = STARTS[seed % len(STARTS)]
    page = visit("/lesson-plan", reduced_motion="reduce")
    kind(page, get, start, seed).run()
