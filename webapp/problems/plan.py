"""The steps of a lesson. Each game adds its own link and question to each."""

from typing import NamedTuple


class Activity(NamedTuple):
    heading: str
    minutes: int
    advice: str
    is_in_short_lesson: bool = True


class PlanStep(NamedTuple):
    activity: Activity
    link: str
    question: str
    answer: str


PLAY = Activity("Two students play", 5, "Use one screen. Nothing tells who should win.")
GUESS = Activity(
    "The class guesses",
    5,
    "Take a vote, then go to the last move. It shows who wins, but not why.",
)
NO_MOVE = Activity(
    "Nobody can move", 3, "Many programs forget this game. Take a vote, then press Play."
)
WORKSHEET = Activity(
    "Everyone fills in the worksheet",
    10,
    "Use the projector, or print one sheet each. There is a key for you.",
)
PROOF = Activity("Why it works", 7, "Follow the three steps of the proof, down to the formula.")
QUIZ = Activity(
    "The quiz",
    5,
    "Pupils open Quiz and type the set's number, 7. Then all have the same five questions.",
    is_in_short_lesson=False,
)
CODE = Activity(
    "They write the code",
    15,
    "The page gives the task and starter code, and runs it on many cases.",
    is_in_short_lesson=False,
)
# Only the coin game has choices that matter, so both lessons end with it.
OTHER_COINS = PlanStep(
    Activity(
        "If there is time",
        5,
        "Use other coins, so that a choice matters. Take a vote on who wins.",
        is_in_short_lesson=False,
    ),
    "/coin-game?x=3&y=18&x_value=25&quiz=1",
    "Which first move wins?",
    "Three 25s and four 10s. Then Bob cannot move.",
)
