"""Programs that some tests need. A missing one skips them; under CI a skip is a failure."""

import os
import shutil
import socket
import time
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent.parent


def require_program(names, how_to_get, extra_folders=()):
    """The path of the first of these programs that is installed."""
    folders = os.pathsep.join([os.environ["PATH"], "/usr/sbin", *map(str, extra_folders)])
    for name in [names] if isinstance(names, str) else names:
        if path := shutil.which(name, path=folders):
            return path
    pytest.skip(f"needs {how_to_get}")


def require_node_package(name):
    require_program("node", "Node: apt install nodejs npm")
    folder = ROOT / "node_modules" / name
    if not folder.is_dir():
        pytest.skip(f"needs the npm package {name}: npm install")
    return folder


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def wait_until(condition, timeout_s=60):
    """For what another process does in its own time. Returns the condition's first true value."""
    deadline = time.monotonic() + timeout_s
    while not (value := condition()):
        assert time.monotonic() < deadline, f"waited {timeout_s} s in vain"
        time.sleep(0.05)
    return value
