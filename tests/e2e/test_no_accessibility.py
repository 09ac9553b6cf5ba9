# SPDX-License-Identifier: GPL-3.0-or-later
"""A desktop with no accessibility bus, as light window managers leave it."""

import unittest

import driver
import first_moves


class NoAccessibilityBus(first_moves.TestCase):
    def play_in(self, language):
        self.play_every_game(lambda app: driver.xdotool("getactivewindow"), f"--lang={language}")
        self.assertIn(language, first_moves.read_saved(self.home, "motus"))

    def test_every_game_in_french(self):
        self.play_in("fr")

    def test_every_game_in_english(self):
        self.play_in("en")


if __name__ == "__main__":
    unittest.main()
