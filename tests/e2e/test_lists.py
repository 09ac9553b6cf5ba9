# SPDX-License-Identifier: GPL-3.0-or-later
"""The player's own word lists: importing, editing, exporting and playing them."""

import contextlib
import os
import pathlib
import re
import sqlite3
import subprocess
import sys
import unittest
import zipfile

from driver import OLD_GTK, PATIENCE, TRACE_LEAKS, TestCase, eventually, xdotool

OTHER_PROGRAM = pathlib.Path(__file__).parent.parent / "lists" / "other-program.py"
FARM = "Mot;Indice\nbœuf;Il rumine\nlapin;\"Il &lt;b&gt;saute&lt;/b&gt; & %s\"\nBŒUF;Encore\n"
PETS = ("pets", "en", "cat\ndog\n")


class ListsTestCase(TestCase):
    def write(self, name, text):
        path = pathlib.Path(self.home, name)
        path.write_text(text, encoding="utf-8")
        return str(path)

    def stored(self):
        with contextlib.closing(sqlite3.connect(f"{self.home}/data/recre/recre.db")) as database:
            return sorted(database.execute("SELECT name, language, body FROM documents"))

    def see_stored(self, *lists):
        eventually(lambda: self.stored() == list(lists), lambda: f"stored: {self.stored()}")

    def change_elsewhere(self, name, body):
        """Writes as another process would, within the same second."""
        with contextlib.closing(sqlite3.connect(f"{self.home}/data/recre/recre.db")) as database, database:
            database.execute("UPDATE documents SET body = ? WHERE name = ?", (body, name))

    def open_pets(self, **environment):
        app = self.start(self.write("pets.txt", "cat\ndog\n"), **environment)
        self.save(app, "2 words")
        self.see_stored(PETS)
        return app

    def close_dialog(self, app):
        if OLD_GTK:
            xdotool("mousemove", *app.locate("Close"), "click", 1)
        else:
            app.push("Close")
        app.see_no("Word Lists")

    def open_lists(self, **environment):
        app = self.start(**environment)
        app.press("ctrl+l")
        eventually(lambda: any(n.has_state("focused") for n in app.find_all(re.compile("Paste Words|Coller des mots"))), app.describe)
        return app

    def offer(self, *content):
        """Has another program copy content, and offer it to be dragged from the screen's corner."""
        active = xdotool("getactivewindow")
        environment = {**os.environ, "GTK_A11Y": "none"}
        other = subprocess.Popen([sys.executable, OTHER_PROGRAM, *content], env=environment)
        self.addCleanup(other.wait)
        self.addCleanup(other.kill)
        window = eventually(
            lambda: xdotool("search", "--all", "--onlyvisible", "--pid", other.pid, "--name", "Other"),
            "the other program has no window",
        )
        eventually(lambda: xdotool("getactivewindow") == window, "the other program is not active")
        xdotool("windowmove", "--sync", window, 1120, 760, "windowactivate", "--sync", active)

    def drop(self, app, target, *content):
        self.offer(*content)
        x, y = app.locate(target, None)
        xdotool("mousemove", 1190, 830, "sleep", 0.2, "mousedown", 1)
        for point in [(1170, 820), (1140, 810), *((x + i, y) for i in range(6))]:
            xdotool("mousemove", *point, "sleep", 0.2)
        xdotool("mouseup", 1)
        app.see(re.compile(r"\d+ skipped"), "button")
        for dialog in xdotool("search", "--onlyvisible", "--name", "Word Lists").split() or [app.window]:
            xdotool("windowactivate", "--sync", dialog)

    def save(self, app, length):
        app.see(length, "button")
        app.click("Save the List")
        app.see_focus("Play Hangman")


