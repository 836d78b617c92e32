"""Just enough of the WebDriver protocol to drive a headless Chromium."""

import base64
import json
import os
import re
import shutil
import subprocess
import urllib.request

LEFT, RIGHT, HOME, END = "\ue012", "\ue014", "\ue011", "\ue010"
ENTER, ESCAPE, TAB = "\ue007", "\ue00c", "\ue004"

FLAGS = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync",
         "--disable-background-networking", "--disable-component-update",
         "--disable-dev-shm-usage", "--window-size=1280,1000"]


class Browser:
    def __init__(self, profile):
        self.driver = subprocess.Popen(["chromedriver", "--port=0"], stdout=subprocess.PIPE,
                                       stderr=subprocess.DEVNULL, text=True)
        ports = (re.search(r"successfully on port (\d+)", line) for line in self.driver.stdout)
        self.address = f"http://127.0.0.1:{next(filter(None, ports))[1]}/session"
        self.opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        # Chromium will not start as root with its sandbox on.
        flags = [*FLAGS, f"--user-data-dir={profile}"] + ["--no-sandbox"] * (os.geteuid() == 0)
        options = {"goog:chromeOptions": {"binary": shutil.which("chromium"), "args": flags},
                   "goog:loggingPrefs": {"browser": "SEVERE"}}
        try:
            self.address += "/" + self.call("", capabilities={"alwaysMatch": options})["sessionId"]
        except OSError:
            self.driver.terminate()
            raise

    def call(self, path, method="POST", **fields):
        body = json.dumps(fields).encode() if method == "POST" else None
        request = urllib.request.Request(self.address + path, body, method=method)
        with self.opener.open(request, timeout=120) as reply:
            return json.load(reply)["value"]

    def close(self):
        self.call("", "DELETE")
        self.driver.terminate()
        self.driver.communicate()

    def open(self, path):
        self.call("/url", url=path.resolve().as_uri())

    def value(self, expression):
        return self.call("/execute/sync", script=f"return {expression}", args=[])

    def each(self, selector, expression="node.textContent"):
        nodes = f"[...document.querySelectorAll({json.dumps(selector)})]"
        return self.value(f"{nodes}.map((node) => {expression})")

    def click(self, selector):
        [node] = self.call("/element", using="css selector", value=selector).values()
        self.call(f"/element/{node}/click")

    def press(self, keys):
        strokes = [{"type": kind, "value": key} for key in keys for kind in ("keyDown", "keyUp")]
        self.call("/actions", actions=[{"type": "key", "id": "keyboard", "actions": strokes}])

    def prefer(self, scheme, media=""):
        self.devtools("Emulation.setEmulatedMedia", media=media,
                      features=[{"name": "prefers-color-scheme", "value": scheme}])

    def devtools(self, command, **params):
        return self.call("/goog/cdp/execute", cmd=command, params=params)

    def resize(self, width, height):
        """A narrow window is a phone's, with a touch screen."""
        self.devtools("Emulation.setDeviceMetricsOverride", width=width, height=height,
                      deviceScaleFactor=1, mobile=width < 600)
        self.devtools("Emulation.setTouchEmulationEnabled", enabled=width < 600)

    def pdf(self):
        """The page as printed on A4."""
        printed = self.devtools("Page.printToPDF", paperWidth=8.27, paperHeight=11.69)
        return base64.b64decode(printed["data"])

    def errors(self):
        return [entry["message"] for entry in self.call("/se/log", type="browser")]

    def screenshot(self):
        return base64.b64decode(self.call("/screenshot", "GET"))
