"""Where a view gets its form. The rest of a request is read from that form's text."""

from collections.abc import Collection

from flask import abort, g, redirect, request

from webapp.inputs.form import Form, read_form
from webapp.inputs.meanings import ANY_COUNT
from webapp.paths import with_query
from webapp.problems.problem import Problem


def form_of(
    problem: Problem, unused: Collection[str] = (), limits: tuple[int, int] = ANY_COUNT
) -> Form:
    form = read_form(request.args.to_dict(), problem, unused, limits)
    g.fresh = form.is_live  # A page must not follow its fields with an older release's reply.
    return form


def game_of(problem: Problem) -> Form:
    """For a reply that is no page, and so has no example to show."""
    return read_form(dict.fromkeys(problem.fields, "") | request.args.to_dict(), problem)


def spread_case(form: Form, path: str) -> Form:
    """A whole case in one field redirects to the page at `path`, with both fields filled."""
    if form.case:
        names = form.setup.problem.fields
        counts = dict(zip(names, form.case, strict=True))
        no_paste = {f"{name}_pasted": None for name in names}
        abort(redirect(with_query(path, form.typed, counts, no_paste)))
    return form