class Importing(ListsTestCase):
    def test_paste_and_play_with_the_keyboard(self):
        app = self.open_lists(**TRACE_LEAKS)
        self.offer("text", "1. kiwis\n")
        app.press("ctrl+v")
        app.see("1 word", "button")
        app.type("Week 3\n")
        app.see_focus("Play Hangman")
        app.press("Return")
        app.see_no("Word Lists")
        app.see("All Games", "button")
        self.see_stored(("Week 3", "en", "kiwis\n"))

    def test_paging_towards_a_hidden_row_keeps_the_keyboard(self):
        for key in ("Page_Up", "Page_Down", "Home", "End"):
            with self.subTest(key):
                app = self.start(self.write("fruit.txt", "kiwi\n"))
                app.see("1 word", "button")
                app.press("Tab", key, "Escape")
                app.see_no("Word Lists")
                app.quit()

    def test_preview_of_a_file_and_its_columns(self):
        app = self.start(os.path.relpath(self.write("<i>farm & %n.csv", FARM), "/"))
        app.see("Il <b>saute</b> & %s", "label")
        app.click("1 skipped")
        app.see("Line 4: BŒUF;Encore", "label")
        app.see("The word is already in the list", "label")
        self.assertEqual(self.stored(), [])

        app.click(app.see("Mot", "label"))
        app.press("Down", "Return")
        self.save(app, "3 words")
        self.see_stored(("<i>farm & %n", "en", "Il rumine\tbœuf\nIl <b>saute</b> & %s\tlapin\nEncore\tBŒUF\n"))
        app.click("Back")
        app.see("<i>farm & %n", "label")
        app.see("3 words · English", "label")

    def test_second_launch_and_bad_files(self):
        app = self.start()
        self.assertEqual(app.launch_again(self.write("empty.txt", "")).returncode, 0)
        app.see("“empty.txt”: The list is empty", "label")
        app.click("Close", "label")
        app.see_no("Nothing Was Imported")

        app.launch_again(self.write("greek.txt", "γάτα\nσκύλος\n"))
        app.see("The word has no letter of the alphabet to find", "label")
        self.assertFalse(app.see("Save the List", "button").has_state("sensitive"))

        self.write("short.txt", "os\narc-en-ciel\n")
        subprocess.run([*app.command, "short.txt"], cwd=self.home, env=app.environment, check=True)
        self.save(app, "2 words")
        app.see_no("Play Motus")
        self.see_stored(("short", "en", "os\narc-en-ciel\n"))

    def test_a_name_from_an_export_is_shown_tidy(self):
        self.open_pets().quit()
        with contextlib.closing(sqlite3.connect(f"{self.home}/data/recre/recre.db")) as database, database:
            database.execute("UPDATE documents SET name = ?", ["Week\n\u202e12"])

        app = self.start()
        app.activate("lists")
        app.click("Week 12", "label")
        app.click("Play Hangman")
        app.see("Week 12 · 3 letters")
        app.press("ctrl+t")
        app.see("Week 12", "button")

    def test_endless_file(self):
        self.start("/dev/zero").see("“zero”: The list is too large: the limit is 16 MB", "label")

    def test_unreadable_file_is_one_line(self):
        for arguments, cause in [
            ([f"{self.home}/none.txt"], "none.txt”: The file cannot be read: No such file"),
            ([self.home], "This is a folder"),
            (["a", "b"], "Unexpected argument “b”"),
        ]:
            command = [os.environ["RECRE"], "--lang=en", *arguments]
            done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=PATIENCE)
            self.assertEqual((done.returncode, done.stderr.count("\n")), (2, 1))
            self.assertIn(cause, done.stderr)

    def test_drops(self):
        app = self.start(**TRACE_LEAKS)
        self.drop(app, "Hangman", "files", self.write("farm.csv", FARM))
        self.save(app, "2 words")
        self.drop(app, "Play Hangman", "text", "lapin\npoule\n")
        ears = self.listen()
        app.click("Add to the List")
        ears.hear("1 new word was added")
        self.see_stored(("farm", "en", "bœuf\tIl rumine\nlapin\tIl <b>saute</b> & %s\npoule\n"))


