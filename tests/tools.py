"""Finds the outside tools that tests use. As a script, it fetches the kinds that it is given."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

from webapp import packages

CACHE = Path(__file__).parent.parent / ".cache"
PACKAGES_DIR = CACHE / "packages"  # Shared with `make offline`.
HEADERS = CACHE / "headers"  # bits/stdc++.h, precompiled. That saves g++ seconds on each program.
VNU = "vnu-jar@26.10.12", "3925f07364f5e5a111cef54a7baefa575b22d05c70f8ced048f0616d4579b7ab"
VALIDATOR = CACHE / VNU[0] / "build/dist/vnu.jar"
# By a language's extension: its command, and the Debian package that has it.
COMPILERS = {
    "py": ("python3", "python3"),
    "cpp": ("g++", "g++"),
    "c": ("gcc", "gcc"),
    "java": ("javac", "default-jdk-headless"),
    "js": ("node", "nodejs"),
}
# The shell has no window to draw, so it opens a tab in far less time.
CHROMIUMS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")


def chromium(playwright):
    names = (os.environ.get("CHROMIUM"), *CHROMIUMS, playwright.chromium.executable_path)
    return next(filter(None, (shutil.which(name) for name in names if name)), None)


def firefox():
    return shutil.which("firefox-esr") or shutil.which("firefox")


def geckodriver():
    return shutil.which("geckodriver") or shutil.which(CACHE / "geckodriver/bin/geckodriver")


def has_packages():
    return all(packages.has_package(package, PACKAGES_DIR) for package in packages.HASHES)


def install(command, package):
    """Gives whether the command is there. Installing Debian's package of it takes root."""
    if shutil.which(command):
        return True
    if not (shutil.which("apt-get") and os.geteuid() == 0):
        print(f"{command} is missing. On Debian, its package is {package}.")
        return False
    print(f"Installing the system package {package}, because {command} is missing.", flush=True)
    subprocess.run(["apt-get", "update", "-qq"])
    # With its recommended packages, a browser would upgrade systemd and add system services.
    apt_install = ["apt-get", "install", "-y", "-qq", "--no-install-recommends"]
    return subprocess.run([*apt_install, package]).returncode == 0


def fetch_chromium():
    with sync_playwright() as playwright:
        if not chromium(playwright) and not install(CHROMIUMS[0], CHROMIUMS[0]):
            subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"])


def fetch_compilers():
    install(*COMPILERS["c"])
    if install(*COMPILERS["cpp"]) and not HEADERS.exists():
        target = HEADERS / "bits/stdc++.h.gch"
        target.parent.mkdir(parents=True)
        command = ["g++", "-std=c++20", "-x", "c++-header", "-", "-o", target]
        subprocess.run(command, input=b"#include <bits/stdc++.h>", stderr=subprocess.DEVNULL)


def fetch_packages():
    if install("npm", "npm"):
        packages.fetch_packages(PACKAGES_DIR)


def fetch_other_browsers():
    if not firefox():
        install("firefox-esr", "firefox-esr")
    if not geckodriver() and shutil.which("micromamba"):  # Debian has no package of it.
        create = ["micromamba", "create", "--quiet", "--yes", "--prefix", CACHE / "geckodriver"]
        subprocess.run([*create, "--channel", "conda-forge", "geckodriver"])
    install("WebKitWebDriver", "webkit2gtk-driver")
    install("Xvfb", "xvfb")


def fetch_java():
    install(*COMPILERS["java"])
    if install("npm", "npm"):
        packages.fetch_package(*VNU, CACHE)


FETCHERS = {
    "chromium": fetch_chromium,
    "compilers": fetch_compilers,
    "packages": fetch_packages,
    "other-browsers": fetch_other_browsers,
    "java": fetch_java,
}

if __name__ == "__main__":
    CACHE.mkdir(exist_ok=True)
    for kind in sys.argv[1:]:
        FETCHERS[kind]()
