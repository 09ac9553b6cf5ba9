# SPDX-License-Identifier: GPL-3.0-or-later
"""Le Pendu: its rules, its words, its help, and playing it together."""

import contextlib
import pathlib
import re
import sqlite3
import unicodedata
import unittest
import uuid

import driver

THEMES = pathlib.Path(__file__).parents[2] / "data" / "languages"
SLATE = re.compile(r"Slate, word of (\d+) letters")


def fold(word):
    decomposed = unicodedata.normalize("NFD", word.lower().replace("œ", "oe"))
    return "".join(filter(re.compile("[a-z]").fullmatch, decomposed))


def read_theme(name, language="en"):
    """The words of a theme, by clue."""
    lines = (THEMES / language / "themes" / f"{name}.tsv").read_text(encoding="utf-8").splitlines()
    return {clue: word for word, _, clue, *_ in (line.split("\t") for line in lines)}


def ask_for_clue(app, clues):
    app.press("ctrl+i")
    return app.see(re.compile("|".join(map(re.escape, clues))), "label").name


def choose(app, name, tab=None):
    app.press("ctrl+t")
    app.see_focus("Words")
    if tab:
        app.click(tab)
    app.push(name)
    app.see_no("Ways to Play")


def fill_in(app, field, text):
    entry = app.see(field, "password text" if field == "Word or phrase" else None)
    driver.eventually(lambda: any(n.has_state("focused") for n in entry.walk()), app.describe)
    app.type(text + "\n")


def answer(app, field, text):
    fill_in(app, field, text)
    app.see_no(field)


class PenduTestCase(driver.TestCase):
    def play(self, *arguments):
        app = self.start("--game=pendu", *arguments)
        app.see_focus(re.compile("(Slate|Ardoise), .*"))
        return app

    def query(self, statement):
        with contextlib.closing(sqlite3.connect(f"{self.home}/data/recre/recre.db")) as database:
            return [value for (value,) in database.execute(statement)]

    def kill_once_saved(self, app, text):
        saved = "SELECT record FROM unfinished"
        driver.eventually(lambda: any(text in record for record in self.query(saved)), "not saved")
        app.kill()


class Rules(PenduTestCase):
    def test_win(self):
        app = self.play("--word=éléphant", "--lang=fr")
        app.see("8 lettres à trouver")
        app.type("e")
        app.see("É, position 1")
        app.see("É, position 3")
        app.see("Position 2, à trouver")
        app.type("9zZ")
        app.see("Vous avez déjà essayé Z")
        app.see("Encore 9 chances")
        app.type("lphant")
        app.see("Gagné !")
        app.see("Le mot était « éléphant ».")
        app.see_focus("Nouveau mot")

    def test_lose_then_draw_a_new_word(self):
        self.configure("Pendu", max_errors=3)
        app = self.play("--word=horse")
        app.type("hxy")
        app.see("Drawing: 2 errors out of 3")
        self.assertNotIn("horse", app.describe().lower())
        app.type("z")
        app.see("You lost…")
        app.see("The word was “horse”.")
        app.see("O, position 2, not found")
        app.see_focus("New Word")
        app.go_on()
        app.see("Drawing: 0 errors out of 3")
        app.see_focus(SLATE)

    def test_a_dead_key_makes_a_letter(self):
        app = self.play("--word=fenêtre", "--lang=fr")
        app.press("dead_circumflex", "e")
        app.see("Mot à découvrir : 1 case vide, E, 1 case vide, Ê, 2 cases vides, E")
        app.see("Encore 10 chances")

    def test_the_drawn_keyboard(self):
        app = self.play("--word=hen")
        app.click("E")
        app.see("E, in the word", "button")
        app.click("X")
        app.see("X, absent", "button")
        app.click("H")
        app.click("N")
        app.see("You won!")

    def test_a_spelling_lesson(self):
        self.configure("Pendu", accents_count="true", lower_case="true", show_article="true")
        app = self.play("--word=la fête", "--lang=fr")
        app.type("e")
        app.see("Mot à découvrir : L, A, espace, 3 cases vides, E")
        app.click("É")
        app.see("Non, é n’est pas dans le mot")
        app.press("dead_circumflex", "e")
        app.see("ê, position 2")
        app.type("ft")
        app.see("Gagné !")

    def test_reveal_a_letter_and_try_the_whole_word(self):
        self.configure("Pendu", max_errors=3)
        app = self.play("--word=tiger")
        app.click("Reveal a Letter, for One Chance")
        app.see("T, position 1")
        app.see("2 chances left")
        app.type("\n")
        answer(app, "Your answer", "tapir")
        app.see("1 chance left")
        app.see_focus(SLATE)
        app.press("ctrl+r")
        app.see("A letter would cost your last chance")
        app.type("\n")
        answer(app, "Your answer", "TIGER")
        app.see("You won!")

    def test_the_whole_word_by_mouse_on_an_alphabetical_keyboard(self):
        self.configure(keyboard_layout="'alphabetical'")
        app = self.play("--word=ox")
        app.click("Try the Whole Word")
        keys = {key.name: key for key in app.see("Erase", "button").parent.children()}
        self.assertEqual("".join(keys), "ABCDEFGHIJKLMNOPQRSTEraseUVWXYZEnter")
        for name in ("O", "Z", "Erase", "X", "Enter"):
            # GTK 4.22 misplaces the buttons of a dialog.
            app.click(keys[name]) if driver.OLD_GTK else keys[name].act()
        app.see("Well done!")
        app.see("Not one error!")
        app.see_no("10 chances left")

    def test_a_phrase_takes_two_lines_on_a_phone(self):
        app = self.play("--word=le garçon")
        app.resize(360, 600)
        first, third = app.see("Position 1, to find"), app.see("Position 3, to find")
        driver.eventually(lambda: third.extents()[1] > first.extents()[1], "it has one line")
        self.assertGreaterEqual(third.extents()[2], 38)

    def test_resume_after_a_kill(self):
        app = self.play("--word=rabbit")
        app.type("bz")
        self.kill_once_saved(app, "\tb\tz")
        app = self.play()
        app.see("Word to find: 2 blanks, B, B, 2 blanks")
        app.see("Z, absent")
        app.type("rait")
        app.see("You won!")


