"""The header's links, and those that several tabs have. A tab's own links stand in its folder."""

from collections.abc import Sequence
from typing import NamedTuple

from webapp.inputs.form import Form
from webapp.paths import Page, with_query
from webapp.problems import PROBLEMS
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
        form: Form,
        here: Page | None = None,  # The tab that we are on, if this is a page of one game.
        move: int = 0,  # It goes along between Watch and Play it.
        is_secret: bool = False,  # Watch would give away a game that is still being played.
        others: Sequence[Form] = (),  # On a page of all the games, those of the other games.
    ) -> None:
        self.form, self.setup, self.problem = form, form.setup, form.setup.problem
        self.here, self.move, self.is_secret = here, move, is_secret
        self.forms = {each.setup.problem: each for each in (form, *others)}

    def to(self, page: Page, **more: object) -> str:
        """A page of this game, with all that is kept."""
        return with_query(self.problem.path(page), self.form.kept, more)

    def to_game(self, setup: Setup, page: Page = Page.WATCH, **more: object) -> str:
        return with_query(setup.problem.path(page), setup.params, self.form.viewing, more)

    # The header

    def to_site(self, path: str, **more: object) -> str:
        return with_query(path, *(form.kept for form in self.forms.values()), more)

    @property
    def games(self) -> list[Link]:
        return [self._game(problem) for problem in PROBLEMS.values()]

    def _game(self, problem: Problem) -> Link:
        """A game's page gives its two numbers to the other game."""
        form = self.forms.get(problem, self.form)
        counts = dict(zip(problem.fields, form.counts.values(), strict=False))
        rules = form.setup.rules if problem in self.forms else {}
        href = with_query(problem.path(), counts, rules, form.viewing, form=1 if counts else None)
        return Link(problem.name, href, is_here=self.here is not None and problem == self.problem)

    @property
    def tabs(self) -> list[Link]:
        return [self.tab(page) for page in _TABS]

    def tab(self, page: Page) -> Link:
        move = None if page == self.here else self.move or None
        if page == Page.WATCH:
            href = self.to(page, hide=self.form.hide or (1 if self.is_secret else None), move=move)
        elif page == Page.PLAY:
            href = self.to(page, start=1, move=move)
        elif page == self.here and page != Page.CODE and not self.is_secret:
            href = "#"  # With no script, a new page would lose the answers.
        elif page == Page.QUIZ:
            href = self.to(page, seed="new") + "#any"  # work.js then returns to a set in hand.
        else:
            href = self.to(page)
        element = None if self.here is None else f"to-{page.name.lower()}"
        return Link(_TABS[page], href, element, page == self.here)

    # The form

    def form_page(self, **more: object) -> str:
        """The page of this tab that shows the numbers, and no result."""
        return self.to(self.here or Page.WATCH, **_TO_THE_FORM[self.here or Page.WATCH], **more)

    def under_the_judges_rules(self, is_form: bool) -> str:
        no_rules = dict.fromkeys(self.problem.rule_names)
        return self.form_page(**no_rules) if is_form else self.to(Page.WATCH, **no_rules)

    def preset(self, preset: Preset) -> str:
        setup = Setup(self.problem, preset.position, preset.rules)
        if self.here == Page.PLAY:
            return self.to_game(setup, Page.PLAY, start=1)
        return self.to_game(setup)

    def meanings(self, name: str) -> list[Link]:
        """For a field that is not just one number: this page again, with each thing it may mean."""
        if name not in self.form.errors:
            return []
        meanings, links = self.form.meanings[name], []
        path = "/" if self.here is None else self.problem.path(self.here)
        sent = {**self.form.typed, **dict.fromkeys(["live", "card", f"{name}_pasted"])}
        if meanings.is_for_many:
            cases = self.problem.judge_input(tuple(meanings.cases)) if meanings.cases else None
            href = with_query(self.problem.path(Page.BATCH), cases=cases)
            links.append(Link("Solve many cases", href if cases else f"{href}#cases"))
        elif meanings.cases:
            counts = dict(zip(self.problem.fields, meanings.cases[0], strict=True))
            words = ", ".join(f"{field} = {count}" for field, count in counts.items())
            links.append(Link(words, with_query(path, sent, counts)))
        if meanings.number is not None:
            href = with_query(path, sent, {name: meanings.number})
            links.append(Link(f"{name} = {meanings.number:,}", href))
        return links

    # To a replay, or from one

    def replay(self, position: Position, hide: str | None = None) -> str:
        """Of another position under these rules."""
        return self.to_game(self.setup.at(position), hide=hide or self.form.hide)

    def proof(self, position: Position | None = None) -> str:
        """Why it works, which a hidden result leaves out."""
        return self.to_game(self.setup.at(position), hide=None) + "#why"

    def match(self, side: str, move: int, hints: bool = False) -> str:
        """From this move of the replay. Even move 0 stays in the link, which leads back to it."""
        return self.to_game(self.setup, Page.PLAY, move=move, side=side, hints=1 if hints else None)

    # What people pass on. It holds the game, and not the speed or the spelling of the numbers.

    def shared(self, page: Page = Page.WATCH, move: int = 0, **more: object) -> str:
        return with_query(self.problem.path(page), self.setup.params, more, move=move or None)

    def question_picture(self, position: Position | None = None) -> str:
        return with_query(self.problem.path(Page.PICTURE), self.setup.at(position).params, quiz=1)

    def of_rules(self, page: Page, **more: object) -> str:
        """For a page that takes the house rules, and no position."""
        return with_query(self.problem.path(page), more, self.setup.rules)
