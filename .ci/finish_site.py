"""Quarto runs this after it has built the site, to mend what it has no setting for."""

import json
import os
import re
import shutil
from html import unescape
from pathlib import Path

NOTEBOOKS = Path(__file__).resolve().parents[1] / "nbs"

# Quarto loads these from other hosts on any page with a data frame. Only widgets need them.
WIDGET_SCRIPTS = re.compile(
    r'<script src="https://[^"]*/(?:require|jquery)\.min\.js"[^>]*></script>'
    r"|<script [^>]*>define\('jquery'.*?</script>"
)
LINK_TO_NOTEBOOK = re.compile(r'href="(?!\w+:)([^"#]+\.ipynb)[^"]*"')
ENTRY = re.compile(
    r'<section id="([^"]+)"[^>]*>\s*<h[234][^>]*>(.*?)</h[234]>(.*?)(?=<section|</main)', re.S
)
NAME = re.compile(r"[A-Za-z][\w.-]*=?")


def with_downloads(html: str, page: Path, site: Path) -> str:
    "Offer the page's own notebook, and any that it links to and that has no page."

    def download(notebook: Path) -> str:
        copy = site / "notebooks" / notebook.relative_to(site)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(NOTEBOOKS / notebook.relative_to(site), copy)
        return f'href="{Path(os.path.relpath(copy, page.parent)).as_posix()}" download'

    html = LINK_TO_NOTEBOOK.sub(lambda link: download((page.parent / link[1]).resolve()), html)
    # nbdev drops the number that orders a notebook from its page's name.
    siblings = (NOTEBOOKS / page.parent.relative_to(site)).glob("*.ipynb")
    (name,) = (path.name for path in siblings if re.sub(r"^\d+_", "", path.stem) == page.stem)
    own = f'<a class="notebook" {download(page.with_name(name))}>Download this notebook</a>'
    end_of_title = html.index("</header>", html.index('id="title-block-header"'))
    return html[:end_of_title] + own + html[end_of_title:]


def plain(html: str) -> str:
    return " ".join(unescape(re.sub(r"<[^>]+>", "", html)).split())


def reference_entries(site: Path) -> list[dict[str, str]]:
    "A search entry for each name that heads a part of the reference. Quarto indexes none of them."
    entries = []
    for page in sorted(site.glob("reference/*.html")):
        for anchor, heading, body in ENTRY.findall(page.read_text(encoding="utf-8")):
            # Without a query of its own, an entry would be folded under its page's.
            href = f"reference/{page.name}?entry={anchor}#{anchor}"
            text = plain(re.sub(r"<pre.*?</pre>", "", body, count=1, flags=re.S))
            names = plain(heading).split(", ")
            if all(map(NAME.fullmatch, names)):
                # An exact match of both title and section outranks any other.
                entries += [
                    {"objectID": href + name, "href": href, "title": name, "section": name}
                    | {"text": text, "crumbs": ["Reference"]}
                    for name in names
                ]
    return entries


def main() -> None:
    site = Path(os.environ["QUARTO_PROJECT_OUTPUT_DIR"]).resolve()
    written = [
        Path(name).resolve() for name in os.environ["QUARTO_PROJECT_OUTPUT_FILES"].splitlines()
    ]
    pages = [path for path in written if path.suffix == ".html"]
    if not pages:  # Only the README was made
        return
    for page in pages:
        html = WIDGET_SCRIPTS.sub("", page.read_text(encoding="utf-8"))
        page.write_text(with_downloads(html, page, site), encoding="utf-8")
    index = site / "search.json"
    entries = [e for e in json.loads(index.read_text(encoding="utf-8")) if "?" not in e["href"]]
    index.write_text(json.dumps(reference_entries(site) + entries), encoding="utf-8")


if __name__ == "__main__":
    main()
