"""One Chromium for each file of tests, and a page that must ask for nothing and log no error."""
import pytest

from support.browser import chromium, requests, use_screen
from support.page import Page


@pytest.fixture(scope="module")
def browser():
    with chromium() as driver:
        yield driver


@pytest.fixture
def page(browser, tmp_path):
    use_screen(browser, 1280, 800, False)
    browser.get("about:blank")
    requests(browser)
    yield Page(browser, tmp_path)
    # All pages from the disk share one storage. A page that is left saves its game first.
    browser.refresh()
    browser.execute_script("try { localStorage.clear(); } catch (refusal) {}")
    assert [url for url in requests(browser)
            if not url.startswith(("data:", "blob:", (tmp_path / "game.html").as_uri()))] == []
    assert [entry for entry in browser.get_log("browser") if entry["level"] == "SEVERE"] == []


@pytest.fixture
def phone(page):
    use_screen(page.browser, 390, 844, True)
    return page
