# SPDX-License-Identifier: GPL-3.0-or-later
"""Motus, played in the window."""

import datetime
import re
import subprocess
import time
import unittest

import driver

FIRST_DAY = datetime.date(2026, 1, 1)
ANY_ROW = re.compile("[A-Z]{4,}: . (well placed|misplaced|absent), .*")
NEW_DAY = re.compile(".*\nToday’s word is waiting for you.")
RARE_WORDS = ["xylem\n", "xylol\n", "xylyl\n", "xysts\n", "xebec\n", "xerus\n"]
MISSES = "table\nchien\nporte\nlivre\nfleur\nmonde\n"


def clipboard():
    done = subprocess.run(["xclip", "-o", "-selection", "clipboard"], capture_output=True)
    return driver.plain(done.stdout.decode())


def choose_mode(app, name):
    app.click("Game Mode")
    app.choose(name)


class Rules(driver.TestCase):
    def test_win_by_ear(self):
        app = self.start("--game=motus", "--word=passe", "--lang=fr")
        ears = self.listen()
        app.see_focus("Grille, mot de 5 lettres")
        app.type("assis\n")
        ears.hear("ASSIS : A mal placée, S mal placée, S bien placée, I absente, S absente")
        app.see("S, position 2, mal placée")
        self.assertNotIn("passe", app.describe().lower())

        app.type("pax")
        app.press("BackSpace")
        ears.hear(re.compile("^X$"))
        app.press("F2")
        ears.hear("Mot de 5 lettres, essai 2 sur 6.")
        ears.hear("Lettres tapées : P, A")
        ears.hear("Lettres placées : S en position 3")
        ears.hear("Lettres à placer : A")
        ears.hear("Lettres absentes : I")

        app.type("sse\n")
        ears.hear("Gagné en 2 essais ! Le mot était « passe ».")
        app.see_focus("Nouveau mot")

    def test_lose_then_draw_a_new_word(self):
        app = self.start("--game=motus", "--word=élève", "--lang=fr")
        app.type(MISSES)
        app.see("Le mot était « élève ».")
        app.go_on("space")
        app.see("Essai 1")
        app.see("Clavier")

    def test_a_dead_key_makes_a_letter(self):
        app = self.start("--game=motus", "--word=fêter", "--lang=fr")
        app.press("f", "dead_circumflex", "e")
        app.see("E, position 2")
        app.type("ter\n")
        app.see("Gagné en 1 essai !")

    def test_the_drawn_keyboard_plays_and_keeps_the_best_mark(self):
        app = self.start("--game=motus", "--word=slate")
        for key in ["S", "T", "X", "Erase", "E", "E", "P", "Enter"]:
            app.click(key)
        for key in ["S, well placed", "E, misplaced", "P, absent"]:
            app.see(key, "button")

    def test_a_refused_word_costs_nothing_and_can_be_added(self):
        app = self.start("--game=motus", "--word=slate")
        app.type("zzyzx\n")
        app.see("ZZYZX is not in the dictionary")
        app.see("Try 1")
        app.click("Add to My Words")
        app.see(re.compile("ZZYZX: Z absent, .*"))
        app.quit()

        app = self.start("--game=motus", "--word=chalk")
        app.give_up()
        app.see("The word was “slate”.")
        app.type("zzyzx\n")
        app.see(re.compile("ZZYZX: Z absent, .*"))

    def test_hard_mode_names_the_letter(self):
        self.configure("Motus", hard="true")
        app = self.start("--game=motus", "--word=slate")
        app.type("sound\nplate\n")
        app.see("Hard mode: S must stay in position 1")

    def test_the_timer_ends_the_game(self):
        self.configure("Motus", timer="true", timer_seconds=10)
        app = self.start("--game=motus", "--word=slate")
        app.type("s")
        app.see("Time is up…")