class Themes(PenduTestCase):
    def test_a_theme_has_clues_and_is_remembered(self):
        words = read_theme("countries")
        app = self.play()
        choose(app, "Countries")
        app.see("Countries", "label")
        app.see_focus(SLATE)
        drawing = app.see("Drawing: 0 errors out of 10")
        height = driver.eventually(lambda: drawing.extents()[3], "the drawing has no size")
        first = words[ask_for_clue(app, words)]
        self.assertGreaterEqual(drawing.extents()[3], 0.95 * height)
        app.see("10 chances left")
        app.type(fold(first))
        app.see("You won!")
        app.see(f"The word was “{first}”.")
        app.quit()

        app = self.play()
        self.assertNotEqual(words[ask_for_clue(app, words)], first)

    def test_foreign_words_teach(self):
        def read(language):
            text = (THEMES / language / "themes" / "animals.tsv").read_text(encoding="utf-8")
            return [driver.plain(line).split("\t") for line in text.splitlines()]

        self.configure("Pendu", theme="'animals'")
        app = self.play()
        choose(app, "Français")
        app.see(re.compile(r"\d+ letters · Français"))
        app.see_focus(SLATE)
        clue = ask_for_clue(app, [fields[2] for fields in read("fr")])
        word, _, _, thing, article = next(fields for fields in read("fr") if fields[2] == clue)
        english, _, own_clue, *_ = next(fields for fields in read("en") if fields[3] == thing)
        pictures = (THEMES / "pictures.tsv").read_text(encoding="utf-8").splitlines()
        if picture := dict(line.split("\t") for line in pictures).get(thing):
            app.click("Show the Picture")
            app.see(picture, "label")

        app.click("Translate the Clue")
        app.see(own_clue, "label")
        app.type(fold(word))
        app.see(re.compile(f".*\n“{article.split()[0]} ?{word}( \\(..\\))?” means “{english}”."))

    def test_a_game_under_way_is_not_dropped_unasked(self):
        app = self.play("--word=rabbit")
        app.type("b")
        choose(app, "Animals")
        app.see_focus(re.compile(".*Keep Playing"))
        app.press("Return")
        app.see_no("Keep Playing")
        app.see("B, position 3")

    def test_a_whole_game_by_ear(self):
        """Knows the themes as a player would, and of the game only what a screen reader gives."""
        words = {}
        for path in (THEMES / "en" / "themes").iterdir():
            words |= read_theme(path.stem)
        app = self.play()
        ears = self.listen()
        length = int(SLATE.fullmatch(app.see_focus(SLATE).name)[1])
        app.press("ctrl+i")
        word = words[ears.hear("Clue: ").removeprefix("Clue: ")]
        self.assertEqual(len(fold(word)), length)
        app.see(f"Position {length}, to find")

        wrong = next(letter for letter in "qzxjkw" if letter not in fold(word))
        app.type(wrong)
        ears.hear(f"No, {wrong.upper()} is not in the word")
        ears.hear("9 chances left")
        app.press("F2")
        ears.hear(re.compile(r"Word to find: \d+ blanks?"))
        ears.hear(f"Tried in vain: {wrong.upper()}")

        *letters, last = dict.fromkeys(fold(word))
        for letter in letters:
            app.type(letter)
            ears.hear(f"Yes, {letter.upper()} is in the word")
            ears.hear("blank")
        app.type(last)
        ears.hear(f"You won! The word was “{word}”.")
        app.see_focus("New Word")


