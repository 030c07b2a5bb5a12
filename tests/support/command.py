"""The real `crabcade` command, in a process of its own."""

import os
import subprocess
import sys


def crabcade(*arguments, **settings):
    """Keyword arguments are `CRABCADE_*` variables."""
    environment = {k: v for k, v in os.environ.items() if not k.startswith("CRABCADE_")}
    environment |= {f"CRABCADE_{k.upper()}": str(v) for k, v in settings.items()}
    command = [sys.executable, "-m", "crabcade", *map(str, arguments)]
    return subprocess.run(command, env=environment, capture_output=True, text=True, check=False)


def failure(*arguments, **settings):
    """The one line that a failing command must print, and nothing else."""
    result = crabcade(*arguments, **settings)
    assert (result.returncode, result.stdout) == (1, "")
    (line,) = result.stderr.splitlines()
    return line