class Modes(driver.TestCase):
    def test_a_game_resumes_after_a_kill(self):
        app = self.start("--game=motus", "--seed=1")
        app.type("fuzzy\n")
        app.see("Z, absent", "button")
        app.kill()
        self.start("--game=motus").see(re.compile("FUZZY: .*"))

    def test_each_mode_keeps_its_game(self):
        app = self.start("--game=motus")
        app.see(re.compile(r"Word of the Day no\. \d+"))
        app.type("xylem\n")
        app.see(ANY_ROW)
        choose_mode(app, "Longer and Longer")
        app.see("Grid, word of 4 letters")
        choose_mode(app, "TV Rules")
        app.see(re.compile("Grid, word of [6-9] letters"))
        app.see(re.compile("[A-Z], position 1"))
        choose_mode(app, "Word of the Day")
        app.see(re.compile("XYLEM: .*"))

    def test_each_language_keeps_its_game(self):
        def choose_language(name):
            choose_mode(app, "Language of the Words")
            app.choose(name)

        app = self.start("--game=motus")
        app.type("xylem\n")
        app.see(ANY_ROW)
        choose_language("Français")
        app.see(re.compile(r"Word of the Day no\. \d+ · Français"))
        app.see_no(ANY_ROW)
        choose_language("English")
        app.see(re.compile("XYLEM: .*"))

    def test_a_challenge_is_played_and_shared(self):
        app = self.start("--game=motus")
        choose_mode(app, "Challenge a Friend…")
        app.see("Take Up a Challenge")
        app.type("A3K-385-E9J\n")
        app.see(re.compile("This is not a challenge code.*"))
        app.press("BackSpace")
        app.type("h\n")
        app.see("Challenge · Français")
        app.type("coeur\n")
        app.see("The word was “cœur”.")

        app.click("Share")
        app.choose("Copy as Emoji")
        app.see("Result copied")
        self.assertIn("1/6", clipboard())
        self.assertNotRegex(clipboard().lower(), "c(oe|œ)ur")

    def test_a_past_day_is_played_from_the_archive(self):
        app = self.start("--game=motus", TZ="UTC")
        today = int(app.see(re.compile(r"Word of the Day no\. \d+")).name.split()[-1])
        choose_mode(app, "Past Words…")
        app.click("Previous Month")
        app.click(re.compile(r".*\b15\b.*"), None)
        past = app.see(re.compile(r"Word of the Day no\. \d+ · .*")).name
        date = FIRST_DAY + datetime.timedelta(int(past.split()[5]) - 1)
        self.assertLess((date - FIRST_DAY).days, today - 1)
        self.assertTrue(past.endswith(f" · 15 {date:%B %Y}"), past)
        app.see(f"15 {date:%B %Y}")


class Midnight(driver.TestCase):
    def start_before_midnight(self, typed, shown):
        """Picks a time zone where the day is about to end. Returns the app and the day's number."""
        margin = 15
        while True:
            midnight = int(time.time()) + margin
            west = datetime.timedelta(seconds=midnight % 86400)
            app = self.start("--game=motus", TZ=f"ZZZ{west}")
            app.type(typed)
            app.see(shown)
            if time.time() < midnight:
                break
            app.quit()
            self.setUp()
            margin *= 2

        number = (datetime.date(1970, 1, 1) + datetime.timedelta(midnight // 86400) - FIRST_DAY).days
        time.sleep(max(0, midnight + 1 - time.time()))
        return app, number

    def test_the_next_word_is_offered_in_an_open_window(self):
        app, number = self.start_before_midnight("".join(RARE_WORDS), re.compile(".*\nNext word in .*"))
        app.see(NEW_DAY)
        app.click("Word of the Day")
        app.see(f"Word of the Day no. {number + 1}")

    def test_a_game_begun_is_finished_first(self):
        app, number = self.start_before_midnight(RARE_WORDS[0], ANY_ROW)
        day = FIRST_DAY + datetime.timedelta(number - 1)
        app.see(f"{day.day} {day:%B %Y}")
        app.type("".join(RARE_WORDS[1:]))
        app.see(NEW_DAY)
        app.click("Word of the Day")
        app.see(f"Word of the Day no. {number + 1}")


if __name__ == "__main__":
    unittest.main()
