# SPDX-License-Identifier: GPL-3.0-or-later
"""Worksheets, from a list and from a theme."""

import pathlib
import subprocess
import unittest

from driver import TRACE_LEAKS, TestCase, eventually


def output_of(*command):
    return subprocess.run(command, capture_output=True, encoding="utf-8").stdout


def clipboard():
    return output_of("xclip", "-o", "-selection", "clipboard")


class Worksheets(TestCase):
    def test_a_list_is_copied_and_saved_as_pdf(self):
        words = pathlib.Path(self.home, "farm.txt")
        words.write_text("Word\tClue\nhorse\tIt neighs\nsheep\tIt bleats\n", encoding="utf-8")
        app = self.start(str(words), **TRACE_LEAKS)
        app.see("2 words", "button")
        app.click("Save the List")
        app.see_focus("Play Hangman")
        app.click("Copy the Words")
        eventually(lambda: clipboard() == "horse\nsheep\n", clipboard)

        app.click("Worksheets")
        app.see("Page 1 of 2")
        app.see_no("Word Lists")
        app.push("Next Page")
        app.see("Page 2 of 2")
        pdf = pathlib.Path(self.home, "out.pdf")
        app.push("Save as PDF…")
        app.choose_file("Save as PDF", pdf)
        eventually(lambda: "Answer Key" in output_of("pdftotext", pdf, "-"), app.describe)
        self.assertEqual(output_of("pdftotext", pdf, "-").count("sheep"), 4)

    def test_a_theme_gives_twelve_words_and_then_others(self):
        app = self.start("--game=pendu", **TRACE_LEAKS)
        app.click("Choose the Words")
        app.push("Worksheets")
        app.see("Page 1 of 2")
        app.push("Copy the Words")
        eventually(lambda: len(clipboard().splitlines()) == 12, clipboard)
        first = clipboard()
        app.push("Shuffle")
        app.push("Copy the Words")
        eventually(lambda: clipboard() not in ("", first), clipboard)


if __name__ == "__main__":
    unittest.main()
