"""The script that runs a learner's code in their browser, and what it is told of a game."""

import json
from pathlib import Path

from flask import current_app

from webapp.checker.judge import JUDGE
from webapp.checker.runner import LIMITS, PACKAGES, Runtime
from webapp.problems.problem import Problem


def task_of(problem: Problem) -> dict[str, object]:
    """The page sends this to the worker with each request."""
    return {"isMethod": problem.has_driver, "methods": problem.methods, "numbers": problem.numbers}


def worker_script(runtime: Runtime, runtime_url: str) -> str:
    """The scripts that all languages share, and then this one's. Its other files become text."""
    shared = Path(current_app.root_path, "static/runner/worker")
    own = sorted(path for path in (shared / runtime.folder).iterdir() if path.is_file())
    constants = {
        "EXTENSION": runtime.extension,
        "PACKAGES": _package_urls(runtime_url),
        "LIMITS": LIMITS._asdict() | {"search_seconds": runtime.search_seconds},
        "JUDGE": JUDGE,
        "FILES": {path.name: path.read_text("utf-8") for path in own if path.suffix != ".js"},
    }
    scripts = [path for path in (*sorted(shared.iterdir()), *own) if path.suffix == ".js"]
    head = [f"const {name} = {json.dumps(value)};" for name, value in constants.items()]
    return "\n".join([*head, *(path.read_text("utf-8") for path in scripts)])


def worker_policy(runtime_url: str) -> str:
    """A worker takes its policy from its own response. This one can reach only the packages."""
    packages = " ".join(_package_urls(runtime_url).values())
    return f"default-src 'none'; script-src {packages} 'unsafe-eval'; connect-src {packages}"


def _package_urls(runtime_url: str) -> dict[str, str]:
    return {name: f"{runtime_url}/{package}/" for name, package in PACKAGES.items()}
