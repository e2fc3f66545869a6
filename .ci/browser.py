"""Read every page of the built site in Chromium, at a phone's width and at a desktop's.

    python .ci/browser.py _docs [PAGE...]

The site is served on the loopback interface. A request to any other host is blocked, and counted.
"""

import re
import shutil
import sys
import threading
from collections import defaultdict
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urljoin, urlsplit

from links import Page as ParsedPage
from playwright.sync_api import Page, Route, TimeoutError, sync_playwright

import hdaot
from hdaot import baselines, datasets, experiments, plot

SCREENS = {"phone": {"width": 390, "height": 844}, "desktop": {"width": 1366, "height": 768}}
SEARCH_PATIENCE = 10_000  # ms; a search takes a fraction of a second on an idle machine
# Without these, Chromium calls its makers' hosts of its own accord.
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]

CONTENT = """() => [
  ...[...document.querySelectorAll("main img")]
    .filter(image => !image.alt.trim())
    .map(image => `no alt text on ${image.getAttribute("src").split("/").pop()}`),
  ...(document.querySelector("a.notebook[download]") ? [] : ["no notebook to download"]),
]"""

LAYOUT = """() => {
  const faults = [], root = document.documentElement;
  const start = element => element.textContent.trim().replace(/\\s+/g, " ").slice(0, 40);
  if (root.scrollWidth > root.clientWidth) {
    faults.push(`scrolls sideways by ${root.scrollWidth - root.clientWidth} px`);
  }
  for (const math of document.querySelectorAll("main math[display=block]")) {
    const width = math.getBoundingClientRect().width;
    math.style.width = "max-content";
    if (math.getBoundingClientRect().width > width + 1) faults.push(`squeezes "${start(math)}"`);
    math.style.width = "";
  }
  for (const table of document.querySelectorAll("main table")) {
    table.scrollLeft = table.scrollWidth;
    const box = table.getBoundingClientRect();
    const cell = table.querySelector("tbody tr > *").getBoundingClientRect();
    if (table.scrollLeft && (cell.left < box.left - 1 || cell.width > 0.7 * box.width)) {
      faults.push(`the first column is lost, or hides the rest, in "${start(table)}"`);
    }
    table.scrollLeft = 0;
  }
  return faults;
}"""

# The top bar slides away and back as the reader scrolls, so its full height counts.
ANCHORS = """async anchors => {
  const faults = [], frame = () => new Promise(requestAnimationFrame);
  for (const anchor of anchors) {
    location.hash = anchor;
    await frame();
    await frame();
    const top = document.getElementById(anchor).getBoundingClientRect().top;
    const bar = document.querySelector("#quarto-header").offsetHeight;
    if (top < bar - 1 || top > innerHeight - 20) faults.push(`#${anchor} lands out of view`);
  }
  return faults;
}"""


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *arguments: object) -> None:
        pass


def linked_anchors(site: Path) -> dict[str, list[str]]:
    "For each page, the anchors in it that other pages link to, and then its last heading."
    anchors = defaultdict(list)
    pages = {path.relative_to(site).as_posix(): ParsedPage(path) for path in site.rglob("*.html")}
    for name, page in pages.items():
        for link in sorted(page.links):
            url = urlsplit(urljoin(name, link))
            if url.path != name and url.path in pages and url.fragment:
                anchors[url.path].append(unquote(url.fragment))
    return {
        name: [*dict.fromkeys(anchors[name] + page.sections[-1:])] for name, page in pages.items()
    }


def page_faults(tab: Page, address: str, anchors: list[str]) -> list[str]:
    # The first anchor is reached as from another page, and the rest as from within this one.
    tab.goto(address + "".join(f"#{anchor}" for anchor in anchors[:1]))
    faults = tab.evaluate(CONTENT)
    screens = sorted(SCREENS, key=lambda screen: SCREENS[screen] != tab.viewport_size)
    for screen in screens:
        tab.set_viewport_size(SCREENS[screen])
        found = tab.evaluate(ANCHORS, anchors) + tab.evaluate(LAYOUT)
        faults += [f"on a {screen}: {fault}" for fault in found]
        tab.evaluate("location.hash = ''")
    return faults


def search_faults(tab: Page, origin: str) -> list[str]:
    "A search for a public name must find its reference entry first."
    tab.set_viewport_size(SCREENS["desktop"])
    tab.goto(f"{origin}/index.html")
    tab.locator("#quarto-search button").click()
    faults = []
    for package in (hdaot, baselines, datasets, experiments, plot):
        for name in package.__all__:
            tab.locator(".aa-Input").fill(name)
            hits = tab.locator(f'.aa-Item a[href*="q={name}#"], .aa-Item a[href$="q={name}"]')
            try:
                href = hits.first.get_attribute("href", timeout=SEARCH_PATIENCE)
            except TimeoutError:
                href = "nothing"
            if "reference/" not in href or name.lower() not in href.partition("#")[2]:
                faults.append(f"{name} finds {href} first")
    return faults


def main(site: Path, chosen: list[str]) -> int:
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if chromium is None:
        sys.exit("This check needs chromium on PATH.")
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=site))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    origin, events, outside = f"http://127.0.0.1:{server.server_port}", [], []

    def block(route: Route) -> None:
        outside.append(route.request.url)
        events.append(f"asks for {route.request.url}")
        route.abort()

    anchors = linked_anchors(site)
    with server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=QUIET)
        tab = browser.new_page(viewport=SCREENS["phone"], reduced_motion="reduce")
        tab.route(re.compile(f"^(?!{re.escape(origin)}/)"), block)
        tab.on("pageerror", lambda error: events.append(f"throws {error.message}"))
        tab.on("console", lambda line: line.type == "error" and events.append(f"logs {line.text}"))
        checks = {
            name: partial(page_faults, tab, f"{origin}/{name}", anchors[name])
            for name in sorted(anchors)
        }
        checks["search"] = partial(search_faults, tab, origin)
        failed = 0
        for name in chosen or checks:
            faults = checks[name]() + events
            events.clear()
            failed += bool(faults)
            for fault in faults:
                print(f"{name}: {fault}", flush=True)
        browser.close()
        server.shutdown()
    print(f"{len(outside)} requests to other hosts were blocked")
    print(f"{len(chosen or checks) - failed} passed, {failed} failed")
    return int(failed > 0)


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]).resolve(), sys.argv[2:]))
