# SPDX-License-Identifier: GPL-3.0-or-later
"""Hints and reviews of Motus."""

import re
import unittest

from driver import TestCase

ANY_COUNT = re.compile(r"\d+ answers are still possible\.")


class Hints(TestCase):
    def test_hints_come_in_steps_and_leave_typing_alone(self):
        app = self.start("--game=motus", "--lang=fr", "--word=bocal")
        ears = self.listen()
        app.type("tarie\n")
        app.click("Indice")
        ears.hear("Il reste 17 réponses possibles.")
        app.see("Il reste 17 réponses possibles.")
        app.press("ctrl+h")
        app.see(re.compile(".*[Ll]a lettre [A-Z] .*"))
        app.press("ctrl+h", "ctrl+h")
        app.see("Le coach jouerait BOCAL.")
        app.type("bo")
        app.see("O, position 2")
        app.see("Le coach jouerait BOCAL.")
        app.type("cal\n")
        app.see_no("Le coach jouerait BOCAL.")
        app.see_no("Indice", "button")

    def test_a_resumed_game_keeps_its_hint_and_a_new_one_does_not(self):
        app = self.start("--game=motus", "--lang=en")
        app.press("ctrl+n")
        app.see("Free Play")
        app.press("ctrl+h", "ctrl+h")
        letter = app.see(re.compile(".*letter [A-Z] .*")).name
        app.quit()

        app = self.start("--game=motus", "--lang=en")
        app.see(letter)
        app.press("ctrl+h")
        guess = app.see(re.compile("The coach would play .*")).name
        app.press("ctrl+n")
        app.see("Give Up This Game?")
        app.press("alt+g")
        app.see_no(guess)
        app.click("Hint")
        app.see(ANY_COUNT)

    def test_the_coach_copes_with_a_word_that_it_does_not_know(self):
        app = self.start("--game=motus", "--lang=en", "--word=pzazq")
        app.type("pzazz\n")
        app.press("ctrl+h", "ctrl+h")
        app.see("No word that the coach knows fits these colours.")


class Reviews(TestCase):
    def test_a_game_is_reviewed_from_the_keyboard(self):
        app = self.start("--game=motus", "--lang=fr", "--word=bocal")
        app.type("tarie\nsalon\nbocal\n")
        app.see_focus("Nouveau mot")
        app.tab_to("Analyser")
        app.press("Return")
        app.see(re.compile(r"Adresse : \d+ sur 100\. Chance : \d+ sur 100"), "list item")
        app.see("SALON : 5 mots possibles")
        verdict = app.see(re.compile(r"TARIE\. .*"), "list item").name
        self.assertRegex(verdict, "17 après.*Adresse : 100 sur 100.*aurait joué le même mot")
        app.tab_to(verdict)
        app.press("Tab", "Return")
        app.see(re.compile(r"(?=.*bocal)(\w+, ){16}\w+"))
        app.press("Escape")
        app.see_no(verdict)
        app.see_focus("Analyser")

    def test_a_word_that_the_coach_does_not_know_gets_no_scores(self):
        app = self.start("--game=motus", "--lang=en", "--word=pzazq")
        app.type("pzazz\npzazq\n")
        app.see_focus("New Word")
        app.tab_to("Review")
        app.press("Return")
        app.see("No word that the coach knows fitted, so this guess has no scores.")


if __name__ == "__main__":
    unittest.main()
