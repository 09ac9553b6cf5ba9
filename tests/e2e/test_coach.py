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
        app.see(re.compile("Votre résultat sera noté .*"))
        app.click("Indice")
        ears.hear("Il reste 17 réponses possibles.")
        app.see("Il reste 17 réponses possibles.")
        app.press("ctrl+h")
        app.see(re.compile(r"Il reste 17 réponses possibles\.\s.*[Ll]a lettre [A-Z] .*"))
        app.press("ctrl+h", "ctrl+h")
        hints = app.see(re.compile(r"Il reste 17 .*\s.*lettre .*\sLe coach jouerait BOCAL\.")).name
        app.type("bo")
        app.see("O, position 2")
        app.see(hints)
        app.type("cal\n")
        app.see_no(hints)
        app.see_no("Indice", "button")

    def test_a_resumed_game_keeps_its_hint_and_a_new_one_does_not(self):
        app = self.start("--game=motus", "--lang=en")
        app.press("ctrl+n")
        app.see("Free Play")
        app.press("ctrl+h", "ctrl+h", "ctrl+h")
        letter = app.see(re.compile(r".*\s.*letter [A-Z] .*")).name
        app.quit()

        app = self.start("--game=motus", "--lang=en")
        app.see(letter)
        app.press("ctrl+h")
        guess = app.see(re.compile(r".*\s.*\sThe coach would play .*")).name
        app.press("ctrl+n")
        app.see("Give Up This Game?")
        app.press("alt+g")
        app.see_no(guess)
        app.click("Hint")
        app.see(re.compile("Your result will be marked .*"))
        app.click("Hint")
        app.see(ANY_COUNT)

    def test_the_coach_copes_with_a_word_that_it_does_not_know(self):
        app = self.start("--game=motus", "--lang=en", "--word=pzazq")
        app.type("pzazz\n")
        app.press("ctrl+h", "ctrl+h", "ctrl+h")
        app.see("No word that the coach knows fits these colours.")


class Typing(TestCase):
    def test_a_row_is_filled_in_any_order_and_never_played_twice(self):
        app = self.start("--game=motus", "--lang=en", "--word=slate")
        app.see("What the colours mean")
        app.press("c", "Right", "Right", "n", "e", "Return")
        app.see("Fill the gaps first")
        app.click("Position 2, empty", None)
        app.type("ra\n")
        app.see(re.compile("CRANE: .*"))
        app.type("crane\n")
        app.see("You have already tried CRANE")
        app.press("Home", "s", "l", "Right", "t", "Return")
        app.see("You won in 2 tries!")
        app.see_no("What the colours mean")


class Reviews(TestCase):
    def test_a_game_is_reviewed_from_the_keyboard(self):
        app = self.start("--game=motus", "--lang=fr", "--word=bocal")
        app.type("tarie\nsalon\nbocal\n")
        app.see_focus("Nouveau mot")
        app.tab_to("Analyser")
        app.press("Return")
        app.see(re.compile(r"Stratégie : \d+ sur 100\. Chance : \d+ sur 100"), "list item")
        app.see("SALON : 5 mots possibles")
        verdict = app.see(re.compile(r"TARIE\. .*"), "list item").name
        self.assertRegex(verdict, "17 après.*Stratégie : 100 sur 100.*aurait joué ")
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
