# SPDX-License-Identifier: GPL-3.0-or-later
"""Bataille, Huit américain and Président, played by what a screen reader is given."""

import contextlib
import itertools
import re
import sqlite3
import unittest

import driver

ME = "Vous"
FACE_DOWN = "carte face cachée"
PLAYABLE = ", jouable"
PROMPT = r"(À vous|À vous d’ouvrir|Vous devez \w+|Jouez-la, ou passez|à donner en échange)\.$"
RESULT = r"gagnez? la (manche|partie)\.|égalité\."
TURN_OR_RESULT = re.compile(f"{PROMPT}|{RESULT}")
LEVELS = ("easy", "normal", "strong")


def seats(*players):
    """A player is a computer's level or a person's name."""
    return str([(player, "") if player in LEVELS else ("person", player) for player in players])


def pile(app, name):
    return app.see(re.compile(rf"{re.escape(name)}, \d+ cartes?"), "panel").children()


def names(app, name):
    return [card.name.removesuffix(PLAYABLE) for card in pile(app, name)]


def use_card(app, player, position):
    """Goes along the hand with the arrows, and presses Enter."""
    cards = pile(app, player)
    focus = driver.eventually(
        lambda: [i for i, card in enumerate(cards) if card.has_state("focused")], app.describe
    )[0]
    app.press(*["Right"] * (position - focus), *["Left"] * (focus - position), "Return")


def playable(app, player):
    return [i for i, card in enumerate(pile(app, player)) if card.name.endswith(PLAYABLE)]


def play_eights(app, ears, player=ME):
    choices = playable(app, player)
    if not choices:
        app.press("p")
        return
    hand = names(app, player)
    use_card(app, player, choices[0])
    if hand[choices[0]].startswith("8 ") and len(hand) > 1:
        ears.hear("Choisissez la couleur que demande votre 8.")
        app.see_focus("Demander du cœur")
        app.press("Return")


def play_president(app, ears, prompt):
    choices = playable(app, ME)
    values = [name.split()[0] for name in names(app, ME)]
    use_card(app, ME, choices[0])
    if prompt.endswith("d’ouvrir.") and values.count(values[choices[0]]) > 1:
        ears.hear("Vous avez choisi")
        app.press("j")


class CardGame(driver.TestCase):
    def setUp(self):
        super().setUp()
        self.configure("Cards", speed="'lightning'")
        self.ears = self.listen()

    def open(self, game, *arguments):
        return self.start(f"--game={game}", "--lang=fr", *arguments)

    def has_saved(self, move):
        address = f"file:{self.home}/data/recre/recre.db?mode=ro"
        with contextlib.suppress(sqlite3.Error):
            with contextlib.closing(sqlite3.connect(address, uri=True)) as database:
                return move in str(database.execute("SELECT record FROM unfinished").fetchall())

    def read_state(self, app):
        app.press("F2")
        return self.ears.hear(re.compile(r" : \d+ cartes?[.,]"))


class Bataille(CardGame):
    def test_short_game_from_the_keyboard(self):
        self.configure("Bataille", pack="'32-cards'", short_game="true")
        app = self.open("bataille", "--seed=3")
        app.see_focus(FACE_DOWN)
        for _ in range(14):
            app.press("Return")
            story = self.ears.hear(re.compile("Vous jouez .* Pixel joue "))
            self.assertRegex(story, r"remportez? le pli\.|déclenche une bataille\.")
        self.ears.hear(re.compile(rf"({RESULT}) Il a fallu \d+ plis\."))
        app.see_focus("Rejouer")
        app.activate("statistics")
        app.see(re.compile(r"Vous avez fini devant [01] fois sur 1"))
        app.see(re.compile(r"(?s).*Contre Pixel"))

    def test_plays_by_itself(self):
        self.configure("Bataille", pack="'32-cards'", short_game="true")
        app = self.open("bataille", "--seed=3")
        app.see_focus(FACE_DOWN)
        app.press("a")
        self.ears.hear(re.compile(RESULT))
        app.see_focus("Rejouer")

    def test_two_people_turn_their_own_cards(self):
        self.configure("Bataille", seats=seats("Zoé", "Léo"))
        app = self.open("bataille", "--seed=3")
        app.click(pile(app, "Zoé")[-1])
        self.ears.hear("Zoé joue un 9. À Léo de retourner sa carte.")
        app.click(app.see("Zoé, 25 cartes", "panel").children()[-1])
        self.ears.hear(re.compile("^À Léo de retourner"))
        app.click(pile(app, "Léo")[-1])
        self.ears.hear("Léo joue un roi et remporte le pli. À Zoé de retourner sa carte.")
        app.press("Return")
        self.ears.hear("À Léo de retourner")
        app.press("Return")
        self.ears.hear("À Zoé de retourner")

    def test_undo_and_state(self):
        app = self.open("bataille", "--seed=3")
        app.click("Retourner")
        self.assertEqual(
            self.read_state(app),
            "À vous. Vous jouez un 9, Pixel joue un roi et remporte le pli. "
            "Vous : 25 cartes. Pixel : 27 cartes.",
        )
        app.press("ctrl+z")
        app.see(f"{ME}, 26 cartes")
        app.see("Pixel, 26 cartes")


