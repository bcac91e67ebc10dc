"""The Flask app, put together."""

from hashlib import sha256
from pathlib import Path

from flask import Flask, request
from werkzeug.routing import BaseConverter

from webapp.inputs.lines import MAX_BYTES
from webapp.inputs.mangled import mend_query
from webapp.problems import PROBLEMS
from webapp.problems.problem import Problem
from webapp.serving import files
from webapp.serving.bodies import MOST_FIELDS, forget_body, limit_unsent, read_body
from webapp.serving.headers import add_headers
from webapp.settings import Settings
from webapp.templating import set_up_templates
from webapp.views import errors, site
from webapp.views.code import batch, downloads
from webapp.views.code import routes as code
from webapp.views.play import routes as play
from webapp.views.quiz import routes as quiz
from webapp.views.watch import animation, lesson, sharing
from webapp.views.watch import routes as watch
from webapp.views.worksheet import routes as worksheet

# Two texts at their limit, and the rest of their form.
MAX_REQUEST = 2 * MAX_BYTES + 100_000
VIEWS = (
    site,
    watch,
    lesson,
    sharing,
    animation,
    play,
    code,
    batch,
    downloads,
    quiz,
    worksheet,
    files,
    errors,
)


class ProblemConverter(BaseConverter):
    regex = f"(?:{'|'.join(PROBLEMS)})"

    def to_python(self, value: str) -> Problem:
        return PROBLEMS[value]


def build_app() -> Flask:
    # A wheel carries templates/ and static/ inside the package; a checkout, beside it.
    package = Path(__file__).parent
    root = package if (package / "templates").is_dir() else package.parent
    release = _fingerprint(package, root)

    app = Flask("webapp", root_path=str(root), static_folder=None)
    app.config.update(MAX_CONTENT_LENGTH=MAX_REQUEST, MAX_FORM_MEMORY_SIZE=MAX_REQUEST)
    app.config["MAX_FORM_PARTS"] = MOST_FIELDS
    app.config["RELEASE"] = release
    app.url_map.strict_slashes = False
    app.url_map.converters["game"] = ProblemConverter
    settings = Settings.from_environment()
    app.config["RUNTIME_URL"] = settings.runtime_url
    app.config["PACKAGES_DIR"] = settings.packages_dir
    set_up_templates(app, settings, release)
    app.after_request(limit_unsent)  # Flask calls these last to first, so this sees the gzip.
    add_headers(app, settings, release)
    app.before_request(_mend_link)
    app.before_request(read_body)
    app.teardown_request(forget_body)
    for view in VIEWS:
        app.register_blueprint(view.blueprint)
    return app


def _fingerprint(package: Path, root: Path) -> str:
    """Changes whenever a page, a step or a static file could."""
    files = {*package.rglob("*.py"), *root.glob("templates/**/*.*"), *root.glob("static/**/*.*")}
    files = {path for path in files if not path.name.startswith(".")}  # Such as .DS_Store.
    contents = (path.read_bytes() for path in sorted(files) if path.suffix != ".pyc")
    return sha256(b"".join(contents)).hexdigest()[:10]


def _mend_link() -> None:
    request.query_string = mend_query(request.query_string)
