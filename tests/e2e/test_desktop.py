# SPDX-License-Identifier: GPL-3.0-or-later
"""The traps of real desktops."""

import os
import re
import signal
import unittest
from pathlib import Path

import driver


class BusyWindow(driver.TestCase):
    def start_busy(self, *arguments):
        app = self.start(
            *arguments,
            LD_PRELOAD=f"{os.environ['RECRE_BUILT']}/tests/e2e/libstall.so",
            ASAN_OPTIONS="verify_asan_link_order=0",
        )
        self.addCleanup(app.process.send_signal, signal.SIGCONT)
        return app

    def click(self, app, point=()):
        """The button comes up while the program is stopped: see stall.c."""
        status = Path(f"/proc/{app.process.pid}/status")
        driver.xdotool(*(["mousemove", *point, "sleep", 0.1] if point else []), "mousedown", 1)
        driver.eventually(lambda: "(stopped)" in status.read_text(), "the program never stalls")
        driver.xdotool("mouseup", 1)
        app.process.send_signal(signal.SIGCONT)

    def test_a_click_in_the_window(self):
        app = self.start_busy("--game=table")
        self.click(app, app.locate("Deal"))
        app.see("Deck, 32 cards")

    def test_a_click_in_a_dialog(self):
        app = self.start_busy("--game=motus", "--word=house")
        app.type("which\n")
        app.press("ctrl+n")
        app.see("Give Up This Game?")
        self.click(app, app.locate(re.compile(".*Keep Playing")))
        app.see_no("Give Up This Game?")

    def test_a_click_in_a_menu(self):
        app = self.start_busy()
        x, y = app.locate("Main Menu")
        app.press("F10")
        app.see("Statistics", "menu item")
        # Menus do not tell where they are on the screen. Their first item is under their button.
        self.click(app, (x, y + 55))
        app.see("No Results Yet")


if __name__ == "__main__":
    unittest.main()
