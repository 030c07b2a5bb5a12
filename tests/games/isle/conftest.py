import pytest

from tests.games.isle.folders import Folder


@pytest.fixture
def folder(tmp_path):
    return Folder(tmp_path)
