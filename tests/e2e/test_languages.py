# SPDX-License-Identifier: GPL-3.0-or-later
"""Every language in the window, and the letters that some have of their own."""

import itertools
import re
import sqlite3
import unittest

import driver


def key_rows(app):
    keys = [node for node in app.see("Keyboard").walk() if node.role == "button"]
    letters = [key for key in keys if key.name not in ("Enter", "Erase")]
    rows = itertools.groupby(letters, lambda key: key.extents()[1])
    return ["".join(key.name[0] for key in row) for _, row in rows]


class OwnLetters(driver.TestCase):
    def play(self, game, language, word, **settings):
        self.configure(word_language=f"'{language}'", **settings)
        app = self.start(f"--game={game}", f"--word={word}")
        app.see("Keyboard")
        return app

    def test_win_a_motus_with_the_drawn_key(self):
        app = self.play("motus", "es", "soñar")
        app.resize(360, 600)
        driver.eventually(lambda: key_rows(app) == ["QWERTYUIOP", "ASDFGHJKLÑ", "ZXCVBNM"], app.describe)
        app.type("sonar\n")
        app.see("N, position 3, absent")
        app.type("so")
        app.click("Ñ")
        app.see("Ñ, position 3")
        app.type("ar\n")
        app.see("You won in 2 tries!")

    def test_win_a_motus_with_a_dead_key(self):
        app = self.play("motus", "es", "soñar")
        ears = self.listen()
        app.press("b", "a", "dead_tilde", "n", "dead_acute", "o", "s", "Return")
        ears.hear("BAÑOS: B absent, A misplaced, Ñ well placed, O misplaced, S misplaced")
        app.see("Ñ, well placed", "button")
        app.press("s", "o", "dead_tilde", "n", "a", "r", "Return")
        app.see("You won in 2 tries!")

    def test_an_added_word_is_stored_as_it_is_written(self):
        app = self.play("motus", "es", "soñar")
        app.type("ñañañ\n")
        app.see("ÑAÑAÑ is not in the dictionary")
        app.click("Add to My Words")
        app.see("Ñ, position 3, well placed")
        app.quit()
        database = sqlite3.connect(f"{self.home}/data/recre/recre.db")
        self.addCleanup(database.close)
        self.assertRegex("\n".join(database.iterdump()), "'accepted/es','ñañañ'")

    def test_win_a_pendu_with_an_umlaut(self):
        app = self.play("pendu", "de", "Füße")
        app.resize(360, 600)
        driver.eventually(lambda: key_rows(app) == ["QWERTZUIOPÜ", "ASDFGHJKLÖÄ", "YXCVBNM"], app.describe)
        app.see(re.compile("Slate, word of 5 letters"))
        app.type("u")
        app.see("U, absent", "button")
        app.click("Ö")
        app.see("Ö, absent", "button")
        app.press("dead_diaeresis", "u")
        app.see("Ü, position 2")
        app.type("fse")
        app.see(re.compile("The word was “Füße”.*", re.S))
        app.see("Ü, position 2")
        app.see("ß, position 3")

    def test_every_layout_has_the_letters_of_the_word(self):
        app = self.play("motus", "de", "Käfig", keyboard_layout="'azerty'")
        app.resize(360, 600)
        driver.eventually(lambda: key_rows(app) == ["AZERTYUIOPÜ", "QSDFGHJKLMÖÄ", "WXCVBN"], app.describe)
        x, _, width, _ = app.see("Ä", "button").extents()
        self.assertLessEqual(x + width, 360)
        self.assertGreaterEqual(width, 24)

    def test_the_keys_follow_the_word_and_not_the_setting(self):
        app = self.start("--game=motus", "--word=soñar", "--lang=es")
        app.type("sonar\n")
        app.activate("language", "'en'")
        app.see("Ñ", "button")
        app.launch_again("--game=motus", "--word=house")
        app.see_no("Ñ", "button")


class Locales(driver.TestCase):
    def test_the_system_chooses_the_interface_and_the_words(self):
        # Not pt_BR, under which GTK 4.22 warns about the system's own Compose file.
        for locale, keyboard, own in ("de_AT", "Tastatur", "Ü"), ("pt_PT", "Teclado", ""), ("es_MX", "Teclado", "Ñ"):
            app = self.start("--game=motus", LANG=f"{locale}.UTF-8")
            keys = {node.name for node in app.see(keyboard).walk()}
            self.assertEqual(keys & set("ÑÜ"), set(own))
            app.quit()


if __name__ == "__main__":
    unittest.main()
