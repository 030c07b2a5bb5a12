"""Builds a wheel from a folder and installs it somewhere else, with no network."""

import subprocess
import sys


def install_wheel(project, target):
    pip = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
    options = ["--no-deps", "--no-index", "--no-build-isolation", "--target", target]
    subprocess.run([*pip, "install", *options, project], check=True, capture_output=True)
    return target
