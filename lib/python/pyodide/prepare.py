"""Does the work that would litter the snapshot's heap, in an interpreter of its own. `build.ts` runs this first.

Each file in `/source` gets its bytecode beside it.
"""

import ast
import importlib
import json
import marshal
from pathlib import Path


def is_dispatched(function: ast.FunctionDef | ast.AsyncFunctionDef) -> bool:
    """`singledispatch` reads the annotations of what it registers."""
    return any(isinstance(one, ast.Attribute) and one.attr == "register" for one in function.decorator_list)


def lean_tree(source: bytes) -> ast.Module:
    """Without docstrings or annotations of functions, for each of which Python would make a second function."""
    tree = ast.parse(source, optimize=2)
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef) and not is_dispatched(node):
            node.returns = None
            for part in ast.walk(node.args):
                if isinstance(part, ast.arg):
                    part.annotation = None
    return tree


plan = json.loads(Path("/plan.json").read_text())
sources: dict[str, str] = {}
for path in sorted(Path("/source").rglob("*.py")):
    file, tree = str(path.relative_to("/source")), lean_tree(path.read_bytes())
    # Under a name that `linecache` will not look for.
    Path(f"{path}c").write_bytes(marshal.dumps(compile(tree, f"<{file}>", "exec", optimize=2)))
    if file in plan["library"]:
        sources[file] = ast.unparse(tree)

names = {name: value for codec in plan["codecs"] for name, value in vars(importlib.import_module(codec)).items()}
# The small map of pairs is laid out differently from the rest.
maps = [id(value) for name, value in names.items() if name.startswith("__map_") and not name.endswith("_pair")]
Path("/made.json").write_text(json.dumps({"sources": sources, "maps": maps}))
