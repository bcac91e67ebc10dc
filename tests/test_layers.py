"""Imports in webapp/ point down. docs/architecture.md describes the layers."""

import ast
from pathlib import Path

import pytest

import webapp

LAYERS = [
    *("paths", "simulation", "phrases", "problems", "inputs", "drawing", "checker"),
    *("packages", "settings", "serving", "views", "templating", "app"),
    *("server", "classroom", "command", "__init__"),
]
ROOT = Path(webapp.__file__).parent
MODULES = sorted(path.relative_to(ROOT) for path in ROOT.rglob("*.py"))


def imported_by(module):
    for node in ast.walk(ast.parse((ROOT / module).read_text(encoding="utf-8"))):
        if isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{each.name}" for each in node.names)
        elif isinstance(node, ast.Import):
            yield from (each.name for each in node.names)


@pytest.mark.parametrize("module", MODULES, ids=str)
def test_no_module_imports_from_a_layer_above_it(module):
    own = LAYERS.index(module.parts[0].removesuffix(".py"))
    imported = [name.split(".") for name in imported_by(module)]
    assert [each for each in imported if each[0] == "webapp" and LAYERS.index(each[1]) > own] == []
