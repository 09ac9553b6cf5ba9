# SPDX-License-Identifier: GPL-3.0-or-later
"""How the window puts the session's questions. tests/test-session.c has the rule itself."""

import contextlib
import re
import sqlite3
import unittest

import driver

QUESTION = "Give Up This Game?"


def keep(app, question=QUESTION):
    app.see_focus(re.compile(".*Keep (Playing|It)"))
    app.press("Return")
    app.see_no(question)


class Replacing(driver.TestCase):
    def test_a_second_launch_asks_once(self):
        app = self.start("--game=pendu", "--word=rabbit")
        app.type("b")
        app.see("B, position 3")
        app.launch_again("--game=pendu", "--word=owl")
        app.see(QUESTION)
        app.launch_again("--game=pendu", "--word=horse")
        app.give_up()
        app.see("The word was “rabbit”.")
        app.see_focus("Slate, word of 5 letters")

    def test_a_match_outlives_a_numbered_deal_at_launch(self):
        app = self.start("--game=bataille", "--seed=7")
        app.see_focus(re.compile(".+"))
        app.press("Return")
        app.see(re.compile(".* (win|wins) the trick.*"))
        app.quit()

        app = self.start("--game=bataille", "--seed=42")
        keep(app)
        app.see(re.compile(r".*\b7"), "label")
        app.launch_again("--game=bataille", "--seed=42")
        app.give_up()
        app.see(re.compile(r".*\b42"), "label")

    def test_a_game_from_a_newer_version_is_not_erased_unasked(self):
        app = self.start("--game=pendu", "--seed=1")
        app.type("e")
        app.see(re.compile("E, (absent|in the word)"), "button")
        app.quit()
        with contextlib.closing(sqlite3.connect(f"{self.home}/data/recre/recre.db")) as database:
            fields = database.execute("SELECT record FROM unfinished").fetchone()[0].split("\t")
            fields[5] = "99"
            database.execute("UPDATE unfinished SET record = ?", ["\t".join(fields)])
            database.commit()

        app = self.start("--game=pendu")
        app.see(re.compile(".*newer version.*"))
        keep(app, "Your Saved Game Cannot Be Opened")
        app.click("Hangman")
        app.push(re.compile("_?Erase and Play"), None)
        app.see_focus(re.compile("Slate, .*"))

    def test_the_keys_after_a_win_leave_the_result(self):
        app = self.start("--game=motus", "--word=slate")
        app.see_focus(re.compile("Grid, .*"))
        driver.xdotool("key", "--delay", 0, *"slate", "Return", "space", "Return")
        app.see("You won in 1 try!")

        app.launch_again("--game=pendu", "--word=owl")
        app.see_focus(re.compile("Slate, .*"))
        driver.xdotool("key", "--delay", 0, *"owl", "space", "Return", "F2")
        app.see("The word was “owl”.")
        app.go_on("space")
        app.see_no("The word was “owl”.")


if __name__ == "__main__":
    unittest.main()
