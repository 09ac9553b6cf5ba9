# SPDX-License-Identifier: GPL-3.0-or-later
"""The installed bundle. check-flatpak sets the scene."""

import configparser
import os
import subprocess
import unittest

import driver
import first_moves
import playing

NAMES = {
    "fr": ["Pendu", "Motus", "Bataille", "Huit américain", "Président", "Belote", "Réussite", "FreeCell", "Table de cartes"],
    "en": ["Hangman", "Motus", "War", "Crazy Eights", "President", "Belote", "Solitaire", "FreeCell", "Card Table"],
}


def keep_screenshot(app, name):
    app.screenshot(f"{os.environ['RECRE_SCREENSHOTS']}/{name}.png")


class Bundle(driver.TestCase):
    def test_least_permissions(self):
        metadata = configparser.ConfigParser()
        metadata.read_string(
            subprocess.check_output(["flatpak", "info", "--show-metadata", "org.recre.Recre"], text=True)
        )
        granted = {item for items in metadata["Context"].values() for item in items.split(";") if item}
        # Flatpak writes fallback-x11 with or without x11, depending on its version.
        self.assertEqual(granted - {"x11"}, {"ipc", "wayland", "fallback-x11", "dri", "pulseaudio"})
        self.assertEqual([name for name in metadata if "Bus Policy" in name], [])

    def test_window(self):
        playing.win_in_both_languages(self, keep_screenshot, HOME=self.home)

    def play_every_game(self, language):
        app = self.start(f"--lang={language}", HOME=self.home)
        for game, name in zip(first_moves.MOVES, NAMES[language], strict=True):
            first_moves.play(app, self.home, game)
            app.see(name, "label")
            keep_screenshot(app, f"{game}-{language}")

    def test_every_game_in_french(self):
        self.play_every_game("fr")

    def test_every_game_in_english(self):
        self.play_every_game("en")

    def test_terminal(self):
        for language, text in ("fr", "mot à découvrir"), ("en", "word to find"):
            command = ["flatpak", "run", "--command=recre-cli", "org.recre.Recre", "pendu"]
            output = subprocess.check_output(
                [*command, f"--lang={language}"],
                input="e\n",
                env=os.environ | {"HOME": self.home, "LC_ALL": "C.UTF-8"},
                encoding="utf-8",
            )
            self.assertIn(text, output)


if __name__ == "__main__":
    unittest.main()
