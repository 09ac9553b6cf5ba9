# SPDX-License-Identifier: GPL-3.0-or-later
"""What all matches share: the table, its notes, the waits of a shared screen, and the end."""

import re
import unittest

import driver

FACE_DOWN = "face-down card"
HOUSE_RULES = dict(or_nothing="true", four_closes="true", revolution="true", no_final_two="true")


def seats(*players):
    return str([("easy", "") if player is None else ("person", player) for player in players])


def cards(app, name):
    hand = app.see(re.compile(rf"{name}, \d+ cards?"), "panel")
    return [card.name for card in hand.children()]


class Match(driver.TestCase):
    def setUp(self):
        super().setUp()
        self.configure("Cards", speed="'lightning'")
        with open(f"{self.home}/config/gtk-4.0/settings.ini", "a") as file:
            file.write("gtk-enable-animations=false\n")
        self.ears = self.listen()

    def open(self, game, seed):
        return self.start(f"--game={game}", "--lang=en", f"--seed={seed}")

    def test_first_game_notes_and_redo(self):
        app = self.open("huit", 3)
        app.resize(1000, 700)
        app.see("Round 1", "label")
        app.see("To 200 points\nFewest points win")
        app.push("Choose…")
        app.see_focus("Deal")
        app.press("Escape")
        app.see_no("Deal")

        # The invitation goes between the two clicks, and the table moves under the pointer.
        app.see_focus("3 of clubs, playable")
        x, y = app.locate("jack of clubs, playable", across=0.2)
        driver.xdotool("mousemove", x, y, "sleep", 0.05, "click", "--repeat", 2, "--delay", 150, 1)
        app.see_no("Choose…")
        app.press("s")
        self.ears.hear("The hand is sorted")
        self.assertEqual(len(cards(app, "You")), 6)
        app.push("3 of clubs, playable")
        app.see("You play the 3 of clubs.")
        self.ears.hear(re.compile(r"Pixel .* You"))
        table = cards(app, "You"), len(cards(app, "Pixel"))
        app.push("Undo")
        app.see_no("You play the 3 of clubs.")
        app.push("Redo")
        app.see("You play the 3 of clubs.")
        self.assertEqual((cards(app, "You"), len(cards(app, "Pixel"))), table)

    def test_shared_screen(self):
        self.configure("Huit", seats=seats("Zoé", "Léo"))
        app = self.open("huit", 3)
        app.see_focus("Show My Cards")
        app.press(*["Return"] * 8)
        app.see_focus("3 of clubs, playable")
        self.assertEqual(len(cards(app, "Zoé")), 7)
        app.press("Return", "Return", "Return")
        app.see("Pass the screen to Léo.")
        app.see_focus("Show My Cards")
        self.assertEqual(set(cards(app, "Zoé") + cards(app, "Léo")), {FACE_DOWN})

        app.double_click("Show My Cards")
        self.ears.hear(re.compile(r"^Zoé plays the 3 of clubs\. You"))
        self.assertEqual(len(cards(app, "Léo")), 7)
        app.press("p")
        app.see_focus("Continue")
        (drawn,) = [name.split(",")[0] for name in cards(app, "Léo") if name.endswith(", new")]
        app.see(re.compile(rf"You draw the {drawn}\b.*"))
        app.double_click("Continue")
        app.see("Pass the screen to Zoé.")
        app.see_focus("Show My Cards")
        self.assertEqual(set(cards(app, "Zoé") + cards(app, "Léo")), {FACE_DOWN})
        self.assertNotIn(drawn, app.describe())

    def test_podium_and_scores_on_a_phone(self):
        self.configure("President", seats=seats(*[None] * 6), length="'one-round'", **HOUSE_RULES)
        app = self.open("president", 3)
        app.resize(1000, 700)
        standings = self.ears.hear("the game.")
        app.resize(360, 600)
        app.locate("Last Moves")
        ranking = re.findall(r"(\w+): (\d)", standings)
        for rank, (name, _) in enumerate(ranking[:3], 1):
            app.see(f"Rank {rank}: {name}")
        app.see_no(re.compile("Well done.*"))

        boxes = {name: app.see(name, "panel").extents() for name in dict(ranking)}
        boxes["podium"] = app.see("Podium").extents()
        for name, (x, y, width, height) in boxes.items():
            for other, (x2, y2, width2, height2) in boxes.items():
                apart = x + width <= x2 or x2 + width2 <= x or y + height <= y2 or y2 + height2 <= y
                self.assertTrue(apart or name == other, (name, other))

        app.push("Scores")
        for name, points in ranking:
            app.see(re.compile(rf"Total, {name}, {points} points?"))
            app.see(re.compile(rf"Round 1, {name}, {points} points?"))


if __name__ == "__main__":
    unittest.main()
