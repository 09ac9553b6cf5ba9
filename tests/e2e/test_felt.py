# SPDX-License-Identifier: GPL-3.0-or-later
"""What every card game gets from the felt, on the toy patience of toy-felt.c."""

import math
import os
import re
import subprocess
import unittest
from unittest import mock

from driver import TestCase, eventually, xdotool

RING = bytes.fromhex("1c71d8")
GOLD = bytes.fromhex("f5c454")
PAPER = bytes.fromhex("fffdf7")


def list_cards(app, pile):
    return [card.name for card in app.see(re.compile(f"{pile}, \\d.*")).children()]


def shows(color, x, y):
    """Whether the screen has a colour, or nearly, just left or right of a point."""
    area = f"48x4+{x - 24}+{y}"
    data = subprocess.check_output(["import", "-window", "root", "-crop", area, "-depth", "8", "rgb:-"])
    return any(math.dist(color, data[i : i + 3]) < 8 for i in range(0, len(data), 3))


class Felt(TestCase):
    def start_toy(self):
        with mock.patch.dict(os.environ, RECRE_COMMAND=f"{os.environ['RECRE_BUILT']}/tests/e2e/toy-felt"):
            return self.start()

    def see_cards(self, app, pile, *cards):
        eventually(lambda: list_cards(app, pile) == list(cards), lambda: list_cards(app, pile))

    def see_color(self, app, node, color):
        """Near the left edge of a widget."""
        x, y = app.locate(node, across=0)
        eventually(lambda: shows(color, x, y), f"no {color.hex()} by {node}")

    def test_pointer(self):
        app = self.start_toy()
        self.see_cards(app, "Column 2", "7 of hearts", "6 of hearts")
        app.see("Column 2, 4 cards, 2 face down")

        # A run passes over a pile that is drawn after its own, and that refuses it.
        empty = app.locate("Column 4, empty")
        app.drag("7 of hearts", "Column 4, empty", down=0.12, release=False)
        eventually(lambda: shows(PAPER, *empty), "no card is carried")
        xdotool("mouseup", 1)
        app.see("missed Column 4;")
        app.drag("7 of hearts", "8 of diamonds", down=0.12)
        self.see_cards(app, "Column 5", "8 of diamonds", "7 of hearts", "6 of hearts")
        self.see_cards(app, "Column 2", "face-down card")

        app.drag("ace of hearts", "Foundation, empty", across=0.3, release=False)
        self.see_color(app, "Foundation, empty", GOLD)
        app.drag_to("jack of hearts", across=-0.5)
        hand = ["jack of hearts", "queen of hearts", "king of hearts", "ace of clubs"]
        self.see_cards(app, "Hand", "ace of hearts, new", *hand)
        app.drag("ace of clubs", "ace of hearts, new", to_across=0.1)
        self.see_cards(app, "Hand", "ace of clubs", "ace of hearts", *hand[:3])

        # The second click of a double click does nothing, except on the stock.
        app.double_click("ace of spades", down=0.2)
        app.double_click(app.see("Stock, 2 cards").children()[0])
        app.click("Stock, empty")
        app.see("missed Column 4;clicked Stock;")
        app.see("Column 1, 18 cards, 6 face down")

    def test_keys(self):
        ears = self.listen()
        app = self.start_toy()
        app.tab_to("Foundation, empty")
        app.press("Return")
        app.see("clicked Foundation;")

        app.tab_to("6 of hearts")
        app.press("Up")
        app.see_focus("7 of hearts")
        app.press("space")
        ears.hear("Picked up: 7 of hearts and 1 more card.")
        subprocess.run(["gapplication", "action", "org.recre.Recre", "blink"], check=True)
        app.press("Right")
        ears.hear("Column 3, 1 card. On top: 8 of clubs.")
        app.press("Escape")
        ears.hear("Nothing has moved.")
        app.press("space", "Right", "Right")
        ears.hear("Column 5, 2 cards, 1 face down. On top: 8 of diamonds.")
        app.press("Return")
        self.see_cards(app, "Column 5", "8 of diamonds", "7 of hearts", "6 of hearts")
        app.see_focus("7 of hearts")

        app.tab_to("jack of hearts")
        app.press("space", "Right", "Right")
        ears.hear("Hand, 4 cards. Position 3 of 4.")
        app.press("space")
        self.see_cards(app, "Hand", "queen of hearts", "king of hearts", "jack of hearts", "ace of clubs")

        # GTK hides its own ring after a key that moves nothing.
        app.press("Right", "Right", "Right")
        self.see_color(app, app.see_focus("ace of clubs"), RING)


if __name__ == "__main__":
    unittest.main()
