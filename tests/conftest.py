import pytest
from hypothesis import settings

from tests.support import Page
from webapp import create_app

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def client():
    return create_app().test_client()


@pytest.fixture(scope="session")
def get(client):
    return lambda link, **options: Page(client.get(link, **options))
