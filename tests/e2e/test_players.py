# SPDX-License-Identifier: GPL-3.0-or-later
"""Adding players, switching between them, and erasing one."""

import pathlib
import subprocess
import unittest

from driver import TestCase, eventually

MARKUP = "<b>Tom & %s"


def close_dialog(app):
    """Escape may go to a toast first."""

    def is_closed():
        app.press("Escape")
        return not list(app.find_all("Names to add"))

    eventually(is_closed, app.describe)


class Players(TestCase):
    def holds(self, text):
        files = [path for path in pathlib.Path(self.home).rglob("*.db") if path.is_file()]
        return any(text.encode() in path.read_bytes() for path in files)

    def test_a_family_shares_one_login(self):
        app = self.start("--lang=en")
        app.see("What shall we play?")
        app.see_no("Me", "button")
        app.click("Players")
        app.see_focus("Names to add")
        app.type(f"Alice, {MARKUP}, Zebulon\n")
        app.see("3 players were added.")
        app.click("Delete Alice")
        app.push("Undo", "label")
        app.see("Delete Alice", "button")
        app.click("Delete Zebulon")
        app.see_no("Delete Zebulon")
        close_dialog(app)

        app.click(MARKUP)
        app.see(f"What shall we play, {MARKUP}?")
        app.activate("play", "'pendu'")
        app.see(f"Playing: {MARKUP}")
        app.type("e")
        app.click("All Games")
        app.see("Game in progress")
        app.click("Alice")
        app.see("What shall we play, Alice?")
        app.see_no("Game in progress")

        self.assertEqual(app.launch_again(f"--player={MARKUP.upper()}").returncode, 0)
        app.see("Game in progress")
        refusal = subprocess.run(
            [*app.command, "--lang=en", "--player=Zebulon"], env=app.environment, capture_output=True, text=True
        )
        self.assertEqual(refusal.returncode, 2)
        self.assertIn("Unknown player “Zebulon”", refusal.stderr)
        eventually(lambda: not self.holds("Zebulon"), "the deleted player is still on disk")
        self.assertTrue(self.holds("Alice"))


if __name__ == "__main__":
    unittest.main()
