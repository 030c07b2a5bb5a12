"""The `crabcade` command's static site."""

from tests.support.command import crabcade
from tests.support.pyodide import require_runtime


def export_site(folder, *arguments, **settings):
    done = crabcade("export", folder, "--runtime", require_runtime(), *arguments, **settings)
    assert done.returncode == 0, done.stderr
    return folder
