# SPDX-License-Identifier: GPL-3.0-or-later
"""Belote: both rounds of taking, a whole deal, its count and its review."""

import re
import unittest

import driver

PLAIN_ORDER = "ace 10 king queen jack 9 8 7".split()
TRUMP_ORDER = "jack 9 ace 10 king queen 8 7".split()
DUTY = re.compile(r"You (must|cannot) follow suit.*|You must play a (higher )?trump.*")


def cards(app, name, count=r"\d+"):
    """Those of the topmost window."""
    pile = app.see(re.compile(rf"{name}, {count} cards?"), "panel")
    return [card.name for card in pile.children()]


class Belote(driver.TestCase):
    def open(self, seats, **rules):
        self.configure("Cards", speed="'lightning'")
        self.configure("Belote", seats=str(seats), **rules)
        with open(f"{self.home}/config/gtk-4.0/settings.ini", "a") as file:
            file.write("gtk-enable-animations=false\n")
        return self.start("--game=belote", "--lang=en", "--seed=3")

    def assert_playing_order(self, hand, trump):
        pairs = [name.split(",")[0].split(" of ") for name in hand]
        suits = list(dict.fromkeys(suit for _, suit in pairs))
        self.assertEqual(suits[0], trump)
        ranks = [
            (suits.index(suit), (TRUMP_ORDER if suit == trump else PLAIN_ORDER).index(value))
            for value, suit in pairs
        ]
        self.assertEqual(ranks, sorted(ranks))

    def wait_for_turn(self, app, count):
        def hand():
            names = cards(app, "You", count)
            return any("playable" in name for name in names) and names

        app.see(re.compile(rf"You, {count} cards?"))
        app.see("You, to play")
        return driver.eventually(hand, "no card may be played")

    def look_at_last_trick(self, app):
        self.assertTrue(app.see("Last Trick", "button").has_state("sensitive"))
        app.press("d")
        app.see_focus("Put Away")
        app.see("Trumps: spades. You took.")
        self.assertEqual(len(re.findall(r" of (hearts|spades|diamonds|clubs)", self.ears.hear("the trick"))), 4)
        app.press("Escape")
        app.see_no("Put Away")

    def play_tricks(self, app):
        refusals = 0
        for count in range(8, 0, -1):
            hand = self.wait_for_turn(app, count)
            legal = [name for name in hand if name.endswith(", playable")]
            if count == 8:
                self.assert_playing_order(hand, "spades")
            if count == 7:
                self.ears.hear("the trick")
                self.ears.heard.clear()
                self.look_at_last_trick(app)
            if legal != hand and not refusals:
                app.push(next(name for name in hand if name not in legal))
                app.see(DUTY)
                refusals += 1
            app.push(legal[0])
        self.assertEqual(refusals, 1)

    def check_count(self, app):
        """Returns the takers' points in tricks, and their score."""
        count = app.see(re.compile(r"Contract \w+\. .*")).name
        lines = {
            label: (int(takers), int(defense))
            for label, takers, defense in re.findall(r"(\w[\w ]+): takers (-?\d+), defense (-?\d+)", count)
        }
        self.assertEqual(sum(lines["Cards won"]), 152)
        self.assertEqual(sorted(lines["Last trick"]), [0, 10])
        score = lines["Points scored"][0]
        app.see(re.compile(rf".*Your side: {score}\b.*"))
        return lines["Cards won"][0] + lines["Last trick"][0], score

    def check_review(self, app, points, score):
        app.push("Review the Deal")
        par = int(re.findall(r"\d+", app.see(re.compile(rf"If all see .* they made {points}\.")).name)[0])
        names = ["You", "Pixel", "Turbo", "Radar"]
        hands = [cards(app, name, 8) for name in names]
        self.assertEqual(len({card for hand in hands for card in hand}), 32)

        # The costs of the cards account for the whole gap between the best play and the real one.
        app.see_focus(re.compile("Points lost by each card.*"))
        self.ears.hear("If all see")
        for _ in range(32):
            app.press("Right")
            comment = self.ears.hear(re.compile("No other card|This card costs"))
            if cost := re.search(r"costs (\d+)", comment):
                par += int(cost[1]) * (-1 if comment.startswith(("You ", "Turbo ")) else 1)
        self.assertEqual(par, points)
        app.see(f"Us: {points}\nThem: {162 - points}")

        app.see("Computer’s Replay").act()
        app.see(re.compile(rf"With the strong computer in your seat, .* it scored {score}\."))
        app.press("Escape")
        app.see_no("As Played")

    def test_a_deal_and_its_review(self):
        self.ears = self.listen()
        app = self.open([("person", "")] + [("normal", "")] * 3, length="'one-deal'")
        app.see("Do you take in spades?")
        app.see_focus("Pass")
        self.assertFalse(app.see("Last Trick", "button").has_state("sensitive"))
        app.press("t")
        app.see("Trumps: spades")
        app.see("You took")
        app.see(re.compile("Played by you, .*"))
        self.play_tricks(app)
        self.check_review(app, *self.check_count(app))

    def test_both_rounds_of_taking_among_four_people(self):
        names = ["Zoé", "Léo", "Ana", "Tom"]
        app = self.open([("person", name) for name in names])

        def pass_four_times():
            for _ in names:
                app.push("Show My Cards")
                app.push("Pass")

        pass_four_times()
        app.push("Show My Cards")
        app.see("Do you take in another suit?")
        app.see("Second round.")
        offers = {node.name for node in app.find_all(re.compile("Take in .*"), "button")}
        self.assertEqual(offers, {"Take in hearts", "Take in diamonds", "Take in clubs"})
        app.push("Take in clubs")
        app.see("Zoé took")
        app.quit()

        app = self.start("--game=belote", "--lang=en")
        app.see("Trumps: clubs")
        app.press("ctrl+z")
        pass_four_times()
        app.see("Deal 3, round 2")
        app.see("Pass the screen to Léo.")


if __name__ == "__main__":
    unittest.main()
