# SPDX-License-Identifier: GPL-3.0-or-later
"""Statistics, history, resuming, faults of the database, export and import."""

import contextlib
import datetime
import glob
import os
import pathlib
import re
import shutil
import signal
import sqlite3
import unittest

from driver import OLD_GTK, PATIENCE, TestCase, eventually

GAME = "Game: " if OLD_GTK else ""  # a later GTK names a list after its choice
FIRST_WIN = "Game played: 1, Game won: 1, Win rate: 100%, Current streak: 1, Best streak: 1, With hints: 0"


def exported_game(number, date, word, moves, outcome=1, daily=""):
    record = [f"00000000-0000-4000-8000-{number:012}", "motus", "daily" if daily else "free", "fr"]
    record += [word, 1, 1700000000, date, daily, 1, 0, *moves]
    return "\t".join(map(str, ["game", outcome, len(moves), 1700000000 + number, number, *record]))


def push(app, button):
    app.see(button, "button")
    app.tab_to(button)
    app.press("Return")


class StatisticsCase(TestCase):
    @property
    def database(self):
        return pathlib.Path(self.home, "data/recre/recre.db")

    def saved_record(self, table="unfinished", containing="", game="motus"):
        """Waits until the disk has a game, and returns the fields of its record."""

        def read():
            with contextlib.suppress(sqlite3.Error):
                with contextlib.closing(sqlite3.connect(f"file:{self.database}?mode=ro", uri=True)) as db:
                    query = f"SELECT record FROM {table} WHERE game = ? AND instr(record, ?)"
                    return db.execute(query, [game, containing]).fetchone()

        return eventually(read, f"no game in {table}")[0].split("\t")

    @contextlib.contextmanager
    def locked(self):
        with contextlib.closing(sqlite3.connect(self.database, timeout=PATIENCE)) as database:
            database.execute("BEGIN EXCLUSIVE")
            yield

    def start_motus(self):
        app = self.start("--game=motus", "--lang=en")
        app.see("Grid, word of 5 letters")
        return app, self.saved_record()[4]

    def import_file(self, app, path):
        push(app, "Import…")
        app.choose_file("Import Saved Games", path)

    def dismiss(self, app, text):
        app.see(text)
        app.press("Escape")
        app.see_no(text)


class Statistics(StatisticsCase):
    def test_games_are_counted_and_replayed(self):
        app, _ = self.start_motus()
        app.press("ctrl+n")
        word = self.saved_record(containing="\tfree\t")[4]
        app.type(f"pzazz\n{word}\n")
        app.see("You won in 2 tries!")
        app.press("ctrl+n")
        app.see_no("You won in 2 tries!")
        app.press("ctrl+h", "ctrl+h")
        app.see(re.compile(r"\d+ answers are still possible\."))
        app.press("ctrl+n")
        app.see("Give Up This Game?")
        app.press("alt+g")
        app.see_no("Give Up This Game?")

        app.activate("statistics")
        app.see_no("No Results Yet")
        app.see("Games played: 2, Game won: 1, Win rate: 50%, Current streak: 0, Best streak: 1, With hints: 1")
        app.see("1 try: 0 games")
        app.see("2 tries: 1 game")
        app.see_focus(f"{GAME}Motus")
        app.see(re.compile(r"Won · 2 tries · .*"))
        app.see(re.compile(r"\d+ \w+ \d+, (today, )?1 game won out of [12]"))
        app.see(re.compile(r"Lost · With hints · .*"))

        ears = self.listen()
        app.tab_to(word)
        app.press("Return")
        app.see("Move 2 of 2 · Won")
        app.press("Home")
        app.see("Before the first move")
        app.see_no(re.compile("PZAZZ: .*"))
        push(app, "Next Move")
        ears.hear("PZAZZ: P ")
        ears.hear("Move 1 of 2")
        app.see(re.compile("PZAZZ: .*"))
        app.see_no(re.compile(f"{word.upper()}: .*"))
        push(app, "Review")
        app.see(f"{word.upper()}: 1 possible word")

    def test_each_game_has_its_own_history(self):
        app = self.start("--game=pendu", "--lang=en")
        ears = self.listen()
        app.type("z")
        word = self.saved_record(game="pendu")[4]
        app.press("ctrl+n")
        app.see("Give Up This Game?")
        app.press("alt+g")
        self.saved_record("results", game="pendu")

        app.activate("statistics")
        app.see_focus(f"{GAME}Hangman")
        app.tab_to(word)
        app.press("Return")
        app.see("Move 1 of 1 · Given up")
        app.press("Left")
        ears.hear("10 chances left")
        ears.hear("Before the first move")
        app.press("Escape")
        app.see_focus(word)

        app.tab_to(f"{GAME}Hangman")
        app.press("Return")
        app.see("President")
        app.press("Down", "Return")
        app.see("No Results Yet")

    def test_a_killed_game_resumes_and_counts_once(self):
        app, word = self.start_motus()
        app.type("pzazz\n")
        self.saved_record(containing="pzazz")
        app.kill()

        app, _ = self.start_motus()
        app.see(re.compile("PZAZZ: .*"))
        app.type(f"{word}\n")
        self.saved_record("results")
        app.activate("language", "'fr'")
        app.see("Menu principal")
        app.kill()

        app = self.start("--lang=en")
        push(app, "Statistics")
        app.see(FIRST_WIN)


