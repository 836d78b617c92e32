"""The class page and the feedback pages, used as a teacher and a student would use them."""

import json
import re
import subprocess
import time
from pathlib import Path

import pages
from browser import END, ENTER, ESCAPE, HOME, LEFT, RIGHT, TAB
from pages import CLASS, HITORI, PHONE, SUDOKU, output_of

NAMES = ["</script><b>", "<img src=x onerror=alert(1)>", "=1+1", "João Conceição"]


def number(text):
    return float(text.replace("−", "-"))


class ReportTest(pages.PageTest):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.rows = json.loads(output_of("jogo-replay", "grade", CLASS, "--format", "json"))
        cls.page = cls.report("class.html", CLASS)

    def setUp(self):
        super().setUp()
        self.browser.open(self.page)

    def search(self, words):
        self.browser.value("document.querySelector('#search').value = ''")
        self.browser.click("#search")
        self.browser.press(words)

    def review(self, words=""):
        self.search(words)
        self.browser.click("td.student button")

    def flagged(self, code):
        return [row["student"] for row in self.rows if code in row["flags"]]

    def wait_until(self, expression):
        for _ in range(200):
            if self.browser.value(expression):
                return
            time.sleep(0.05)
        self.fail(expression)

    def close(self):
        self.browser.press(ESCAPE)
        self.wait_until("!history.state")

    # The class

    def test_the_table_agrees_with_the_json_and_nothing_is_fetched(self):
        self.assertEqual(self.browser.each("#class th")[:2], ["Student", "Reasoning"])
        self.assertEqual(self.browser.each("td.student"), [row["student"] for row in self.rows])
        for field in ("reasoning", "score", "unsupported", "trials"):
            self.assertEqual([float(text) for text in self.browser.each(f"#class td.{field}")],
                             [row[field] for row in self.rows])
        self.assertEqual(self.browser.value("performance.getEntriesByType('resource').length"), 0)
        self.assertNotIn("", self.browser.each("[data-text]"))
        self.assertEqual(len(self.browser.each("#glossary dd")), 14)

    def test_a_column_sorts_both_ways(self):
        for order, reverse in (("ascending", False), ("descending", True)):
            self.browser.click("th.moves button")
            moves = sorted((row["moves"] for row in self.rows), reverse=reverse)
            self.assertEqual([int(text) for text in self.browser.each("td.moves")], moves)
            self.assertEqual(self.browser.each("th.moves", "node.ariaSort"), [order])

    def test_search_finds_a_flag_by_its_code_or_says_that_nothing_matches(self):
        for code in {code for row in self.rows for code in row["flags"]}:
            self.search(code)
            self.assertEqual(self.browser.each("td.student"), self.flagged(code))
        self.search("missing")
        self.assertEqual(self.text("#matches"), 'No match for "missing".')

    def test_missing_students_are_counted_and_a_heat_map_says_whose_it_is(self):
        (self.folder / "roster").write_text("Ana\nRui\nEva\n")
        output_of("jogo-replay", "assign", self.folder / "roster", "hitori", "5x5",
                  "--level", "easy", "--output", self.folder / "week")
        [puzzle] = (self.folder / "week").glob("*[Aa]na*")
        self.play("Ana", ["r a1", "r a2"], puzzle)
        self.open_own_class("--assignment", self.folder / "week")
        self.assertIn("Missing work2", self.browser.each("#summary div"))
        self.assertIn(": 2.", self.text("#left-out"))
        self.assertEqual(self.browser.each("#cells figcaption button"), ["Ana"])
        self.assertEqual(self.browser.each("#cells .count"), ["1"])
        self.search("missing")
        self.assertEqual(self.browser.each("td.student"), ["Eva", "Rui"])

    def test_the_techniques_name_who_needed_help(self):
        self.play("Ana", ["step"], HITORI)
        self.play("Rui", ["b b2"], HITORI)
        self.open_own_class()
        self.assertEqual(self.browser.each("#techniques td:nth-child(3) button"), ["Ana"])

    def test_print_has_every_column_on_every_page_and_is_light(self):
        for student in range(45):
            self.play(f"Student {student:02} da Conceição", ["b b2"], HITORI)
        self.open_own_class()
        headings = self.browser.each("#class th")
        self.browser.prefer("dark")
        text = subprocess.run(["pdftotext", "-", "-"], input=self.browser.pdf(),
                              check=True, capture_output=True).stdout.decode()
        sheets = [sheet for sheet in text.split("\f") if "Conceição" in sheet]
        self.assertGreater(len(sheets), 1)
        for heading in headings:
            for sheet in sheets[:2]:  # pdftotext reads an upright heading backwards
                self.assertRegex(sheet, f"{heading}|{heading[::-1]}")
        self.browser.prefer("dark", media="print")
        self.assertEqual(self.browser.each("body", "getComputedStyle(node).color"),
                         ["rgb(29, 35, 48)"])

    def test_names_and_typed_lines_stay_text(self):
        for name in NAMES:
            self.play(name, ["b a1", name], HITORI)
        self.play("no game", [])
        (self.logs / "<b>.pdf").write_text("%PDF")
        self.open_own_class()
        self.assertCountEqual(self.browser.each("td.student"), [*NAMES, "no game"])
        self.assertIn("<b>.pdf", self.text("#notes"))
        for line, name in enumerate(self.browser.each("td.student"), 1):
            self.browser.click(f"#class tr:nth-child({line}) td.student button")
            self.browser.press(RIGHT)
            self.assertIn(name, self.text("#moment code" if name in NAMES else "#flags"))
            self.assertEqual(self.browser.each("img, #who *, #moment code *"), [])
            self.close()

    def test_portuguese_has_one_decimal_mark(self):
        (self.folder / "rubric").write_text("mistake = 0.5\n")
        self.play("Ana", ["r a1", "d", "b b2"], HITORI)
        self.open_own_class("--lang", "pt", "--rubric", self.folder / "rubric")
        self.review()
        self.assertEqual(self.browser.value("document.documentElement.lang"), "pt")
        self.assertEqual(self.text("td.score"), "3,5")
        shown = self.text("#ledger, #scoring, #working, #summary, #moment .quiet:not(.place)")
        self.assertIn("0,5 ×", shown)
        self.assertNotRegex(re.sub(r"\d+\.\d+\.\d+", "", shown), r"\d\.\d")

    # One student

    def test_the_lost_points_add_up_and_each_unsupported_move_can_be_opened(self):
        self.review()
        for row in self.rows:
            *terms, reasoning, score = map(number, self.browser.each("#ledger .number"))
            self.assertAlmostEqual(max(0, sum(terms)), row["reasoning"], delta=0.2)
            self.assertEqual((reasoning, score), (row["reasoning"], row["score"]))
            self.assertEqual(len(self.browser.each("#ledger button")), row["unsupported"])
            if row["unsupported"]:
                self.browser.click("#ledger button")
                self.assertIn("unsupported", self.browser.each("#moment .pill"))
            self.browser.press("j")
        self.assertTrue(any(row["unsupported"] for row in self.rows))

    def test_a_mistake_has_its_reason_drawn_with_a_legend(self):
        self.play("Ana", ["r a1", "d", "b b2", "r c1"], HITORI)
        self.open_own_class()
        self.review()
        self.browser.press("m")
        self.assertEqual(self.text("#moment code"), "r a1")
        self.assertIn("a1", self.text("#moment .reason"))
        [label] = self.browser.each("#position [role=gridcell].role-supposed", "node.ariaLabel")
        self.assertRegex(label, "^a1, e, .*supposed")
        self.assertIn("would break a rule", self.text("#position .board-legend"))
        self.assertTrue(self.browser.each("#position .arrow"))
        self.browser.click("#next-mistake")
        self.browser.click("#previous-mistake")
        self.assertEqual(self.text("#moment code"), "r a1")

    def test_an_elimination_shows_candidates(self):
        self.play("Ana", [], SUDOKU)
        self.open_own_class()
        self.review()
        where = "[node.dataset.column, node.dataset.row, node.querySelector('.note').textContent]"
        column, row, digit = self.browser.each("#position .cell:has(.note + .note)", where)[0]
        self.play("Ana", [f"r{column}{row}{digit}", "d"], SUDOKU)
        self.browser.call("/url", url="about:blank")
        self.open_own_class()
        self.review()
        self.browser.press(END + LEFT)
        self.assertEqual(self.text("#moment code"), f"r{column}{row}{digit}")
        self.assertIn(digit, self.browser.each("#position .note.pointed"))
        self.assertGreater(len(self.browser.each("#position .note")), 50)

    def test_steps_are_those_of_show_after_a_load_a_restart_and_a_resume(self):
        save = self.folder / "save"
        self.play("Ana", ["?", f"l {HITORI}", "b b2", f"g {save}", "b z9", "v", "hint", "hint",
                          "hint", f"l {save}", "b a1", f"l {HITORI}", "r b1"])
        self.play("Ana", ["b c1"], "--resume")
        self.open_own_class()
        self.review()
        self.browser.press(HOME)
        told = []
        for _ in range(int(self.browser.each("#timeline", "node.ariaValueMax")[0])):
            _, *command = self.browser.each("#moment .place", "node.title")[0].split()
            self.assertEqual(self.text("#moment .place"),
                             f"Step {command[-1]} in {Path(command[1]).name}")
            shown = output_of("jogo-replay", *command)
            last = re.findall(r"^ *(\d+) +\d\d:\d\d:\d\d +(.*)", shown, re.MULTILINE)[-1]
            self.assertEqual(last[0], command[-1])
            self.assertTrue(last[1].startswith(self.text("#moment code")[:20]), last)
            told.append(self.text("#moment"))
            self.browser.press(RIGHT)
        for words in ("b z9Refused", "undecided", "was shown", "b c1"):
            self.assertIn(words, "\n".join(told))

    def test_a_student_who_solved_and_began_again_opens_on_the_graded_board(self):
        self.play("Ana", ["R", f"l {HITORI}", "b b2"], HITORI)
        self.open_own_class()
        self.review()
        self.assertEqual(self.browser.each("#position .open"), [])
        self.assertIn("the graded board", self.text("#moment"))

    def test_the_same_order_is_grouped_and_shown_side_by_side(self):
        pair = self.flagged("same-order")[:2]
        groups = self.browser.each("#attention .students", "node.textContent")
        group = next(text for text in groups if pair[0] in text)
        self.review(pair[0])
        self.browser.click("#flags .compare")
        names = self.browser.each("#comparison h3")
        self.assertEqual(names[0], pair[0])
        self.assertIn(names[1], group)
        left, right = (self.box(f"#comparison figure:nth-child({n}) .cells") for n in (1, 2))
        self.assertLess(left["right"], right["left"])
        shared = [self.browser.each(f"#comparison figure:nth-child({n}) .role-pattern .symbol")
                  for n in (1, 2)]
        self.assertTrue(shared[0] and shared[0] == shared[1])
        self.assertEqual(self.text("#comparison figcaption").count("by the student's clock"), 2)

    def test_every_flag_of_the_example_class_has_evidence(self):
        self.review()
        for row in self.rows:
            links = self.browser.each("#flags li", "node.querySelectorAll('button').length")
            self.assertEqual(len(links), len(row["flags"]))
            self.assertNotIn(0, links, row["student"])
            self.browser.press("j")

    def test_the_keyboard_alone_opens_steps_and_closes(self):
        self.search(TAB * (len(self.browser.each("#class th")) + 1) + ENTER)
        self.browser.press(HOME + RIGHT * 3 + LEFT)
        self.assertEqual(self.browser.each("#timeline", "node.ariaValueNow"), ["3"])
        self.browser.press("kjjk")
        self.assertEqual(self.text("#who"), self.rows[1]["student"])
        self.close()
        self.assertEqual(self.browser.each("#review", "node.open"), [False])

    def test_back_closes_a_student_and_stays_on_the_page(self):
        self.review()
        self.browser.press("j")
        self.browser.call("/back")
        self.wait_until("!document.querySelector('#review').open")
        self.browser.call("/forward")
        self.wait_until("document.querySelector('#review').open")
        self.assertEqual(self.text("#who"), self.rows[1]["student"])

    def test_a_phone_keeps_the_name_the_board_and_the_buttons_in_view(self):
        self.play("Ana", ["b b2", "d"] * 40 + ["r a1", "d"] + ["b b2", "d"] * 40, HITORI)
        self.browser.resize(*PHONE)
        self.open_own_class()
        self.assertEqual(self.browser.value("document.documentElement.scrollWidth"), PHONE[0])
        self.browser.value("document.querySelector('.scroll').scrollLeft = 999")
        self.assert_in_view("td.student")
        self.browser.click("td.student button")
        self.browser.click("#next-mistake")
        for part in ("#who", "#position .cells", "#timeline", "#next-mistake", "#moment code"):
            self.assert_in_view(part)
        self.assertGreater(self.box("#timeline path.tone-other")["width"], 250)
        self.browser.click("#timeline")
        self.assertAlmostEqual(int(self.browser.each("#timeline", "node.ariaValueNow")[0]), 82,
                               delta=2)

    def test_a_26x26_is_whole_and_readable_at_1280(self):
        letters = [chr(ord("a") + place) for place in range(26)]
        lines = ["".join(letters[row:] + letters[:row]) for row in range(26)]
        (self.folder / "large").write_text("26 26\n" + "\n".join(lines) + "\n")
        self.play("Ana", ["b a1"], self.folder / "large")
        self.open_own_class()
        self.review()
        self.assert_in_view("#position .cells")
        [size] = set(self.browser.each("#position .symbol", "getComputedStyle(node).fontSize"))
        self.assertGreaterEqual(float(size.removesuffix("px")), 14)

    # A student's own page

    def test_a_feedback_page_has_the_students_own_marks_and_reasons_and_nothing_else(self):
        output_of("jogo-replay", "grade", CLASS, "--feedback", self.folder / "feedback")
        drawn = 0
        for row in self.rows:
            page = self.folder / "feedback" / f"{row['student']}.html"
            source = page.read_text(encoding="utf-8")
            for other in self.rows:
                self.assertEqual(other["student"] in source, other is row)
                for code in other["flags"]:
                    self.assertNotIn(code, source)
            if not row["mistakes"]:
                continue
            self.browser.resize(*PHONE)
            self.browser.open(page)
            self.assertEqual(self.text("h1"), row["student"])
            self.assertEqual([float(text) for text in self.browser.each(".work .figures dd")],
                             [row["reasoning"], row["score"]])
            self.assertEqual(self.browser.value("document.documentElement.scrollWidth"), PHONE[0])
            drawn += len(self.browser.each(".finding:has(.reason) [role=grid]"))
        self.assertGreater(drawn, 0)
