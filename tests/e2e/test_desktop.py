# SPDX-License-Identifier: GPL-3.0-or-later
"""The traps of real desktops."""

import os
import re
import signal
import subprocess
import time
import unittest
from pathlib import Path

import driver
import test_lists


class BusyWindow(driver.TestCase):
    def start_busy(self, *arguments):
        app = self.start(
            *arguments,
            LD_PRELOAD=f"{os.environ['RECRE_BUILT']}/tests/e2e/libstall.so",
            ASAN_OPTIONS="verify_asan_link_order=0",
        )
        self.addCleanup(app.process.send_signal, signal.SIGCONT)
        return app

    def click(self, app, point, drag_to=None):
        """The button comes up while the program is stopped: see stall.c."""
        status = Path(f"/proc/{app.process.pid}/status")
        driver.xdotool("mousemove", *point, "sleep", 0.1, "mousedown", 1)
        driver.eventually(lambda: "(stopped)" in status.read_text(), "the program never stalls")
        driver.xdotool("mousemove", *(drag_to or point), "mouseup", 1)
        app.process.send_signal(signal.SIGCONT)

    def test_a_click_in_the_window(self):
        app = self.start_busy("--game=table")
        self.click(app, app.locate("Deal"))
        app.see("Deck, 32 cards")

    def test_a_click_in_a_dialog(self):
        app = self.start_busy()
        app.press("ctrl+l")
        self.click(app, app.locate("New List"))
        app.see_no("New List", "button")

    def test_a_click_in_a_menu(self):
        app = self.start_busy()
        x, y = app.locate("Main Menu")
        app.press("F10")
        app.see("Statistics", "menu item")
        # Menus do not tell where they are on the screen. Their first item is under their button.
        self.click(app, (x, y + 55))
        app.see("No Results Yet")

    def test_a_drag(self):
        app = self.start_busy("--game=huit", "--seed=3")
        ears = self.listen()
        card = app.locate("queen of clubs, playable")
        self.click(app, card, drag_to=app.locate("6 of clubs", "image"))
        ears.hear("the queen of clubs")

    def test_what_comes_under_a_still_pointer_is_hovered(self):
        def color(x, y):
            area = ["-crop", f"1x1+{x}+{y}", "-depth", "8", "rgb:-"]
            return subprocess.check_output(["import", "-window", "root", *area])

        app = self.start("--game=motus")
        driver.xdotool("mousemove", 0, 0)
        x, y = app.locate("G", across=0.15)
        at_rest = color(x, y)
        driver.xdotool("mousemove", x, y)
        driver.eventually(lambda: color(x, y) != at_rest, "the key is not hovered")
        hovered = color(x, y)
        app.activate("home")
        driver.eventually(lambda: color(x, y) != hovered, "the home page does not show")
        app.activate("play", "'motus'")
        app.see_no("What shall we play?")
        driver.eventually(lambda: color(x, y) == hovered, "the key is not hovered again")


class NoAccessibilityBus(driver.TestCase):
    def test_a_move_and_a_toast(self):
        # This is the context that GTK falls back on.
        app = driver.App(self.home, "--game=pendu", GTK_A11Y="test")
        self.addCleanup(app.log.close)
        self.addCleanup(app.quit)
        pid = str(app.process.pid)
        driver.eventually(lambda: driver.xdotool("getactivewindow", "getwindowpid") == pid, "no window")
        app.press("e", "F2")
        app.activate("play-list", "('motus', 'no such list')")
        app.press("ctrl+q")
        app.process.wait(driver.PATIENCE)


class FocusEars(driver.Ears):
    """Forgets what was being said when the focus moves, as Orca does."""

    def __init__(self):
        super().__init__()
        self.listener.register("object:state-changed:focused")

    def on_event(self, event):
        if not event.type.endswith("focused"):
            super().on_event(event)
        elif event.detail1:
            self.heard.clear()

    def close(self):
        self.listener.deregister("object:state-changed:focused")
        super().close()


class Results(driver.TestCase):
    def assert_heard_to_the_end(self, app, keys, button, result):
        ears = FocusEars()
        self.addCleanup(ears.close)
        # GTK 4.8 moves the focus of a new window once more, to have it said.
        time.sleep(0.5)
        app.type(keys)
        app.see_focus(re.compile(button))
        ears.hear(re.compile(result))

    def test_pendu(self):
        app = self.start("--game=pendu", "--word=cat")
        self.assert_heard_to_the_end(app, "cat", ".* Word", "(?i)won|well done")

    def test_motus(self):
        app = self.start("--game=motus", "--word=house")
        self.assert_heard_to_the_end(app, "house\n", ".* Word", "(?i)won")

    def test_a_card_game(self):
        self.configure("Cards", speed="'lightning'")
        self.configure("Bataille", pack="'32-cards'", short_game="true")
        app = self.start("--game=bataille", "--seed=3")
        self.assert_heard_to_the_end(app, "a", "Play Again", "It took")


class Settings(driver.TestCase):
    def test_the_size_is_written_only_as_the_window_closes(self):
        self.configure(sounds="false")
        settings = Path(self.home, "config/glib-2.0/settings/keyfile")
        app = self.start()
        for width in 700, 600, 520:
            app.resize(width, 640)
        driver.eventually(lambda: app.see("What shall we play?").extents()[2] < 520, "no resize")
        self.assertNotIn("window-", settings.read_text())
        app.quit()
        self.assertIn("window-width", settings.read_text())


class Files(test_lists.ListsTestCase):
    def test_text_that_can_only_be_moved_stays_at_its_source(self):
        app = self.start(**driver.TRACE_LEAKS)
        self.offer("moved-text", "lapin")
        x, y = app.locate("Hangman")
        driver.xdotool("mousemove", 1190, 830, "sleep", 0.2, "mousedown", 1)
        for point in (1170, 820), (1140, 810), (x, y), (x + 1, y):
            driver.xdotool("mousemove", *point, "sleep", 0.2)
        driver.xdotool("mouseup", 1)
        driver.eventually(lambda: driver.xdotool("search", "--name", "^Kept$"), "the text is gone")

    def test_a_kvtml_file_has_the_type_that_the_desktop_file_asks_for(self):
        share = Path(os.environ["RECRE"]).parent.parent / "share"
        environment = {**os.environ, "XDG_DATA_DIRS": str(share), "XDG_DATA_HOME": self.home}
        subprocess.run(["update-mime-database", share / "mime"], env=environment, check=True)
        question = ["gio", "info", "-a", "standard::content-type", self.write("a.kvtml", "<kvtml/>")]
        kind = subprocess.check_output(question, env=environment, text=True).split()[-1]
        self.assertIn(f"MimeType={kind};", next(share.glob("applications/*.desktop")).read_text())


if __name__ == "__main__":
    unittest.main()