class Correcting(ListsTestCase):
    def test_a_sheet_is_chosen_edited_and_split(self):
        book = pathlib.Path(self.home, "book.ods")
        with zipfile.ZipFile(book, "w") as archive:
            sheets = "".join(
                f"<table name='{name}'><table-row><table-cell><p>{cell}</p></table-cell></table-row></table>"
                for name, cell in [("Farm", "horse"), ("Sea", "whale sharck")]
            )
            archive.writestr("content.xml", f"<spreadsheet>{sheets}</spreadsheet>")
        app = self.start(str(book))
        app.see("horse", "label")
        app.click("Farm", "label")
        app.press("Down", "Return")
        app.see("Récré does not know “sharck”", "label")

        app.click("Edit")
        app.see_focus("Text of the list")
        app.press("End", "BackSpace", "BackSpace")
        app.type("k squid")
        app.click("Automatic", "label")
        app.press("End", "Return")
        app.see("3 words", "button")
        app.press("Escape")
        app.see("shark", "label")
        self.save(app, "3 words")
        self.see_stored(("book – Sea", "en", "whale\nshark\nsquid\n"))

    def test_a_list_for_each_group_in_a_narrow_window(self):
        self.configure(window_width=360, window_height=600)
        app = self.start(self.write("week.txt", "Nouns: horse, table, apple\nVerbs: write, dance, speak\n"))
        app.see("6 words", "button")
        for dialog in xdotool("search", "--onlyvisible", "--name", "Word Lists").split():
            self.assertLessEqual(int(re.search(r"WIDTH=(\d+)", xdotool("getwindowgeometry", "--shell", dialog))[1]), 370)
        app.click("Show the article", "check box")
        app.see("Way of playing: the same for every player")
        app.click("Nouns (3), Verbs (3)", "label")
        ears = self.listen()
        app.click("Save 2 Lists")
        ears.hear("2 lists were saved")
        self.see_stored(
            ("week – Nouns", "en", "\tway 9\nhorse\ntable\napple\n"),
            ("week – Verbs", "en", "\tway 9\nwrite\ndance\nspeak\n"),
        )


class Editing(ListsTestCase):
    def test_words_are_added_changed_and_removed(self):
        app = self.open_lists()
        app.click("New List")
        app.type("cat\ndog")
        app.press("Tab")
        app.type("Barks\nCAT\n")
        app.see("The word is already in the list", "label")
        app.type("horse\n")
        app.see("Play Motus", "button")

        app.push("Remove “dog”")
        self.see_stored(("My Words", "en", "cat\nhorse\n"))
        app.push("Undo", "label")
        self.see_stored(("My Words", "en", "cat\ndog\tBarks\nhorse\n"))
        app.click("cat", "label")
        app.see("Change the Word", "button")
        app.type("cow\n")
        self.see_stored(("My Words", "en", "cow\ndog\tBarks\nhorse\n"))

    def test_rows_from_the_keyboard(self):
        app = self.start(self.write("pets.txt", "cat\ndog\nhen\n"))
        self.save(app, "3 words")
        app.press("shift+Tab", "Home", "Down", "Delete")
        self.see_stored(("pets", "en", "cat\nhen\n"))
        app.see_focus("hen")
        app.press("Return")
        app.type("owl\n")
        self.see_stored(("pets", "en", "cat\nowl\n"))

    def test_typed_words_outlive_closing_and_quitting(self):
        app = self.open_lists()
        app.click("New List")
        app.type("cat")
        self.close_dialog(app)
        self.see_stored(("My Words", "en", "cat\n"))

        app.activate("lists")
        app.click("My Words", "label")
        app.click("Name of the list", "text", across=0.9)
        app.type(" B")
        app.click("English", "label")
        app.press("Home", "Return")
        self.see_stored(("My Words B", "de", "cat\n"))
        app.click("Word", "text")
        app.type("chien")
        app.see("Add the Word", "button")
        app.quit()
        self.see_stored(("My Words B", "de", "cat\nchien\n"))

    def test_lines_pasted_in_the_word_join_the_list(self):
        app = self.open_lists(**TRACE_LEAKS)
        app.click("New List")
        self.offer("text", "cat\tPurrs\ndog\tBarks\n")
        app.press("ctrl+v")
        app.see("2 words", "button")
        app.click("Add to the List")
        self.see_stored(("My Words", "en", "cat\tPurrs\ndog\tBarks\n"))

    def test_export_delete_undo_and_import(self):
        words = ("sums", "en", "plus\t=1+1\nminus\tLess\n")
        app = self.start(self.write("sums.txt", "Word\tClue\n" + words[2]), **TRACE_LEAKS)
        self.save(app, "2 words")
        export = pathlib.Path(self.home, "out.csv")
        ears = self.listen()
        app.click("Export as CSV")
        app.choose_file("Export the List", export)
        ears.hear("The list was exported")
        self.assertIn("\"'=1+1\"", export.read_text("utf-8"))

        app.click("Delete the List")
        app.see("Play Your Own Words", "label")
        self.see_stored()
        app.push("Undo", "label")
        self.see_stored(words)

        app.click("Import a File…")
        app.choose_file("Import a List", export)
        self.save(app, "2 words")
        self.see_stored(("out", *words[1:]), words)


