# SPDX-License-Identifier: GPL-3.0-or-later
"""A desktop with no accessibility bus, as light window managers leave it."""

import unittest

import driver
import first_moves


def has_keyboard(app):
    """A window that is gone may still be called active, but has no name."""
    return driver.xdotool("getactivewindow", "getwindowname")


class NoAccessibilityBus(first_moves.TestCase):
    def play_in(self, language):
        self.play_every_game(has_keyboard, f"--lang={language}")
        self.assertIn(language, first_moves.read_saved(self.home, "motus"))

    def test_every_game_in_french(self):
        self.play_in("fr")

    def test_every_game_in_english(self):
        self.play_in("en")


if __name__ == "__main__":
    unittest.main()
