"""The board component alone, as the playing page uses it."""

import subprocess
from pathlib import Path

import pages
from browser import END, ENTER, LEFT, RIGHT, TAB

BOARD = Path("web/board").resolve()
PAGE = """<!DOCTYPE html><meta name="viewport" content="width=device-width">
<link rel="stylesheet" href="board/theme.css">
<link rel="stylesheet" href="board/board.css">
<body>
<script type="module" src="main.js"></script>
"""
MAIN = """import { Board } from "./board/board.js";
const texts = { board: "Board", candidates: "candidates {}", struck: "without {}",
                inks: { open: "undecided", kept: "white" }, roles: { target: "target" } };
window.calls = [];
const noting = (name) => (cell) => calls.push(`${name} ${cell}`);
const board = new Board(texts, { onPress: noting("press"), onSecondary: noting("secondary"),
                                 onMove: noting("move") });
document.body.append(board.element, board.legend);
const faces = [{ text: "<b>", ink: "open" }, { text: "A", ink: "written", symbol: "a" },
               { text: ".", ink: "open", candidates: [1, 5] }, { text: ".", ink: "open" }];
const picture = { columns: ["a", "b"], rows: ["1", "2"], box: 0, faces,
                  names: ["a1", "b1", "a2", "b2"] };
window.draw = (more) => board.draw({ picture, ...more });
draw();
"""


class BoardTest(pages.PageTest):
    def setUp(self):
        super().setUp()
        self.logs.mkdir()
        (self.logs / "board").symlink_to(BOARD)
        (self.logs / "main.js").write_text(MAIN)
        (self.logs / "page.html").write_text(PAGE)
        page = subprocess.run(["awk", "-f", "tools/bundle", self.logs / "page.html"], check=True,
                              capture_output=True).stdout
        (self.logs / "whole.html").write_bytes(b'<meta charset="utf-8">' + page)
        self.browser.open(self.logs / "whole.html")

    def point(self, kind, *steps):
        box = self.box("[data-row='1'][data-column='0']")
        move = {"type": "pointerMove", "x": int(box["x"]) + 9, "y": int(box["y"]) + 9}
        self.browser.call("/actions", actions=[{"type": "pointer", "id": kind,
                                                "parameters": {"pointerType": kind},
                                                "actions": [move, *steps]}])

    def test_each_cell_is_spoken_and_its_text_stays_text(self):
        self.browser.value("draw({highlights: [{cell: [1, 0], role: 'target', digits: [5], "
                           "struck: true}]})")
        self.assertEqual(self.browser.each("[role=grid] [role=row] [role=gridcell]", "node.ariaLabel"),
                         ["a1, <b>, undecided", "b1, a, white",
                          "a2, undecided, candidates 1, without 5, target", "b2, undecided"])
        self.assertEqual(self.browser.each("b"), [])
        self.assertEqual(self.browser.each(".board-legend li"), ["target"])

    def test_the_focus_roves_within_the_board_and_outlives_a_redraw(self):
        self.browser.press(TAB + LEFT + END)
        self.browser.value("draw({notes: [1, 5]})")
        self.browser.press(RIGHT + ENTER)
        self.assertEqual(self.browser.value("calls"),
                         ["move 0,0", "move 0,1", "move 0,1", "press 0,1"])
        self.assertEqual(self.browser.each("[tabindex='0']", "node.ariaLabel"), ["b1, a, white"])

    def test_a_click_a_right_click_and_a_long_press_each_call_once(self):
        for button in (0, 2):
            self.point("mouse", {"type": "pointerDown", "button": button},
                       {"type": "pointerUp", "button": button})
        self.point("touch", {"type": "pointerDown", "button": 0},
                   {"type": "pause", "duration": 1500}, {"type": "pointerUp", "button": 0})
        self.assertEqual(self.browser.value("calls"), ["press 1,0", "secondary 1,0", "secondary 1,0"])