class Leaving(ListsTestCase):
    def test_escape_cancels_each_kind_of_edit_and_then_closes(self):
        app = self.open_pets()
        app.click("cat", "label")
        app.see("Change the Word", "button")
        app.type("co")
        app.press("Escape")
        app.see_no("Change the Word")
        app.type("he")
        app.press("Tab")
        app.type("Clu")
        app.press("Escape")
        app.click("Name of the list", "text", across=0.9)
        app.type(" an")
        app.press("Escape")
        app.click("Word", "text")
        app.type("owl\n")
        app.see("owl", "label")
        app.press("Escape")
        app.see_no("Word Lists")
        app.quit()
        self.assertEqual(self.stored(), [("pets", "en", "cat\ndog\nowl\n")])

    def test_escape_in_a_preview(self):
        app = self.open_pets(**TRACE_LEAKS)
        app.click("Word", "text")
        app.type("he")
        self.offer("text", "γάτα\nσκύλος\n")
        app.press("ctrl+v")
        app.see("2 skipped", "button")
        app.press("Escape")
        app.see_focus("Play Hangman")
        app.press("Escape")

        app.launch_again(self.write("birds.txt", "hen\n"))
        app.see("1 word", "button")
        app.type("bi")
        app.press("Escape", "Return")
        self.see_stored(("birds", "en", "hen\n"), PETS)

    def test_typed_name_outlives_going_back_and_closing(self):
        app = self.open_pets()
        app.click("Name of the list", "text", across=0.9)
        app.type(" A")
        app.click("Back")
        app.click("pets A", "label")
        app.click("Name of the list", "text", across=0.9)
        app.type("B")
        self.close_dialog(app)
        self.see_stored(("pets AB", *PETS[1:]))

    def test_closing_tells_of_a_refused_word(self):
        app = self.open_pets()
        app.click("Word", "text")
        app.type("CAT")
        self.close_dialog(app)
        app.see("“CAT”: The word is already in the list", "label")


class TwoVersions(ListsTestCase):
    def test_both_are_kept_and_the_player_is_told(self):
        app = self.open_pets()
        self.change_elsewhere("pets", "cat\nhen\n")
        app.click("Word", "text")
        app.type("owl")
        app.click("Play Hangman")
        app.see(re.compile(r".* yours is now “pets \(other version\)”\."), "label")
        app.press("Escape")
        app.see_no("The List Has Two Versions")
        app.click("Word", "text")
        app.type("pig\n")
        self.see_stored(("pets", "en", "cat\nhen\n"), ("pets (other version)", "en", "cat\ndog\nowl\npig\n"))

    def test_version_that_was_not_seen_is_not_deleted(self):
        app = self.open_pets()
        self.change_elsewhere("pets", "cat\nhen\n")
        app.click("Delete the List")
        app.see("The List Was Not Deleted")
        app.quit()
        self.assertEqual(self.stored(), [("pets", "en", "cat\nhen\n")])


if __name__ == "__main__":
    unittest.main()