class Huit(CardGame):
    def test_round_from_the_keyboard(self):
        app = self.open("huit", "--seed=3")
        heard = ""
        while not re.search(RESULT, heard):
            play_eights(app, self.ears)
            heard = self.ears.hear(TURN_OR_RESULT)
        self.assertRegex(heard, r"gagnez? la manche\. .* : 0 · .* : \d+$")
        self.assertNotIn(FACE_DOWN, names(app, "Pixel"))
        app.see_focus("Manche suivante")
        app.press("Return")
        app.see("Donne 3, manche 2")

    def test_state_tells_no_secret(self):
        app = self.open("huit", "--seed=3")
        app.see_focus("3 de trèfle, jouable")
        self.assertEqual(names(app, "Pixel"), [FACE_DOWN] * 7)
        self.assertEqual(
            self.read_state(app),
            "À vous. Sur la défausse, il y a le 6 de trèfle. Couleur à suivre : trèfle. "
            "Cartes jouables : le 3 de trèfle, le 4 de trèfle, le valet de trèfle et la dame de "
            "trèfle. Vous avez aussi le 3 de pique, le 10 de pique et le 9 de carreau. "
            "Vous : 7 cartes. Pixel : 7 cartes.",
        )

    def test_refusal_hint_sorting_and_undo(self):
        app = self.open("huit", "--seed=3")
        hand = names(app, ME)
        app.click("3 de pique", across=0.2)
        self.ears.hear("ou un 8.")
        app.press("s")
        self.ears.hear("La main est triée par valeur.")
        self.assertEqual([name.split()[0] for name in names(app, ME)][:3], ["3", "3", "4"])
        app.press("h")
        advised = re.match(r"Jouez l[ea] (.*?)\. .+\.$", self.ears.hear("Jouez "))[1]
        app.see_focus(f"{advised}, carte choisie")
        app.press("Return")
        self.ears.hear(re.compile(f"Vous jouez l[ea] {advised}"))
        app.press("ctrl+z")
        app.see("Défausse, 1 carte")
        self.assertCountEqual(names(app, ME), hand)

    def test_drag_to_the_table(self):
        app = self.open("huit", "--seed=3")
        start = app.locate("dame de trèfle, jouable")
        end = app.locate("6 de trèfle", "image")
        middle = [(a + b) // 2 for a, b in zip(start, end)]
        driver.xdotool("mousemove", *start, "mousedown", 1)
        driver.xdotool("mousemove", *middle, "mousemove", *end, "mouseup", 1)
        self.ears.hear("Vous jouez la dame de trèfle.")

    def test_passing_the_screen(self):
        self.configure("Huit", seats=seats("Zoé", "<b>Léo"))
        app = self.open("huit", "--seed=3")
        app.see("Passez l’écran à Zoé.")
        app.see_focus("Voir mes cartes")
        self.assertEqual(names(app, "Zoé") + names(app, "<b>Léo"), [FACE_DOWN] * 14)
        self.assertNotIn("pique", self.read_state(app))

        app.press("Return")
        app.see_focus("3 de trèfle, jouable")
        self.assertEqual(names(app, "<b>Léo"), [FACE_DOWN] * 7)
        app.press("Return")
        self.ears.hear("Passez l’écran à <b>Léo.")
        app.see_focus("Voir mes cartes")
        self.assertEqual(names(app, "Zoé") + names(app, "<b>Léo"), [FACE_DOWN] * 13)

        app.press("Return")
        self.ears.hear(re.compile(PROMPT))
        self.assertNotIn(FACE_DOWN, names(app, "<b>Léo"))
        self.assertEqual(names(app, "Zoé"), [FACE_DOWN] * 6)

    def test_names_stay_on_one_line(self):
        self.configure("Huit", seats=seats("Zoé\n\u202eB", "\u200b"))
        app = self.open("huit", "--seed=3")
        app.see("Passez l’écran à Zoé B.")
        app.see("Joueur 2, 7 cartes")

    def test_resumes_after_a_kill(self):
        app = self.open("huit", "--seed=3")
        for _ in range(3):
            play_eights(app, self.ears)
            self.ears.hear(re.compile(PROMPT))
        state = self.read_state(app)
        app.press("h")
        driver.eventually(lambda: self.has_saved("hint"), "the last move is never saved")
        app.kill()

        app = self.open("huit")
        app.see("Donne 3")
        self.assertEqual(self.read_state(app), state)

    def test_calling_the_last_card(self):
        self.configure("Huit", must_call="true", seats=seats("", "easy"))
        app = self.open("huit", "--seed=3")
        while len(pile(app, ME)) != 2 or not playable(app, ME):
            self.assertFalse(app.see("Carte !", "button").has_state("pressed"))
            play_eights(app, self.ears)
            self.ears.hear(re.compile(PROMPT))
        app.press("c")
        app.click("Carte !")
        for _ in range(2):
            self.ears.hear("Vous annoncez")
        play_eights(app, self.ears)
        self.ears.hear("et annoncez « Carte ! »")

    def test_numbered_deal(self):
        app = self.open("huit", "--seed=4")
        app.press("ctrl+n")
        app.see_focus("Distribuer")
        app.press("shift+Tab")
        app.type("trois\n")
        self.ears.hear("19 chiffres au plus, et rien d’autre")
        app.see("Donne 4")
        app.press("ctrl+a")
        app.type("3\n")
        app.see("Donne 3")
        app.see_focus("3 de trèfle, jouable")


class President(CardGame):
    def test_round_and_exchange_from_the_keyboard(self):
        self.configure("President", seats=seats("", "easy", "easy", "easy"))
        app = self.open("president", "--seed=3")
        heard = app.see(re.compile(r"Vous commencez\. À vous d’ouvrir\."), "label").name
        while not re.search(RESULT, heard):
            play_president(app, self.ears, heard)
            heard = self.ears.hear(TURN_OR_RESULT)
        self.assertEqual(
            heard, "Pixel gagne la manche. Pixel : 3 · Vous : 2 · Turbo : 1 · Radar : 0"
        )
        self.assertIn("Vous : 0 carte, Vice-président, 2 points.", self.read_state(app))
        app.see_focus("Manche suivante")

        app.press("Return")
        self.ears.hear("Choisissez 1 carte à donner en échange.")
        app.see(re.compile(".*était Président.*"))
        self.assertNotIn("Président", self.read_state(app))
        app.see(re.compile("as de cœur.*, nouvelle carte.*"))
        gift = names(app, ME)[0].split()[0]
        use_card(app, ME, 0)
        self.ears.hear("Vous avez choisi")
        app.press("j")
        self.ears.hear(f"Vous donnez un {gift} à Turbo.")

    def test_change_of_language_keeps_the_position(self):
        self.configure("President", seats=seats("Zoé", "Léo", "Inès"))
        app = self.open("president", "--seed=3")
        app.see_focus("Voir mes cartes")
        app.press("Return")
        app.see("dame de cœur, jouable")
        app.activate("language", "'en'")
        app.see("queen of hearts, playable")
        app.see("Inès, to play")

    def test_new_game_dialog_goes_with_its_page(self):
        app = self.open("president", "--seed=3")
        app.press("ctrl+n")
        app.see_focus("Distribuer")
        app.activate("language", "'en'")
        app.see_no("Distribuer")
        app.see("Deal 3")
        app.see_focus("3 of spades, playable")
        app.press("ctrl+n")
        app.see_focus("Deal")

    def test_dealing_under_an_open_menu_keeps_the_keyboard(self):
        app = self.open("president", "--seed=3")
        app.press("ctrl+n")
        app.see_focus("Distribuer")
        app.see_no("Ordinateur fort")
        app.tab_to("Place 1")
        app.press("Return")
        app.see("Ordinateur fort")
        app.push("Distribuer")
        app.see_no("Distribuer")
        app.wait_until_ready()
        app.press("ctrl+n")
        app.see_focus("Distribuer")


class Phone(CardGame):
    def assert_whole(self, app):
        inset = 0 if driver.OLD_GTK else driver.LOST_PADDING
        width, height = app.root().children()[0].extents()[2:]
        self.assertTrue(width <= 360 and height <= 600, (width, height))
        for node in app.find_all(re.compile(".+")):
            if node.role in ("button", "label"):
                x, y, width, height = node.extents()
                self.assertTrue(-inset <= x <= 360 - width, node.name)
                self.assertTrue(-inset <= y <= 600 - height, node.name)

    def test_six_players_fit(self):
        self.configure("Huit", seats=seats(*["easy"] * 6), length="'one-round'", must_call="true")
        self.configure("President", seats=seats(*["easy"] * 6), length="'one-round'")
        with open(f"{self.home}/config/gtk-4.0/settings.ini", "a") as file:
            file.write("gtk-enable-animations=false\n")
        for game, language in itertools.product(("huit", "president"), ("fr", "en")):
            app = self.start(f"--game={game}", f"--lang={language}", "--seed=3")
            app.resize(360, 600)
            app.locate("Scores")
            self.assert_whole(app)
            app.quit()


if __name__ == "__main__":
    unittest.main()
