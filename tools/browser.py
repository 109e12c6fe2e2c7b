"""Drives `recre demo --web` in Chromium, for the browser test and the screenshots."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from playwright.sync_api import Locator, Page, expect, sync_playwright

from bot.config import NAMES

CHROMIUM = next(
    filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
)
_OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


class WebDemo:
    def __init__(self, page: Page) -> None:
        self.page = page
        self.channel = page.locator("#channel-message-list")

    @property
    def last_message(self) -> Locator:
        return self.channel.locator("> *").last

    def become(self, name: str) -> None:
        self.page.locator("#viewer-picker").select_option(label=name)
        self._settle()

    def say(self, text: str, until: str) -> None:
        self.page.locator("#channel-composer-input").fill(text)
        self.page.locator("#send-message").click()
        self.shows(until)

    def press(self, button: str, until: str) -> None:
        self.last_message.get_by_role("button", name=button, exact=len(button) == 1).click()
        self.shows(until)

    def fill_form(self, button: str, text: str, until: str, note: str = "") -> None:
        self.last_message.get_by_role("button", name=button).click()
        form = self.page.locator("#modal-root")
        form.get_by_role("textbox").first.fill(text)
        if note:
            form.get_by_role("textbox").last.fill(note)
        form.get_by_role("button", name="Submit").click()
        self.shows(until)

    def shows(self, text: str) -> None:
        expect(self.last_message).to_contain_text(text)
        self._settle()

    def _settle(self) -> None:
        expect(self.page.locator("#preview-app")).to_have_attribute("aria-busy", "false")


@contextmanager
def web_demo(
    seed: int, python: Sequence[str] = ("-m", "bot"), width: int = 560
) -> Iterator[WebDemo]:
    environment = {name: value for name, value in os.environ.items() if name not in NAMES}
    environment |= {"BROWSER": "true", "DEFAULT_LANGUAGE": "fr", "COMMAND_PREFIX": "!"}
    command = [sys.executable, *python, "demo", "--web", "--seed", str(seed)]
    with (
        tempfile.TemporaryDirectory() as scratch,  # a terminated demo leaves its database
        subprocess.Popen(
            command, env=environment | {"TMPDIR": scratch}, stdout=subprocess.PIPE, encoding="utf-8"
        ) as demo,
    ):
        try:
            assert demo.stdout
            url = next(found[0] for line in demo.stdout if (found := re.search(r"http\S+", line)))
            with sync_playwright() as playwright:
                browser = playwright.chromium.launch(executable_path=CHROMIUM, args=_OFFLINE)
                page = browser.new_page(
                    viewport={"width": width, "height": 1100}, device_scale_factor=1.5
                )
                expect.set_options(timeout=30_000)
                page.goto(url)
                yield WebDemo(page)
        finally:
            demo.terminate()  # not Ctrl-C's signal, which a background job ignores
