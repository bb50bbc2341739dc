"""Airflow 3.1 runs on Python 3.13 at most. A file that only this interpreter, 3.14, accepts must fail here too."""

import ast
import importlib
from types import CodeType

_BLOCKS = ("body", "orelse", "finalbody", "handlers", "cases")
_NEWER_NAMES = {
    "fnmatch": "filterfalse",
    "heapq": "heapify_max heappop_max heappush_max heappushpop_max heapreplace_max",
    "operator": "is_none is_not_none",
    "pathlib:Path": "copy copy_into move move_into",
    "uuid": "MAX NIL uuid6 uuid7 uuid8",
}


def remove_newer_names() -> None:
    for place, names in _NEWER_NAMES.items():
        module_name, _, class_name = place.partition(":")
        module, removed = importlib.import_module(module_name), names.split()
        for name in removed:
            delattr(getattr(module, class_name) if class_name else module, name)
        if exported := vars(module).get("__all__"):
            vars(module)["__all__"] = [name for name in exported if name not in removed]


def compile_module(source: str, file_name: str) -> CodeType:
    tree = ast.parse(source, file_name, feature_version=(3, 13))
    futures = [node for node in tree.body if isinstance(node, ast.ImportFrom) and node.module == "__future__"]
    if not any(alias.name == "annotations" for node in futures for alias in node.names):
        _evaluate_annotations(tree, in_function=False)
    return compile(tree, file_name, "exec", dont_inherit=True, optimize=0)


def _evaluate_annotations(node: ast.AST, *, in_function: bool) -> None:
    """Python 3.14 puts this off, so that `-> List[str]` with no import of `List` would go unnoticed."""
    if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
        in_function = not isinstance(node, ast.ClassDef)
    for name in _BLOCKS:
        block: list[ast.AST] = []
        for statement in getattr(node, name, ()):
            _evaluate_annotations(statement, in_function=in_function)
            if annotations := _annotations(statement, in_function=in_function):
                values = ast.copy_location(ast.Tuple(annotations, ast.Load()), statement)
                block.append(ast.copy_location(ast.Expr(values), statement))
            block.append(statement)
        if block:
            setattr(node, name, block)


def _annotations(statement: ast.AST, *, in_function: bool) -> list[ast.expr]:
    if isinstance(statement, ast.AnnAssign):
        return [] if in_function else [statement.annotation]
    if not isinstance(statement, ast.FunctionDef | ast.AsyncFunctionDef) or statement.type_params:
        return []
    signature = statement.args
    parameters = [*signature.posonlyargs, *signature.args, signature.vararg, *signature.kwonlyargs, signature.kwarg]
    found = [*(parameter and parameter.annotation for parameter in parameters), statement.returns]
    return [annotation for annotation in found if annotation]
