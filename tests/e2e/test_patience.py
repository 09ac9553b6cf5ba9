# SPDX-License-Identifier: GPL-3.0-or-later
"""Réussite by ear and keyboard, and FreeCell by mouse, each to its end."""

import re
import unittest

import driver

HINT = re.compile(r"^(Put|Draw|Turn) ")
MOVE = re.compile(r"^(You|Waste|Sent)")


class Patience(driver.TestCase):
    def start_deal(self, game, number):
        with open(f"{self.home}/config/gtk-4.0/settings.ini", "a") as file:
            file.write("gtk-enable-animations=false\n")
        app = self.start(f"--game={game}", f"--seed={number}")
        app.see("Winnable")
        return app, self.listen()

    def follow_hints(self, app, ears):
        """Only the first takes a search."""
        app.press("h")
        ears.hear(HINT)
        for _ in range(150):
            driver.xdotool("key", "h", "Return")
            if ears.hear(MOVE).startswith("You won!"):
                return app.see_focus("Play Again")
        self.fail("the hints do not win")

    def test_reussite(self):
        app, ears = self.start_deal("reussite", 3)
        self.assertEqual(len(list(app.find_all(re.compile(r"\w+ of \w+"), "button"))), 7)
        app.press("F2")
        self.assertEqual(len(re.findall(r"\w+ of \w+\.", ears.hear("Column 1: king of clubs."))), 7)

        app.press("5")
        ears.hear("Column 5: 4 cards face down, 7 of clubs.")
        app.press("space", "Right", "space")
        ears.hear("You put the 7 of clubs on the 8 of diamonds, in column 7.")
        app.see("Column 5, 4 cards, 3 face down")
        app.press("ctrl+z")
        app.see("Column 5, 5 cards, 4 face down")
        app.press("ctrl+y", "d")
        app.see("Stock, 23 cards")
        app.press("ctrl+r")
        app.see("Stock, 24 cards")

        self.follow_hints(app, ears)
        app.press("ctrl+n")
        app.push("By Threes", None)
        app.push("Medium")
        app.see("Medium, by Threes")
        app.press("d")
        app.see("Stock, 21 cards")

    def test_freecell(self):
        app, ears = self.start_deal("freecell", 1)
        app.drag("6 of spades", "9 of clubs")
        app.see("A card goes on the next higher card of the other colour")
        app.drag("6 of spades", "Cell 4, empty")
        app.see("Cell 4, 1 card")
        for card in "6 of diamonds", "3 of spades", "4 of clubs":
            app.click(card)
            ears.hear(f"You put the {card} in cell")
        app.see("Lost")
        app.quit()

        app = self.start("--game=freecell")
        app.click("Go Back")
        app.see("Winnable")
        self.follow_hints(app, ears)

        app.activate("statistics")
        app.see(re.compile("Game played: 1, Game won: 1, .*With hints: 1"))


if __name__ == "__main__":
    unittest.main()
