"""Check the installed package's files, and that its environment satisfies every import, including deferred ones."""

import ast
import json
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path

OPTIONAL_PACKAGES = {"distributed"}  # from the `cluster` extra
DEVELOPMENT_MODULES = ["aspect_analogy.testing", "nbdev", "fastcore", "mypy", "lightgbm"]
DATA_FILES = [
    "py.typed",
    "experiments/run.ipynb",
    "experiments/group.ipynb",
    "grids/table1.yaml",
    "models/correspondence/model.json",
    "models/correspondence/tensors.safetensors",
    "models/viewpoint/model.json",
    "models/viewpoint/tensors.safetensors",
]


def iterate_imports(path: Path) -> Iterator[str]:
    "Yield the absolute module names that a module or a notebook imports, at any depth."
    source = path.read_text(encoding="utf-8")
    if path.suffix == ".ipynb":
        cells = json.loads(source)["cells"]
        source = "\n".join("".join(cell["source"]) for cell in cells if cell["cell_type"] == "code")
    for node in ast.walk(ast.parse(source, path)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module


def is_installed(module: str) -> bool:
    "Whether `module` is a file of the package, or else its top-level package exists. Nothing is imported."
    top_level, *parts = module.split(".")
    if top_level != package.name:
        return find_spec(top_level) is not None
    path = package.joinpath(*parts)
    return (path / "__init__.py").is_file() or path.with_suffix(".py").is_file()


package = Path(find_spec("aspect_analogy").origin).parent
errors = [f"The wheel lacks {name}." for name in DATA_FILES if not (package / name).is_file()]
errors += [f"{module} is installed with the wheel." for module in DEVELOPMENT_MODULES if is_installed(module)]
errors += [
    f"{path.relative_to(package)} imports {module}, which neither the wheel nor its dependencies provide."
    for path in sorted([*package.rglob("*.py"), *package.rglob("*.ipynb")])
    for module in sorted(set(iterate_imports(path)))
    if module.partition(".")[0] not in OPTIONAL_PACKAGES and not is_installed(module)
]
raise SystemExit("\n".join(errors) or 0)