class Faults(StatisticsCase):
    def test_a_damaged_database_is_set_aside(self):
        damaged = b"This was once a database. " * 400
        self.database.parent.mkdir(parents=True)
        self.database.write_bytes(damaged)

        app, word = self.start_motus()
        self.dismiss(app, re.compile("Your saved games were damaged.*", re.S))
        app.see_focus("Grid, word of 5 letters")
        app.type(f"{word}\n")
        app.see("You won in 1 try!")
        app.activate("statistics")
        app.see(FIRST_WIN)
        [kept] = glob.glob(f"{self.database.parent}/damaged-*/recre.db")
        self.assertEqual(pathlib.Path(kept).read_bytes(), damaged)

    def test_a_newer_database_is_left_alone(self):
        self.start_motus()[0].quit()
        with contextlib.closing(sqlite3.connect(self.database)) as database:
            database.execute("PRAGMA user_version = 999")
        newer = self.database.read_bytes()

        app = self.start("--game=motus", "--lang=en", "--word=slate")
        self.dismiss(app, re.compile(".*newer version of Récré.*"))
        app.see_focus("Grid, word of 5 letters")
        app.type("slate\n")
        app.see("You won in 1 try!")
        app.press("ctrl+q")
        self.dismiss(app, "Quit Without Saving?")
        app.press("ctrl+w")
        app.see("Quit Without Saving?")
        app.press("alt+q")
        self.assertEqual(app.process.wait(PATIENCE), 0, app.errors())
        self.assertEqual(self.database.read_bytes(), newer)

    def test_a_signal_saves_what_is_waiting(self):
        for number, guess in (signal.SIGTERM, "pzazz"), (signal.SIGINT, "fuzzy"), (signal.SIGHUP, "jazzy"):
            if signal.getsignal(number) == signal.SIG_IGN and number == signal.SIGHUP:
                continue  # under nohup, Récré ignores it too
            app, _ = self.start_motus()
            with self.locked():
                app.type(f"{guess}\n")
                app.see(re.compile(f"{guess.upper()}: .*"))
                app.process.send_signal(number)
            self.assertEqual(app.process.wait(PATIENCE), 0, app.errors())
            self.saved_record(containing=guess)
            app.kill()


class Transfer(StatisticsCase):
    def start(self, *arguments):
        """GTK's own file chooser leaks in functions that have no name for leaks.supp to give."""
        return super().start(*arguments, ASAN_OPTIONS="detect_leaks=0")

    def test_an_export_is_imported_in_another_home(self):
        path = f"{self.home}/games.txt"
        app, word = self.start_motus()
        app.type(f"{word}\n")
        app.see("You won in 1 try!")
        app.activate("statistics")
        push(app, "Export Everything…")
        app.choose_file("Export Everything", path)
        app.see("Export Finished")
        app.quit()
        shutil.rmtree(f"{self.home}/data")

        app = self.start("--lang=en")
        push(app, "Statistics")
        app.see("No Results Yet")
        self.import_file(app, path)
        self.dismiss(app, re.compile(r"1 game was added\..*", re.S))
        app.see(FIRST_WIN)
        self.import_file(app, path)
        self.dismiss(app, "Everything in this file was already here.")
        os.truncate(path, 0)
        self.import_file(app, path)
        self.dismiss(app, "This file is empty")
        app.see(FIRST_WIN)

    def test_unsaved_games_are_exported_before_quitting(self):
        path = pathlib.Path(self.home, "games.txt")
        app, _ = self.start_motus()
        with self.locked():
            app.type("pzazz\n")
            app.see(re.compile("PZAZZ: .*"))
            app.press("ctrl+q")
            push(app, "Export Everything…")
            app.choose_file("Export Everything", path)
            self.dismiss(app, "Export Finished")
            self.assertIn("pzazz", path.read_text(encoding="utf-8"))
            app.see("Quit Without Saving?")
        app.see_no("Quit Without Saving?")
        self.saved_record(containing="pzazz")

    def test_a_bad_game_is_left_out_and_named(self):
        rows = [exported_game(1, "2026-03-14", "bocal", ["bocal"])]
        rows += [exported_game(2, "2026-03-14", "bocal", ["tarie"])]
        path = pathlib.Path(self.home, "games.txt")
        path.write_text("\n".join(["recre-export\t1", *rows, "end\t2", ""]), encoding="utf-8")

        app = self.start("--lang=en")
        push(app, "Statistics")
        self.import_file(app, path)
        app.see(re.compile(r"1 game was added\.\s+1 item was left out:\s+Line 3: Its moves .*"))
        self.dismiss(app, "Not Everything Was Imported")
        app.see(FIRST_WIN)

    def test_the_calendar_and_the_history_turn_their_pages(self):
        last_month = datetime.date.today().replace(day=1) - datetime.timedelta(days=1)
        dates = [last_month.replace(day=day).isoformat() for day in range(1, 13)]
        rows = [exported_game(1, dates[0], "école", ["tarie"], outcome=2, daily=dates[0])]
        rows += [exported_game(i, d, "bocal", ["bocal"], daily=d) for i, d in enumerate(dates[1:], 2)]
        path = pathlib.Path(self.home, "games.txt")
        path.write_text("\n".join(["recre-export\t1", *rows, "end\t12", ""]), encoding="utf-8")

        app = self.start("--lang=en")
        push(app, "Statistics")
        self.import_file(app, path)
        self.dismiss(app, "12 games were added.")
        app.see("Games played: 12, Games won: 11, Win rate: 91%, Current streak: 0, Best streak: 11, With hints: 0")

        app.see("Previous Month", "button").act()
        app.see(f"1 {last_month:%B %Y}, lost")
        app.see(f"12 {last_month:%B %Y}, won")
        app.see(f"13 {last_month:%B %Y}")

        app.see("1–10 of 12")
        app.see_no("école")
        app.see("Older Games", "button").act()
        app.see("11–12 of 12")
        app.see("école", "list item")
        app.see_focus("Newer Games")
        app.press("shift+Tab", *["Up"] * 9)
        app.see_focus(re.compile(r"\d+ \w+ \d+"))


if __name__ == "__main__":
    unittest.main()
