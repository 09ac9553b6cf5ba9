# SPDX-License-Identifier: GPL-3.0-or-later
"""A teacher's week, from the pasted names to the printed results."""

import pathlib
import re
import subprocess
import unittest

import driver

NAMES = ["Adèle", "Basile <b>", "Chloé"] + [f"Z{letter}li" for letter in "abcdefghijklmnopqrstuv"]
WORDS = "école été fête ami eau île lit mer nid rue sac vin".split()
# The second zone is 26 hours ahead of the first, and so always on a later day.
MONDAY, LATER = "AAA12", "AAA-14"


def paste(app, lines):
    subprocess.run(["xclip", "-selection", "clipboard"], input="\n".join(lines).encode(), check=True)
    app.press("ctrl+v")


def read_pdf(path):
    command = ["pdftotext", "-layout", path, "-"]
    return subprocess.run(command, capture_output=True, encoding="utf-8").stdout


def read_word(app, position, length):
    slate = app.see_focus(re.compile(f"Word {position} of {length}\nLook carefully.*", re.S))
    return re.search("Word to write: (.*)", slate.name)[1]


def hand_on(app, name):
    app.see_focus(f"{name}, Not yet")
    app.press("Return")
    app.see_no("Add Pupils…")
    app.see(name, "label")


class Week(driver.TestCase):
    def prepare(self, app):
        app.activate("players")
        app.see_focus("Names to add")
        paste(app, NAMES)
        driver.eventually(lambda: NAMES[-1] in app.see("Names to add").text, app.describe)
        app.press("Return")
        app.see(re.compile("25 players.*"))
        app.press("Escape")
        app.see_no("Names to add")

        app.activate("lists")
        app.see("New List")
        paste(app, WORDS)
        app.click("Lower-case letters", "check box")
        app.see("Way of playing: the same for every player")
        app.push("Save the List")
        app.see_focus("Play Hangman")
        app.press("Return")
        app.see_no("Play Hangman")
        app.click("Exercise: Hangman")
        app.choose("Write the Word")
        read_word(app, 1, 12)

    def take_turns(self, app):
        """Returns the word that the second pupil misses."""
        app.push("Next Pupil")
        hand_on(app, "Adèle")
        for position in range(1, 13):
            word = read_word(app, position, 12)
            if word == "île":
                for key in "ÎLE":
                    app.push(key)
                app.push("Check")
            else:
                app.type(("ecole" if word == "école" else word) + "\n")
            if word == "école":
                app.see(re.compile(".*\ne instead of é", re.S))
            app.see_focus("New Word" if position < 12 else "See My Score").act()
        app.see("11 words out of 12")
        app.see_focus("Next Pupil")
        app.press("Return")
        app.see("Adèle, ✓ 11 / 12")
        hand_on(app, "Basile <b>")

        missed = read_word(app, 1, 12)
        app.type("zut\n")
        app.see("Not quite…")
        app.push("Start Afresh")
        read_word(app, 1, 12)
        return missed

    def test_names_words_turns_revision_and_results(self):
        app = self.start(TZ=MONDAY, **driver.TRACE_LEAKS)
        self.prepare(app)
        missed = self.take_turns(app)
        app.quit()

        app = self.start("--game=pendu", TZ=LATER, **driver.TRACE_LEAKS)
        app.push("Revise 1 Word")
        self.assertEqual(read_word(app, 1, 1), missed)
        app.type(missed + "\n")
        app.push("See My Score")
        app.see("Well done, Basile <b>!")
        app.push("Keep Playing")

        app.push("Results")
        app.see(re.compile("Adèle\nécole, missed\nété, found\n.*", re.S))
        app.see(re.compile(f"Basile <b>\n(.*\n)?{missed}, missed, then found(\n.*)?", re.S))
        app.see(re.compile("Still to play: Chloé, .*"))
        csv = pathlib.Path(self.home, "results.csv")
        app.push("CSV…")
        app.choose_file("Export the Results", csv)
        driver.eventually(
            lambda: csv.exists() and '11,12,"école"' in csv.read_text(encoding="utf-8"), "no CSV"
        )

        pdf = pathlib.Path(self.home, "results.pdf")
        app.push("Print…")
        app.push("Save as PDF…")
        app.choose_file("Save as PDF", pdf)
        driver.eventually(lambda: re.search(r"What\s+Adèle +école\s+Still", read_pdf(pdf)), "no PDF")


class Motus(driver.TestCase):
    def test_a_list_is_handed_on(self):
        app = self.start()
        app.activate("players")
        app.see_focus("Names to add")
        app.type("Ada\n")
        app.see(re.compile(".* added.*"))
        app.press("Escape")
        app.see_no("Names to add")
        farm = pathlib.Path(self.home, "farm.txt")
        farm.write_text("the horse\n")
        app.launch_again(str(farm))
        app.see("1 word", "button")
        app.push("Save the List")
        app.push("Play Motus")
        app.see_focus(re.compile("Grid.*"))
        app.type("horse\n")
        app.push("Next Pupil")
        app.see(re.compile("Playing: .?Ada.?"))
        app.see("farm · 1/1")
        app.see_no("Next Pupil")


if __name__ == "__main__":
    unittest.main()
