"""The pages in a real Chromium, with the network off."""

import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

PHONE, TABLET = (360, 640), (1024, 768)


@pytest.fixture(scope="module")
def browser():
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    if not path:
        assert not os.environ.get("MAGIC_SQUARES_BROWSER"), "Chromium is missing"
        pytest.skip("the web pages were not tried in a browser: install chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def visit(browser, qapp, tmp_path):
    """Any error on a page, or any request but for the file itself, fails the test."""
    contexts, trouble = [], []

    def visit(html, size=TABLET, before=""):
        path = tmp_path / f"{len(contexts)}.html"
        path.write_text(html, "utf-8")
        context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            has_touch=True,
            is_mobile=True,
            offline=True,
        )
        contexts.append(context)
        page = context.new_page()
        page.add_init_script(before)
        page.on("pageerror", trouble.append)
        page.on("console", lambda message: trouble.append(message.text))
        page.on(
            "request", lambda r: r.url.startswith((path.as_uri(), "data:")) or trouble.append(r)
        )
        page.goto(path.as_uri())
        return page

    yield visit
    for context in contexts:
        context.close()
    assert not trouble
