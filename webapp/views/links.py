"""Every link from one page to another. A view makes one `Links`, and its templates print them."""

from functools import cached_property
from typing import NamedTuple

from flask import request

from webapp.inputs.form import Form
from webapp.paths import Page, with_query
from webapp.problems import COIN_GAME, PROBLEMS
from webapp.problems.problem import Preset, Problem
from webapp.problems.setup import Setup
from webapp.simulation.game import Position

_TABS = {
    Page.WATCH: "Watch",
    Page.PLAY: "Play it",
    Page.CODE: "Code",
    Page.QUIZ: "Quiz",
    Page.WORKSHEET: "Worksheet",
}
_TO_THE_FORM = {Page.WATCH: {"form": 1}, Page.PLAY: {"start": 1}}  # And not to a game.


class Link(NamedTuple):
    words: str
    href: str
    id: str | None = None
    is_here: bool = False


class Links:
    def __init__(
        self,
        setup: Setup,
        form: Form,
        here: Page | None = None,  # The tab that we are on, if this is a page of one game.
        move: int = 0,  # It goes along between Watch and Play it.
        is_secret: bool = False,  # Watch would give away a game that is still being played.
    ) -> None:
        self.setup, self.problem, self.form = setup, setup.problem, form
        self.here, self.move, self.is_secret = here, move, is_secret
        self.manner = form.manner
        self.carried = self._counts(self.problem) | self._rules(self.problem) | self.manner

    @classmethod
    def of_site(cls, form: Form) -> "Links":
        """For a page that belongs to no game."""
        return cls(Setup(COIN_GAME, COIN_GAME.showcase), form)

    @classmethod
    def of_code(cls, problem: Problem, form: Form) -> "Links":
        """The pages of Code pass house rules on, but their own games have none."""
        return cls(Setup(problem, problem.showcase), form, Page.CODE)

    def _counts(self, problem: Problem) -> dict[str, str]:
        """As typed, unless they cannot be read. A game's page gives them to the other game too."""
        own, typed = (
            self.problem.fields if self.here is not None else problem.fields,
            self.form.typed,
        )
        if any(name not in typed or name in self.form.errors for name in own):
            return {}
        return {name: typed[source] for name, source in zip(problem.fields, own, strict=True)}

    def _rules(self, problem: Problem) -> dict[str, str]:
        typed, errors = self.form.typed, self.form.errors
        return {
            name: typed[name]
            for name, usual in problem.usual_rules.items()
            if typed.get(name, usual) != usual and name not in errors
        }

    def to(self, page: Page, **more: object) -> str:
        """A page of this game, with the numbers, the house rules and the manner."""
        return with_query(self.problem.path(page), self.carried, **more)

    def to_other_game(self, setup: Setup, page: Page = Page.WATCH, **more: int | str) -> str:
        return setup.link(page, None, **{**self.manner, **more})

    # The header

    @cached_property
    def of_every_game(self) -> dict[str, str]:
        carried = self.carried
        for problem in PROBLEMS.values():
            counts = self._counts(problem) if self.here is None else {}
            carried = carried | counts | self._rules(problem)
        return carried

    @property
    def home(self) -> str:
        return with_query("/", self.of_every_game)

    @property
    def games(self) -> list[Link]:
        links = []
        for problem in PROBLEMS.values():
            counts = self._counts(problem)
            params = counts | self._rules(problem) | self.manner
            href = with_query(problem.path(), params, form=1 if counts else None)
            is_here = self.here is not None and problem == self.problem
            links.append(Link(problem.name, href, is_here=is_here))
        return links

    @property
    def tabs(self) -> list[Link]:
        return [self.tab(page) for page in _TABS]

    def tab(self, page: Page) -> Link:
        move = None if page == self.here else self.move or None
        if page in (Page.QUIZ, Page.WORKSHEET) and request.path == self.problem.path(page):
            href = "#"  # With no script, a new page would lose the answers.
        elif page == Page.WATCH:
            href = self.to(page, hide=self.form.hide or (1 if self.is_secret else None), move=move)
        elif page == Page.PLAY:
            href = self.to(page, start=1, move=move)
        elif page == Page.QUIZ:
            href = self.to(page, seed="new") + "#any"
        else:
            href = self.to(page)
        element = None if self.here is None else f"to-{page.name.lower()}"
        return Link(_TABS[page], href, element, page == self.here)

    def lesson_plan(self, problem: Problem | None = None) -> str:
        return with_query("/lesson-plan", self.of_every_game, game=problem and problem.slug)

    # The form

    def form_page(self, **more: object) -> str:
        """The page of this tab that shows the numbers, and no result."""
        return self.to(self.here or Page.WATCH, **_TO_THE_FORM[self.here or Page.WATCH], **more)

    def under_the_judges_rules(self, is_form: bool) -> str:
        no_rules = dict.fromkeys(self.problem.usual_rules)
        return self.form_page(**no_rules) if is_form else self.to(Page.WATCH, **no_rules)

    def preset(self, preset: Preset) -> str:
        setup = Setup(self.problem, preset.position, preset.rules)
        if self.here == Page.PLAY:
            return self.to_other_game(setup, Page.PLAY, start=1)
        return self.to_other_game(setup)

    def meanings(self, name: str) -> list[Link]:
        """For a field that is not just one number: this page again, with each thing it may mean."""
        meanings, links = self.form.meanings.get(name), []
        if not meanings:
            return []
        sent = request.args.to_dict() | dict.fromkeys(["live", "card", f"{name}_pasted"])
        if meanings.is_for_many:
            cases = self.problem.judge_input(tuple(meanings.cases)) if meanings.cases else None
            href = with_query(self.problem.path(Page.BATCH), {"cases": cases})
            links.append(Link("Solve many cases", href if cases else f"{href}#cases"))
        elif meanings.cases:
            counts = dict(zip(self.problem.fields, meanings.cases[0], strict=True))
            words = ", ".join(f"{field} = {count}" for field, count in counts.items())
            links.append(Link(words, with_query(request.path, sent | counts)))
        if meanings.number is not None:
            href = with_query(request.path, sent | {name: meanings.number})
            links.append(Link(f"{name} = {meanings.number:,}", href))
        return links

    # Watch and Play it

    def replay(self, position: Position, hide: str = "") -> str:
        """Of another position under these rules."""
        return self.setup.link(
            Page.WATCH, position, **{**self.manner, "hide": hide or self.form.hide}
        )

    def proof(self, position: Position | None = None) -> str:
        """Why it works, which a hidden result leaves out."""
        return self.setup.link(Page.WATCH, position, speed=self.manner.get("speed")) + "#why"

    def whole_map(self, release: str) -> str:
        """The same for every position, so that a browser draws it once."""
        return self.setup.link(Page.MAP, (1, 1), v=release)

    def match(self, side: str, move: int, hints: bool = False) -> str:
        """From this move of the replay. Even move 0 stays in the link, which leads back to it."""
        return self.to_other_game(
            self.setup, Page.PLAY, move=str(move), side=side, hints=int(hints)
        )

    @property
    def new_numbers(self) -> str:
        return self.to(Page.PLAY, **dict.fromkeys(self.problem.fields), start="new")

    # What people pass on. It holds the game, and not the speed or the spelling of the numbers.

    def shared(self, page: Page = Page.WATCH, **params: int | str) -> str:
        return self.setup.link(page, None, **params)

    def question_picture(self, position: Position | None = None) -> str:
        return self.setup.link(Page.PICTURE, position, quiz=1)

    def shared_set(self, seed: int, **answers: int | str) -> str:
        params = {"seed": seed, **answers, **self.setup.rules}
        return with_query(self.problem.path(Page.QUIZ), params)

    # Quiz and Worksheet

    def work(self, page: Page, seed: int | None = None) -> str:
        """Answers belong to one page of one game, under one set of rules."""
        return with_query(
            self.problem.path(page), Form(self.carried).rules(self.problem), seed=seed
        )

    @property
    def another_question(self) -> str:
        return self.to(Page.QUIZ, hide=None)

    # Code

    def on_the_judge(self, language: str | None = None) -> str:
        return self.to(Page.CODE, **{"language": "other", "in": language})

    def terminal(self, language: str | None = None) -> str:
        """House rules stay behind, since many cases are solved without them."""
        return self.to(Page.BATCH, **dict.fromkeys(self.problem.usual_rules), language=language)
