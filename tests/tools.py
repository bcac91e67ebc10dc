"""Finds the outside tools that tests use. Run as a script, it fetches those that are missing."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.request import urlretrieve

import pytest
from playwright.sync_api import sync_playwright

from webapp.checker.runner import EDITOR, PACKAGES
from webapp.settings import CDN_HTMX

CACHE = Path(__file__).parent.parent / ".cache"
HTMX = CACHE / "htmx.min.js"
RUNTIMES = CACHE / "runtimes"  # Laid out as RUNTIME_URL asks.
HEADERS = CACHE / "headers"  # bits/stdc++.h, precompiled. That saves g++ seconds on each program.
VALIDATOR = CACHE / "vnu.jar"
# By a language's extension: its command, and the Debian package that has it.
COMPILERS = {
    "py": ("python3", "python3"),
    "cpp": ("g++", "g++"),
    "c": ("gcc", "gcc"),
    "java": ("javac", "default-jdk-headless"),
    "js": ("node", "nodejs"),
}
# The commands that WebKit needs, and their Debian packages.
WEBKIT = {"WebKitWebDriver": "webkit2gtk-driver", "Xvfb": "xvfb"}
# ESLint 9 still runs on Node 18.
LINTERS = ("eslint@9.39", "@eslint/js@9.39", "globals@17", "prettier@3.10")


def chromium(playwright):
    names = (os.environ.get("CHROMIUM"), "chromium", "chromium-browser", "google-chrome")
    paths = (shutil.which(name) for name in (*names, playwright.chromium.executable_path) if name)
    return next(filter(None, paths), None)


def firefox():
    return shutil.which("firefox-esr") or shutil.which("firefox")


def geckodriver():
    return shutil.which("geckodriver") or shutil.which(CACHE / "geckodriver/bin/geckodriver")


def require(found, what):
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"NOT TESTED: {what} is missing")


def apt_install(package):
    """Whether Debian's package could be installed, which takes root."""
    if not (shutil.which("apt-get") and os.geteuid() == 0):
        return False
    subprocess.run(["apt-get", "update", "-qq"])
    return subprocess.run(["apt-get", "install", "-y", "-qq", package]).returncode == 0


def unpack_from_npm(package, member, target):
    """`member` is a file of the package, or "" for all of it."""
    with TemporaryDirectory(dir=CACHE) as folder:
        packed = subprocess.check_output(
            ["npm", "pack", "--silent", package], cwd=folder, text=True
        )
        subprocess.run(["tar", "-xzf", packed.strip()], cwd=folder, check=True)
        target.parent.mkdir(parents=True, exist_ok=True)
        Path(folder, "package", member).rename(target)


def precompile_headers():
    target = HEADERS / "bits/stdc++.h.gch"
    target.parent.mkdir(parents=True)
    command = ["g++", "-std=c++20", "-x", "c++-header", "-", "-o", target]
    subprocess.run(command, input=b"#include <bits/stdc++.h>", stderr=subprocess.DEVNULL)


def has_runtimes():
    return all((RUNTIMES / package).exists() for package in (EDITOR, *PACKAGES.values()))


def fetch_missing():
    CACHE.mkdir(exist_ok=True)
    with sync_playwright() as playwright:
        if not chromium(playwright) and not apt_install("chromium"):
            subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"])
    has_npm = shutil.which("npm") or apt_install("npm")
    if not HTMX.exists():
        if has_npm:  # The very file that the CDN serves, and within reach of a closed network.
            unpack_from_npm(*CDN_HTMX.split("/npm/")[1].split("/", 1), HTMX)
        else:
            urlretrieve(CDN_HTMX, HTMX)
    if has_npm and not (CACHE / "node_modules/.bin/prettier").exists():
        subprocess.run(["npm", "install", "--silent", "--prefix", CACHE, *LINTERS], check=True)
    if not firefox():
        apt_install("firefox-esr")
    if not geckodriver() and shutil.which("micromamba"):  # Debian has no package of it.
        create = ["micromamba", "create", "--quiet", "--yes", "--prefix", CACHE / "geckodriver"]
        subprocess.run([*create, "--channel", "conda-forge", "geckodriver"])
    for command, package in (*COMPILERS.values(), *WEBKIT.items()):
        if not shutil.which(command):
            apt_install(package)
    if shutil.which("g++") and not HEADERS.exists():
        precompile_headers()
    for package in (EDITOR, *PACKAGES.values()):
        if has_npm and not (RUNTIMES / package).exists():
            unpack_from_npm(package, "", RUNTIMES / package)
    if has_npm and not VALIDATOR.exists():
        unpack_from_npm("vnu-jar@26.10.12", "build/dist/vnu.jar", VALIDATOR)


if __name__ == "__main__":
    fetch_missing()
