"""Where the judges' Python differs from ours, which is newer."""

import ast
import copy
from typing import Any

DIVIDE = "__divide__"


def as_judge_reads_it(tree: ast.Module, is_python_2: bool) -> ast.Module:
    """Every line keeps its number."""
    imports = (node for node in tree.body if isinstance(node, ast.ImportFrom))
    future = {name.name for node in imports if node.module == "__future__" for name in node.names}
    if "annotations" not in future:
        tree = _EagerAnnotations().visit(tree)
    if is_python_2 and "division" not in future:
        tree = _OldDivision().visit(tree)
    return ast.fix_missing_locations(tree)


def divide(top: Any, bottom: Any) -> Any:
    """Python 2's /."""
    return top // bottom if isinstance(top, int) and isinstance(bottom, int) else top / bottom


class _EagerAnnotations(ast.NodeTransformer):
    """The judges work out an annotation where it stands, so `List` must have been imported."""

    is_in_function = False

    def visit_FunctionDef(self, node: ast.FunctionDef) -> list[ast.stmt]:
        was_in_function, self.is_in_function = self.is_in_function, True
        self.generic_visit(node)
        self.is_in_function = was_in_function
        if getattr(node, "type_params", None):
            return [node]
        arguments = (each for each in ast.walk(node.args) if isinstance(each, ast.arg))
        annotations = [*(each.annotation for each in arguments), node.returns]
        return [*(_statement(each) for each in annotations if each), node]

    def visit_AnnAssign(self, node: ast.AnnAssign) -> list[ast.stmt]:
        return [node] if self.is_in_function else [node, _statement(node.annotation)]


def _statement(annotation: ast.expr) -> ast.stmt:
    """In brackets, so that a string does not become a docstring."""
    in_brackets = ast.copy_location(ast.Tuple([annotation], ast.Load()), annotation)
    return ast.copy_location(ast.Expr(in_brackets), annotation)


class _OldDivision(ast.NodeTransformer):
    def visit_BinOp(self, node: ast.BinOp) -> ast.expr:
        self.generic_visit(node)
        return _division(node, node.left, node.right) if isinstance(node.op, ast.Div) else node

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.stmt:
        self.generic_visit(node)
        if not isinstance(node.op, ast.Div):
            return node
        old_value = copy.copy(node.target)
        old_value.ctx = ast.Load()
        quotient = _division(node, old_value, node.value)
        return ast.copy_location(ast.Assign([node.target], quotient), node)


def _division(place: ast.AST, top: ast.expr, bottom: ast.expr) -> ast.expr:
    return ast.copy_location(ast.Call(ast.Name(DIVIDE, ast.Load()), [top, bottom], []), place)
