# SPDX-License-Identifier: GPL-3.0-or-later
"""Random keys, clicks, resizes and changes of page and language: no crash, warning, hang or leak.

RECRE_ABUSE=COUNT[:SEED] sets the number of events and their seed.
"""

import contextlib
import os
import pathlib
import sqlite3
import sys
import unittest

import first_moves
from driver import GNOME_LOOK, OLD_GTK, TRACE_LEAKS, GLib, TestCase, eventually
from monkey import GAMES, PLAYERS, Monkey, is_home

COUNT, _, SEED = os.environ.get("RECRE_ABUSE", "700").partition(":")
FILES = {
    "farm.csv": "Mot;Indice\nbœuf;Il rumine\ntable;<b>On</b> y mange & %s\nBŒUF;Encore\nle chat;\n",
    "one.txt": "place\n",
    "empty.txt": "",
}

# No click may close or hide the window, or maximize it and so make every resize void.
TITLE_BAR = """gtk-decoration-layout=:
gtk-titlebar-double-click=none
gtk-titlebar-middle-click=none
gtk-titlebar-right-click=none
"""


class Confined(TestCase):
    """Whatever is clicked, links and files lead only to the scratch folder."""

    def setUp(self):
        super().setUp()
        self.folder = pathlib.Path(self.home, "files")
        for name, text in FILES.items():
            self.write(f"files/{name}", text)
        self.write("config/gtk-4.0/settings.ini", GNOME_LOOK + TITLE_BAR)
        self.catch_links()
        portal = pathlib.Path(__file__).with_name("portal.py")
        self.run_beside(sys.executable, portal, self.folder).stdout.readline()

    def write(self, name, text):
        path = pathlib.Path(self.home, name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return path

    def catch_links(self):
        """GTK 4.8 looks for a browser before it asks the portal."""
        script = self.write("browser", f'#!/bin/sh\necho "$1" >>"{self.folder}/links"\n')
        script.chmod(0o700)
        self.write(
            "data/applications/browser.desktop",
            f"[Desktop Entry]\nType=Application\nName=Browser\nExec={script} %u\n",
        )
        schemes = ("http", "https", "mailto", "file")
        defaults = "".join(f"x-scheme-handler/{scheme}=browser.desktop\n" for scheme in schemes)
        self.write("config/mimeapps.list", f"[Default Applications]\n{defaults}")

    def start(self, *arguments):
        return super().start(
            *arguments,
            HOME=self.home,
            GDK_DEBUG="gl-disable,portals" if OLD_GTK else "portals",
            G_DEBUG="fatal-criticals",  # the monkey reads the warnings
            **TRACE_LEAKS,
        )

    def start_confined(self, seed):
        """Tries a link and a file chooser, before anything is left to chance."""
        app = self.start("--game=motus", "--word=table", f"--seed={seed}")
        app.type("table\n")
        app.push("Definition")
        links = self.folder / "links"
        eventually(lambda: links.exists() and "/wiki/table" in links.read_text(), "no link was caught")
        app.activate("lists")
        app.push("Import a File…")
        app.see("“empty.txt”: The list is empty")
        return app


class Abuse(Confined):
    def test_random_events(self):
        self.run_beside("xclip", "-quiet", "-selection", "clipboard", self.folder / "farm.csv")
        self.configure("Cards", speed="'fast'")
        self.configure("Bataille", short_game="true")
        self.configure("Huit", length="'one-round'")
        self.configure("President", length="'one-round'")
        self.configure("Belote", length="'one-deal'", annonces="true")
        seed = int(SEED or 1)
        word_list = self.set_up_a_class()
        app = self.start_confined(seed)
        monkey = Monkey(app, seed, [str(self.folder / name) for name in FILES], word_list)
        try:
            monkey.run(int(COUNT))
            app.quit()
            monkey.check_warnings()
        except (AssertionError, GLib.Error) as error:
            app.kill()
            self.fail("\n".join([str(error), app.errors(), "The last events:", *monkey.latest]))
        finally:
            print(f"Seed {seed}: {dict(monkey.counts)}")

        self.assertEqual(self.find_refused_saves(), set())

    def open_database(self):
        return contextlib.closing(sqlite3.connect(f"{self.home}/data/recre/recre.db"))

    def set_up_a_class(self):
        """Returns the id of its list."""
        app = self.start(str(self.folder / "farm.csv"))
        app.push("Save the List")
        app.see("Play Hangman")
        app.press("Escape")
        app.see_no("Play Hangman")
        app.activate("players")
        app.see_focus("Names to add")
        app.type(",".join(PLAYERS) + "\n")
        app.see(f"Delete {PLAYERS[-1]}")
        app.quit()
        with self.open_database() as database:
            return database.execute("SELECT uuid FROM documents").fetchone()[0]

    def test_a_refused_save_is_noticed(self):
        app = self.start()
        first_moves.play(app, self.home, "huit")
        app.quit()
        with self.open_database() as database:
            with database:
                database.execute("UPDATE unfinished SET record = replace(record, 'play 3C', 'play AS')")
        self.assertEqual(self.find_refused_saves(), {"huit"})

    def find_refused_saves(self):
        """A game whose save cannot be replayed does not open: it asks a question first."""
        refused = set()
        for language in "fr", "en":
            app = self.start(f"--lang={language}")
            for game in GAMES:
                app.activate("home")
                app.activate("play", repr(game))
                if is_home():
                    refused.add(game)
            app.quit()
        return refused


if __name__ == "__main__":
    unittest.main()
