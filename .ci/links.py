"""Fail if a page of the built site links to a file or an anchor that the site lacks."""

import sys
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote, urlsplit


class Page(HTMLParser):
    def __init__(self, path: Path) -> None:
        super().__init__()
        self.anchors: set[str] = {""}
        self.links: set[str] = set()
        self.sections: list[str] = []
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        for name, value in attrs:
            if value and name == "id":
                self.anchors.add(value)
                self.sections += [value] * (tag == "section")
            elif value and (tag, name) in {("a", "href"), ("img", "src")}:
                self.links.add(value)


def dead_links(site: Path) -> list[str]:
    pages = {path: Page(path) for path in site.rglob("*.html")}
    dead = [] if pages else [f"{site} has no pages"]
    for path, page in pages.items():
        for link in page.links:
            url = urlsplit(link)
            if url.scheme or url.netloc:
                continue
            folder = site if url.path.startswith("/") else path.parent
            target = (folder / unquote(url.path).lstrip("/")).resolve() if url.path else path
            lacks_anchor = target in pages and unquote(url.fragment) not in pages[target].anchors
            if not target.exists() or lacks_anchor:
                dead.append(f"{path.relative_to(site)}: {link}")
    return sorted(dead)


if __name__ == "__main__":
    sys.exit("\n".join(dead_links(Path(sys.argv[1]).resolve())) or None)
