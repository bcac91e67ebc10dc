"""The parts of the worker that need no runtime, in Node, which starts far sooner than a browser."""

import json
import shutil
import subprocess

import pytest

from tests.tools import require
from webapp.checker.worker import task_of
from webapp.problems import PROBLEMS

AS_A_WORKER = "const self = { postMessage() {} }, addEventListener = () => {};"


@pytest.fixture
def in_worker(client):
    """Calls a JavaScript function with these arguments, inside the worker of a language."""
    require(shutil.which("node"), "node")

    def call(language, function, *arguments, game="coin-game"):
        script = [
            AS_A_WORKER,
            client.get(f"/worker/{language}.js").text,
            f"task = {json.dumps(task_of(PROBLEMS[game]))};",
            f"console.log(JSON.stringify(await ({function})(...{json.dumps(arguments)})));",
        ]
        command = ["node", "--input-type=module"]
        return json.loads(subprocess.check_output(command, input="\n".join(script), text=True))

    return call
