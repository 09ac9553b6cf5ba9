# SPDX-License-Identifier: GPL-3.0-or-later
"""Every page and dialog on a phone's screen, and the size that the window remembers."""

import re
import unittest

import driver

# With no compositor, GTK draws a border inside the window. The About window needs it on top.
BORDER = 10
WIDTH, HEIGHT = 360, 600
GAMES = ["pendu", "motus", "bataille", "huit", "president", "belote", "reussite", "freecell", "table"]
DIALOGS = ["preferences", "shortcuts", "statistics", "lists", "about"]
CLOSE = re.compile("Close|Fermer|Schließen")


def size_of(window):
    geometry = driver.xdotool("getwindowgeometry", window)
    return tuple(map(int, re.search(r"(\d+)x(\d+)", geometry).groups()))


class Phone(driver.TestCase):
    def start_small(self, language):
        with open(f"{self.home}/config/gtk-4.0/settings.ini", "a") as file:
            file.write("gtk-enable-animations=false\n")
        app = self.start(f"--lang={language}")
        app.resize(WIDTH, HEIGHT)
        return app

    def assert_whole(self, app, screen, scrolls=False):
        def faults():
            width, height = size_of(driver.xdotool("getactivewindow"))
            border = BORDER if screen == "about" else 0
            found = [f"{width}×{height}"] if width > WIDTH + border or height > HEIGHT else []
            for node in app.find_all(re.compile(".+", re.S), "button"):
                x, y, width, height = node.extents()
                if not 0 <= x <= WIDTH - width or not (scrolls or 0 <= y <= HEIGHT - height):
                    found.append(node.name)
            return found

        driver.eventually(lambda: not faults(), lambda: f"{screen} cuts off {faults()}")

    def check_dialog(self, app, action):
        def count_close_buttons():
            return len(list(app.find_all(CLOSE, "button")))

        before = count_close_buttons()
        app.activate(action)
        driver.eventually(lambda: count_close_buttons() > before, f"{action} does not open")
        self.assert_whole(app, action, scrolls=True)
        driver.eventually(
            lambda: count_close_buttons() == before or app.press("Escape"), f"{action} stays open"
        )

    def check_every_screen(self, language, back):
        app = self.start_small(language)
        self.assert_whole(app, "home", scrolls=True)
        for action in DIALOGS:
            self.check_dialog(app, action)
        for game in GAMES:
            app.launch_again(f"--game={game}", "--seed=1", f"--lang={language}")
            app.see(back, "button")
            self.assert_whole(app, game)
            self.check_dialog(app, "rules")
            app.activate("home")
            app.see_no(back, "button")

    def test_in_french(self):
        self.check_every_screen("fr", "Tous les jeux")

    def test_in_german(self):
        self.check_every_screen("de", "Alle Spiele")

    def test_the_pictures_of_the_tiles_line_up(self):
        app = self.start_small("de")

        def picture_height(game):
            nodes = app.see(game, "button").walk()
            return next(node for node in nodes if node.role == "image").extents()[3]

        driver.eventually(lambda: app.see("Krieg", "button").extents()[2] < WIDTH / 2, "no resize")
        self.assertEqual(picture_height("Krieg"), picture_height("Verrückte Acht"))

    def test_a_long_subtitle_takes_a_second_line(self):
        self.configure(language="'de'", word_language="'pt'")
        app = self.start("--game=motus")
        app.resize(WIDTH, HEIGHT)
        subtitle = app.see(re.compile(r"Wort des Tages Nr\. \d+ · Português"))
        driver.eventually(
            lambda: subtitle.extents()[3] > app.see("Motus", "label").extents()[3], "it has one line"
        )


class Window(driver.TestCase):
    def test_the_size_is_remembered(self):
        app = self.start()
        app.resize(520, 640)
        driver.eventually(lambda: app.see("What shall we play?").extents()[2] < 520, "no resize")
        app.quit()
        self.assertEqual(size_of(self.start().window), (520, 640))


if __name__ == "__main__":
    unittest.main()
