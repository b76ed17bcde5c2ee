"""Link a wheel's declared dependencies, and nothing else, from this environment into an empty one.

Usage: python link_dependencies.py WHEEL ENVIRONMENT
"""

import sys
import sysconfig
from importlib.metadata import Distribution, distributions
from pathlib import Path

from packaging.requirements import Requirement


def find_dependencies(root: Distribution) -> list[Distribution]:
    "The installed distributions that `root` requires without extras, directly or not."
    pending, found = [(root, "")], {}
    while pending:
        distribution, extra = pending.pop()
        for requirement in map(Requirement, distribution.requires or []):
            if requirement.marker and not requirement.marker.evaluate({"extra": extra}):
                continue
            dependency = Distribution.from_name(requirement.name)
            for dependency_extra in ("", *requirement.extras):
                if (key := (dependency.name, dependency_extra)) not in found:
                    found[key] = dependency
                    pending.append((dependency, dependency_extra))
    return list(found.values())


wheel, environment = sys.argv[1:]
(package,) = distributions(path=[wheel])
source = Path(sysconfig.get_path("purelib"))
target = Path(sysconfig.get_path("purelib", "venv", {"base": environment}))
entries = {file.parts[0] for dependency in find_dependencies(package) for file in dependency.files}
for entry in entries - {"..", "__pycache__"}:
    (target / entry).symlink_to(source / entry)
Path(environment, "share").symlink_to(Path(sys.prefix, "share"))  # nbconvert's templates and the kernel spec