class Together(PenduTestCase):
    def test_two_players_swap_and_keep_their_score(self):
        self.configure("Pendu", max_errors=3)
        app = self.play()
        choose(app, "Two Players", "Ways to Play")
        app.see("Player 1, hide a word")
        answer(app, "Word or phrase", "ice tea")
        app.see("Player 2 guesses · 6 letters")
        self.assertNotIn("ice tea", app.describe())
        app.see_focus(SLATE)
        app.type("iceta")
        app.see("A point for Player 2!")
        app.see_focus("Swap Roles")

        app.go_on()
        app.see("Player 2, hide a word")
        answer(app, "Word or phrase", "owl")
        app.see_focus("Slate, word of 3 letters")
        app.type("xyz")
        app.see("Player 1: 0\nPlayer 2: 2")
        app.quit()

        app = self.start("--game=pendu")
        app.see("Player 1: 0\nPlayer 2: 2")
        self.assertEqual(self.query("SELECT count(*) FROM results"), [0])

    def test_a_player_and_a_guest_take_their_seats(self):
        self.play().quit()
        with contextlib.closing(sqlite3.connect(f"{self.home}/data/recre/recre.db")) as database:
            database.execute("UPDATE players SET name = 'Tom'")
            row = (str(uuid.uuid4()), "<b>Léa & %s", uuid.uuid4().hex)
            database.execute("INSERT INTO players VALUES (?, ?, 7, 0, ?, '')", row)
            database.commit()
        app = self.play()
        choose(app, "Two Players", "Ways to Play")
        app.see("Tom, hide a word")
        app.see("<b>Léa & %s, look away!")
        app.press("shift+Tab", "shift+Tab", "Return")
        app.see("Guest")
        app.press("End", "Return")
        app.see("Player 1, hide a word")
        app.press("Tab")
        app.type("Granny")
        app.see("Granny, hide a word")
        app.press("Tab", "Tab")
        answer(app, "Word or phrase", "ox")
        app.see_focus(SLATE)
        app.type("ox")
        app.see("A point for <b>Léa & %s!")
        app.quit()
        self.assertEqual(self.query("SELECT player FROM results"), [row[0]])

    def test_class_mode_fills_the_screen_and_does_not_count(self):
        self.configure("Pendu", theme="'animals'")
        words = read_theme("animals")
        app = self.play()

        def win():
            app.see_focus(SLATE)
            app.type(fold(words[ask_for_clue(app, words)]))
            app.see_focus("New Word")

        def geometry():
            return driver.xdotool("getwindowgeometry", app.window)

        def see_full_screen(wanted):
            screen = driver.xdotool("getdisplaygeometry").replace(" ", "x")
            driver.eventually(lambda: (screen in geometry()) == wanted, geometry)

        app.press("F11")
        see_full_screen(True)
        win()
        app.go_on()
        win()
        app.press("Escape")
        see_full_screen(False)
        app.see_no("Leave Class Mode")
        app.go_on()
        win()
        app.quit()
        self.assertEqual(self.query("SELECT count(*) FROM results"), [1])

    def test_the_word_and_class_mode_outlast_a_change_of_language(self):
        app = self.play("--word=rabbit")
        app.type("b")
        app.press("F11")
        app.see("Leave Class Mode", "button")
        app.activate("language", "'fr'")
        app.see("Quitter le mode classe", "button")
        app.see_focus("Ardoise, mot de 6 lettres")
        app.type("rait")
        app.see("Gagné !")
        app.see("Le mot était « rabbit ».")
        app.click("Quitter le mode classe")
        app.see_no("Quitter le mode classe")

    def test_a_list_then_its_missed_words(self):
        self.configure("Pendu", max_errors=3)
        words = {"It hops <3 & %s": "rabbit", "It hoots": "owl", "It moos": "cow"}
        path = pathlib.Path(self.home, "words.csv")
        path.write_text("Word;Clue\n" + "".join(f"{w};{c}\n" for c, w in words.items()))
        app = self.start(str(path))
        app.see("3 words", "button")
        fill_in(app, "Name of the list", "Farm")
        app.see_focus("Play Hangman")
        app.press("Return")

        for position in (1, 2, 3):
            app.see(f"Word {position} of 3")
            app.see_focus(SLATE)
            word = words[ask_for_clue(app, words)]
            app.type("xyz" if word == "owl" else word)
            app.see_focus("New Word" if position < 3 else "See My Score")
            app.go_on()
        app.see("End of the list")
        app.see("2 words out of 3")
        app.see("owl", "label")
        app.see_focus("Play the Missed Words")

        app.go_on()
        app.see("Word 1 of 1")
        app.see("Farm · 3 letters")
        app.type("owl")
        app.click("See My Score")
        app.see("1 word out of 1")
        app.click("Play the List Again")
        app.see("Word 1 of 3")


if __name__ == "__main__":
    unittest.main()
