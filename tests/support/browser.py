"""The demo in Chromium, used as a person would use it.

with chromium() as browser, open_demo(browser, "--seed", "1") as demo:
    demo.type("gm", "/campaign create name:Dust and Silver")
    demo.type("player1", "/character create name:Edward Lawrence")
    demo.click("finish")
    demo.screenshots("finished")  # finished-phone.png and finished-desktop.png
"""

import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

ROOT = Path(__file__).parents[2]
CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
SIZES = {"phone": {"width": 390, "height": 844}, "desktop": {"width": 1280, "height": 900}}
TINSTAR = (sys.executable, "-m", "bot")
# What the demo prints in place of opening a real browser.
OPENED = "A browser opened"

_QUIET = ("--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic")
_STATE = """async () => {
    const headers = {"X-Simcord-Capability": location.hash.slice(1), "X-Simcord-Context": simcordPreview.contextId};
    return (await fetch("/api/state", {headers})).json();
}"""


@contextmanager
def chromium():
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=CHROMIUM, args=_QUIET) as browser:
        yield browser


@contextmanager
def running(*command, cwd=None):
    """Yields the process, the page's address and what was printed up to it. The process must stop cleanly."""
    # No time zone database, as on Windows. No token, so that nothing can reach Discord.
    environment = os.environ | {
        "PYTHONTZPATH": "",
        "DISCORD_TOKEN": "",
        "DISPLAY": ":0",
        "BROWSER": f"echo {OPENED} %s",
    }
    with subprocess.Popen(command, cwd=cwd, env=environment, stdout=subprocess.PIPE, text=True) as process:
        try:
            printed = ""
            while not (address := re.search(r"http://127\.0\.0\.1:\S+", printed)):
                line = process.stdout.readline()
                assert line, f"the demo stopped after printing {printed!r}"
                printed += line
            yield process, address[0], printed
            process.terminate()
            assert process.wait(30) == 0
            assert OPENED not in process.stdout.read()
        finally:
            process.kill()


@contextmanager
def open_demo(browser, *flags, size="desktop", program=TINSTAR):
    with (
        running(*program, "demo", "--no-browser", *flags, cwd=ROOT) as (_, address, _),
        browser.new_context(viewport=SIZES[size]) as context,
    ):
        page, faults = context.new_page(), []
        page.on("pageerror", lambda fault: faults.append(fault))
        page.goto(address)
        yield Demo(page)
        assert not faults


def _controls(value):
    if isinstance(value, dict):
        if "custom_id" in value:
            yield value
        value = list(value.values())
    for inner in value if isinstance(value, list) else ():
        yield from _controls(inner)


class Demo:
    """Each action returns once the page has drawn what came of it. `page` is Playwright's, for anything else."""

    def __init__(self, page):
        self.page = page
        self.messages = page.locator(".channel-message")
        self.dms = self.messages.filter(has=page.locator(".demo-dm"))
        self.box = page.locator("#channel-composer-input")
        self._settle()

    def _settle(self, condition="true"):
        self.page.wait_for_function(f"() => window.simcordPreview?.ready && {condition}")

    @contextmanager
    def acting(self):
        """Around something that sends the demo one action."""
        self._settle()
        with self.page.expect_response(
            lambda response: (
                response.url.endswith("/api/action")
                and b"configure_presentation" not in (response.request.post_data_buffer or b"")
            )
        ) as response:
            yield
        receipt = response.value.json()
        assert receipt["settlement"] == "settled", receipt
        self._settle(f"simcordPreview.publishedRevision >= {receipt['revision']}")

    @property
    def text(self):
        """All that the channel shows to the current person."""
        return "\n".join(self.messages.all_inner_texts())

    @property
    def person(self):
        return self.page.locator("#viewer-picker option:checked").inner_text()

    def be(self, person):
        if self.person != person:
            with self.acting():
                self.page.locator("#viewer-picker").select_option(label=person)

    def reload(self):
        self.page.reload()
        self._settle()

    def type(self, person, line, *, paste=False):
        """Send a line, and return the newest message."""
        self.be(person)
        self.box.focus()
        with self.acting():
            (self.page.keyboard.insert_text if paste else self.page.keyboard.type)(line)
            self.page.keyboard.press("Enter")
        return self.messages.last

    def control(self, verb, within=None):
        """The newest button or menu whose custom_id has this verb, in the channel or in one message."""
        state = self.page.evaluate(_STATE)
        ids = [within.get_attribute("data-message-id")] if within else reversed(state["timeline"])
        found = [control for one in ids for control in _controls(state["messages"][one]["components"])]
        keys = [control["control_key"] for control in found if control["custom_id"].partition(":")[0] == verb]
        assert keys, f"no {verb} among {[control['custom_id'] for control in found]}"
        return self.page.locator(f'button[data-control-key="{keys[0]}"]').first

    def click(self, verb, within=None):
        with self.acting():
            self.control(verb, within).click()

    def pick(self, verb, at=0, within=None):
        """Choose from a menu that takes one choice."""
        self.control(verb, within).click()
        with self.acting():
            self.page.locator(".is-open .select-option").nth(at).click()

    def fill(self, *texts):
        """Type into the boxes of the open form, and submit it."""
        form = self.page.locator("#modal-root")
        for at, text in enumerate(texts):
            form.get_by_role("textbox").nth(at).fill(text)
        with self.acting():
            form.locator("button[type=submit]").click()

    def resize(self, size):
        if self.page.viewport_size != SIZES[size]:
            self.page.set_viewport_size(SIZES[size])
            self._settle(f"Math.abs(simcordPreview.presentation.host.width - {SIZES[size]['width']}) < 100")

    def screenshots(self, stem, message=None):
        """Write one picture for each size, showing a message (the newest by default), and return their paths."""
        before, paths = next(name for name, size in SIZES.items() if size == self.page.viewport_size), []
        for size in SIZES:
            self.resize(size)
            (message or self.messages.last).evaluate("message => message.scrollIntoView()")
            paths.append(Path(f"{stem}-{size}.png"))
            self.page.screenshot(path=paths[-1])
        self.resize(before)
        return paths
