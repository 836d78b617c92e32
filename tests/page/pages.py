"""What the tests of the pages share: the programs, a scratch folder and one browser."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path

from browser import Browser

PROGRAMS = Path(os.environ.get("JOGO_PROGRAMS", ".")).resolve()
CLASS = "examples/class"
HITORI, SUDOKU = "examples/hitori-5x5.txt", "examples/sudoku-easy.txt"
ENGLISH = {**os.environ, "LANGUAGE": "en", "LC_ALL": "C.UTF-8"}
DESKTOP, PHONE = (1280, 800), (360, 640)


def output_of(program, *words, typed=""):
    done = subprocess.run([PROGRAMS / program, *words], input=typed, capture_output=True,
                          encoding="utf-8", env=ENGLISH)
    assert done.returncode == 0, done.stderr
    return done.stdout


class PageTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        scratch = tempfile.TemporaryDirectory()
        cls.addClassCleanup(scratch.cleanup)
        cls.folder = Path(scratch.name)
        cls.browser = Browser(cls.folder / "profile")
        cls.addClassCleanup(cls.browser.close)

    @classmethod
    def report(cls, name, *words):
        page = output_of("jogo-replay", "grade", *words, "--format", "html")
        (cls.folder / name).write_text(page, encoding="utf-8")
        return cls.folder / name

    def setUp(self):
        self.browser.call("/url", url="about:blank")  # or the page would reopen its student
        self.browser.resize(*DESKTOP)
        self.browser.prefer("light")
        self.logs = self.folder / self.id()

    def tearDown(self):
        self.assertEqual(self.browser.errors(), [])

    def play(self, name, lines, *words):
        output_of("jogo", *words, "--log-dir", self.logs, "--name", name,
                  typed="".join(f"{line}\n" for line in lines))

    def open_own_class(self, *words):
        self.browser.open(self.report(f"{self.id()}.html", self.logs, *words))

    def text(self, selector):
        return " ".join(self.browser.each(selector))

    def box(self, selector):
        return self.browser.each(selector, "node.getBoundingClientRect().toJSON()")[0]

    def assert_in_view(self, selector):
        width, height = self.browser.value("[innerWidth, innerHeight]")
        box = self.box(selector)
        self.assertTrue(box["width"] > 0 and 0 <= box["left"] and box["right"] <= width
                        and box["height"] > 0 and 0 <= box["top"] and box["bottom"] <= height,
                        f"{selector} is at {box}")
