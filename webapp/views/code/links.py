"""The links between the pages of Code."""

from webapp.inputs.form import Form
from webapp.paths import Page
from webapp.problems.setup import Setup
from webapp.views.links import Links


class CodeLinks(Links):
    def __init__(self, form: Form) -> None:
        super().__init__(form, Page.CODE)
        # They pass house rules on, but their own games have none.
        self.setup = Setup(self.problem, self.problem.showcase)

    def on_the_judge(self, language: str | None = None) -> str:
        return self.to(Page.CODE, **{"language": "other", "in": language})

    def terminal(self, language: str | None = None) -> str:
        """House rules stay behind, since many cases are solved without them."""
        return self.to(Page.BATCH, **dict.fromkeys(self.problem.rule_names), language=language)
