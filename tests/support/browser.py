"""Debian's Chromium, Firefox and WebKitGTK, on pages from the disk."""
import json
import os
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.chrome.service import Service

from support.programs import wait_for


@contextmanager
def chromium():
    options = webdriver.ChromeOptions()
    options.set_capability("goog:loggingPrefs", {"performance": "ALL", "browser": "ALL"})
    with tempfile.TemporaryDirectory() as profile:
        for flag in ("--headless=new", "--disable-gpu", "--no-first-run", "--disable-dev-shm-usage",
                     "--disable-background-networking", f"--user-data-dir={profile}",
                     *(["--no-sandbox"] if os.geteuid() == 0 else [])):
            options.add_argument(flag)
        driver = webdriver.Chrome(service=Service("chromedriver"), options=options)
        try:
            yield driver
        finally:
            driver.quit()


class Marionette:
    """Firefox's own protocol as an executor for Selenium, since Debian has no geckodriver."""

    COMMANDS = {
        "newSession": "NewSession", "get": "Navigate", "w3cExecuteScript": "ExecuteScript",
        "findElement": "FindElement", "clickElement": "ElementClick", "actions": "PerformActions",
    }

    def __init__(self, connection):
        self._stream = connection.makefile("rwb")
        self._receive()

    def _receive(self):
        length = b""
        while (digit := self._stream.read(1)).isdigit():
            length += digit
        return json.loads(self._stream.read(int(length)))

    def execute(self, command, parameters):
        details = {} if command == "newSession" else parameters
        request = json.dumps([0, 1, f"WebDriver:{self.COMMANDS[command]}", details]).encode()
        self._stream.write(b"%d:%s" % (len(request), request))
        self._stream.flush()
        _, _, error, result = self._receive()
        assert not error, error
        return result if "value" in result else {"value": result}


@contextmanager
def firefox():
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        Path(profile, "user.js").write_text(
            'user_pref("marionette.port", 0);\nuser_pref("network.dns.disabled", true);\n')
        port = Path(profile, "MarionetteActivePort")
        command = ["firefox-esr", "--headless", "--marionette", "--no-remote", "--profile", profile]
        with subprocess.Popen(command, env={**os.environ, "HOME": profile}) as process:
            try:
                number = wait_for(lambda: port.exists() and port.read_text(), "Firefox", 120)
                with socket.create_connection(("127.0.0.1", int(number)), 120) as connection:
                    yield webdriver.Remote(Marionette(connection),
                                           options=webdriver.FirefoxOptions())
            finally:
                process.terminate()


@contextmanager
def webkit():
    """It has no headless mode, so this goes inside window.desktop()."""
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")))
    options.add_argument("--automation")
    driver = webdriver.WebKitGTK(options=options)
    try:
        yield driver
    finally:
        driver.quit()


def use_screen(driver, width, height, is_phone):
    driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", {
        "width": width, "height": height, "deviceScaleFactor": 1 + is_phone, "mobile": is_phone})
    driver.execute_cdp_cmd("Emulation.setTouchEmulationEnabled", {"enabled": is_phone})


def requests(driver):
    """The addresses that were asked for since the last call."""
    events = (json.loads(entry["message"])["message"] for entry in driver.get_log("performance"))
    return [event["params"]["request"]["url"] for event in events
            if event["method"] == "Network.requestWillBeSent"]
