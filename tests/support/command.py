"""The real `crabcade` command, in a process of its own."""

import os
import subprocess
import sys


def crabcade(*arguments, **environment):
    return subprocess.run(
        [sys.executable, "-m", "crabcade", *map(str, arguments)],
        env=os.environ | environment,
        capture_output=True,
        text=True,
        check=False,
    )


def failure(*arguments, **environment):
    """The one line that a failing command must print, and nothing else."""
    result = crabcade(*arguments, **environment)
    assert (result.returncode, result.stdout) == (1, "")
    (line,) = result.stderr.splitlines()
    return line
