import shutil
import subprocess
from types import SimpleNamespace

import pytest
from hypothesis import settings

from tests.servers import ENVIRONMENT
from tests.support import Page, require
from tests.tools import COMPILERS, HEADERS
from webapp import create_app

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def client():
    return create_app().test_client()


@pytest.fixture(scope="session")
def get(client):
    return lambda link, **options: Page(client.get(link, **options))


@pytest.fixture
def terminal(client, get, tmp_path):
    """Follows the terminal page to the letter, and gives the output and the report on it."""

    def run(slug, extension, code):
        require(shutil.which(COMPILERS[extension][0]), COMPILERS[extension][0])
        driver = client.get(f"/{slug}/driver.{extension}")
        if driver.status_code == 200:
            code = driver.text.replace("YOUR CODE HERE", code)
        (tmp_path / f"Main.{extension}").write_text(code)
        (tmp_path / "full-set.txt").write_bytes(client.get(f"/{slug}/full-set.txt").data)
        command = get(f"/{slug}/batch").select_one(f"[data-command={extension}]").text
        quicker = ENVIRONMENT | {"CPLUS_INCLUDE_PATH": str(HEADERS)}
        subprocess.run(command, shell=True, cwd=tmp_path, env=quicker, capture_output=True)
        output = (tmp_path / "out.txt").read_text()
        form = {"set": "full", "answers": output, "language": extension}
        return SimpleNamespace(output=output, page=Page(client.post(f"/{slug}/batch", data=form)))

    return run
