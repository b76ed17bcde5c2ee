"""Package metadata lives in settings.ini, which nbdev reads too."""

from configparser import ConfigParser
from pathlib import Path

from setuptools import find_packages, setup

config = ConfigParser()
config.read("settings.ini", encoding="utf-8")
settings = config["DEFAULT"]

setup(
    name=settings["lib_name"],
    version=settings["version"],
    description=settings["description"],
    long_description=Path("README.md").read_text(encoding="utf-8"),
    long_description_content_type="text/markdown",
    keywords=settings["keywords"],
    author=settings["author"],
    license="Apache-2.0",
    python_requires=f">={settings['min_python']}",
    packages=find_packages(include=["aspect_analogy*"], exclude=["aspect_analogy.testing"]),
    package_data={"aspect_analogy": ["py.typed", "experiments/*", "grids/*", "models/*", "models/*/*"]},
    install_requires=settings["requirements"].split(),
    extras_require={
        extra: settings[f"{extra}_requirements"].split() for extra in ("gpu", "cluster", "bench", "lab", "dev")
    },
    entry_points={"console_scripts": settings["console_scripts"].split()},
)
