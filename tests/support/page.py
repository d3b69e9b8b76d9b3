"""An exported page, in any of the browsers of browser.py."""
import shutil

from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By

from support.programs import mazekit, wait_for, write_level

CORRIDOR = "#########\n#@13..24#\n#########\n"
HOOK = "#########\n#@#######\n#13...24#\n#########\n#########\n"


def write_pack(folder, *mazes):
    for number, maze in enumerate(mazes, 1):
        write_level(folder / f"maze-{number}", maze)
    levels = ";".join(f"maze-{number + 1}" for number in range(len(mazes)))
    (folder / "Pack.ini").write_text(f"[Pack]\nLevels={levels}\n")
    return folder


class Page:
    def __init__(self, browser, folder):
        self.browser, self.folder = browser, folder

    def open(self, level, *options):
        done = mazekit("export", level, "-o", self.folder / "game.html", "--force", *options)
        assert done.returncode == 0, done.stderr
        self.load()
        return done.stdout

    def load(self):
        self.browser.get("about:blank")
        self.browser.get((self.folder / "game.html").as_uri())
        wait_for(lambda: self.text("score"), "the page to start")

    def run(self, script, *args):
        return self.browser.execute_script(script, *args)

    def text(self, name):
        return self.run("const found = document.getElementById(arguments[0]);"
                        "return found.getClientRects().length ? found.innerText : ''", name)

    def wait_for(self, name, text):
        wait_for(lambda: text in self.text(name), f"{text!r} in #{name}")

    def press(self, key):
        ActionChains(self.browser).send_keys(key).perform()

    def find(self, label):
        return self.browser.find_element(By.XPATH,
                                         f"//*[text()='{label}' or @aria-label='{label}']")

    def click(self, label):
        self.find(label).click()

    def save_replay(self, press=None):
        """Only in Chromium."""
        folder = self.folder / "replays"
        shutil.rmtree(folder, ignore_errors=True)
        self.browser.execute_cdp_cmd("Browser.setDownloadBehavior",
                                     {"behavior": "allow", "downloadPath": str(folder)})
        if press:
            self.find("Save replay").send_keys(press)
        else:
            self.click("Save replay")
        return wait_for(lambda: next(folder.glob("*.replay"), None), "the download")
