# SPDX-License-Identifier: GPL-3.0-or-later
"""The puzzles of the day, and several grids, played in the window."""

import datetime
import re
import unittest
from pathlib import Path

import driver
from test_motus import clipboard

SCHEDULES = Path(__file__).resolve().parents[2] / "data/languages/en"


def words_of(puzzle, number):
    days = (SCHEDULES / f"daily-{puzzle}.txt").read_text().splitlines()
    return days[(number - 1) % len(days)].split(", ")


class Today(driver.TestCase):
    def test_the_series_leads_to_two_grids_on_a_phone(self):
        # Far from midnight, whenever the test runs.
        hours_past_noon = datetime.datetime.now(datetime.timezone.utc).hour - 12
        app = self.start("--game=motus", TZ=f"ZZZ{hours_past_noon}")
        ears = self.listen()
        app.resize(360, 600)
        number = int(app.see(re.compile(r"Word of the Day no\. \d+")).name.split()[-1])
        app.press("ctrl+t")
        app.see("5 puzzles left")
        app.see_focus("Word of the Day")
        app.press("Down", "Down", "Return")

        for length, word in enumerate(words_of("series", number), 6):
            app.see_focus(f"Grid, word of {length} letters")
            app.type(f"{word}\n")
        app.see("You won in 4 tries!")
        app.see(re.compile("The words were: .*\nStreak: 1 day · Next word in .*"))
        app.see_no("Hint")
        app.see_focus("Two Grids of the Day")
        app.go_on()

        left, right = words_of("two", number)
        app.see_focus("2 grids, words of 5 letters")
        app.type(f"{right}\n")
        ears.hear(f"Grid 1, {right.upper()}: ")
        app.see(re.compile(f"{right[0].upper()}, .* in grid 1, well placed in grid 2"), "button")
        app.press("F2")
        ears.hear(f"Grid 2: “{right}” is found.")
        app.type(f"{left}\n")
        app.see_focus("Four Grids of the Day")
        app.click("Share")
        app.choose("Copy as Emoji")
        app.see("Result copied")
        self.assertRegex(clipboard(), "(?s)Two Grids of the Day · 2/7 1/7\n.*\nStreak: 1 day$")

        def heading_height():
            return app.see("You won in 2 tries!").extents()[3]

        small = heading_height()
        app.resize(1200, 880)
        driver.eventually(lambda: heading_height() > 1.15 * small, "the result does not grow")

        app.press("alt+Left")
        app.see("Streak: 1 day")
        app.see("3 puzzles left today")


if __name__ == "__main__":
    unittest.main()
