"""Copy the README and the manual beside the notebooks, and update the links. Quarto runs this in its copy of `nbs/`."""

import os
import re
import shutil
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
NOTEBOOKS = ROOT / "nbs"
# Each Markdown page's path on the site.
PAGES = {page: page.relative_to(ROOT) for page in [ROOT / "CHANGELOG.md", *ROOT.glob("docs/*.md")]}
PAGES |= {ROOT / "README.md": Path("overview.md"), ROOT / "aspect_analogy/models/README.md": Path("docs/model_card.md")}
RELATIVE_LINK = re.compile(r"(?<=\]\()[\w./-]+(?=[#)])")


def get_site_path(path: Path) -> Path:
    "Map a file of the repository to its path on the site, whose root is `nbs/`."
    return PAGES.get(path) or path.relative_to(NOTEBOOKS if path.is_relative_to(NOTEBOOKS) else ROOT)


def rewrite_links(text: str, source: Path) -> str:
    "Rewrite the relative links in `text`, the content of the repository's file `source`, for the site."

    def rewrite_link(match: re.Match[str]) -> str:
        target = (source.parent / match[0]).resolve()
        if not target.is_relative_to(ROOT) or not target.is_file():  # code such as `functions[0](x)`
            return match[0]
        return Path(os.path.relpath(get_site_path(target), get_site_path(source).parent)).as_posix()

    return RELATIVE_LINK.sub(rewrite_link, text)


shutil.copytree(ROOT / "docs", "docs", dirs_exist_ok=True, ignore=shutil.ignore_patterns("*.py", "*.md"))
for source, target in PAGES.items():
    text = rewrite_links(source.read_text(encoding="utf-8"), source)
    target.write_text(text, encoding="utf-8")
for notebook in Path().rglob("*.ipynb"):
    text = rewrite_links(notebook.read_text(encoding="utf-8"), NOTEBOOKS / notebook)
    notebook.write_text(text, encoding="utf-8")
