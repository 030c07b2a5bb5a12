"""The `crabcade` command's static site."""

import os
import subprocess
import sys

from tests.support.pyodide import require_runtime


def crabcade(*arguments, **settings):
    environment = {k: v for k, v in os.environ.items() if not k.startswith("CRABCADE_")}
    environment |= {f"CRABCADE_{name.upper()}": str(value) for name, value in settings.items()}
    command = [sys.executable, "-m", "crabcade", *map(str, arguments)]
    return subprocess.run(command, env=environment, capture_output=True, text=True, check=False)


def export_site(folder, *arguments, **settings):
    done = crabcade("export", folder, "--runtime", require_runtime(), *arguments, **settings)
    assert done.returncode == 0, done.stderr
    return folder
