"""The Flask app, put together."""

from hashlib import sha256
from pathlib import Path

from flask import Flask
from werkzeug.routing import BaseConverter

from webapp.headers import add_headers
from webapp.inputs.lines import MAX_BYTES
from webapp.problems import PROBLEMS
from webapp.problems.problem import Problem
from webapp.settings import Settings
from webapp.templating import set_up_templates
from webapp.views import batch, errors, play, result, sharing, site

# Two texts at their limit, each up to three times as long once URL-encoded.
MAX_REQUEST = 7 * MAX_BYTES


class ProblemConverter(BaseConverter):
    regex = f"(?:{'|'.join(PROBLEMS)})"

    def to_python(self, value: str) -> Problem:
        return PROBLEMS[value]


def build_app() -> Flask:
    # A wheel carries templates/ and static/ inside the package; a checkout, beside it.
    package = Path(__file__).parent
    root = package if (package / "templates").is_dir() else package.parent
    static_files = sorted(path for path in (root / "static").iterdir() if path.is_file())
    static_version = sha256(b"".join(map(Path.read_bytes, static_files))).hexdigest()[:10]

    app = Flask("webapp", root_path=str(root))
    app.config.update(MAX_CONTENT_LENGTH=MAX_REQUEST, MAX_FORM_MEMORY_SIZE=MAX_REQUEST)
    app.url_map.converters["game"] = ProblemConverter
    settings = Settings.from_environment()
    set_up_templates(app, settings, static_version)
    add_headers(app, settings, static_version)
    for view in (site, result, play, batch, sharing, errors):
        app.register_blueprint(view.blueprint)
    return app
