# SPDX-License-Identifier: GPL-3.0-or-later
"""The card table, played in the window."""

import re
import unittest

import driver

CARD = re.compile(r"\w+ of (hearts|spades|diamonds|clubs)")


def cards_of(app, pile):
    return [card.name for card in app.see(pile).children() if CARD.fullmatch(card.name)]


class Table(driver.TestCase):
    def test_deal_play_undo_and_gather(self):
        app = self.start("--game=table", "--seed=1")
        for action, outcome in [("Shuffle", "The deck is shuffled"), ("Cut", "The deck is cut")]:
            app.click(action)
            app.see(outcome)
        app.click("Deal")
        app.see("Deck, 32 cards")
        hands = [cards_of(app, f"Player {seat}, 5 cards") for seat in range(1, 5)]
        self.assertEqual(len(set(sum(hands, []))), 20)

        app.click(hands[0][-1])
        app.see(f"Card played: {hands[0][-1]}")
        app.see("Player 1, 4 cards")
        app.click("Undo")
        self.assertEqual(cards_of(app, "Player 1, 5 cards"), hands[0])
        app.press("ctrl+shift+z")
        app.see("Player 1, 4 cards")
        app.click("Gather")
        app.see("Deck, 52 cards")

    def test_a_hand_is_whole_while_its_cards_fly(self):
        self.configure("Cards", speed="'slow'")
        app = self.start("--game=table")
        app.push("Deal")
        hand = app.see("Player 4, 5 cards")
        app.push("Deal")
        driver.eventually(lambda: len(hand.children()) > 5, "nothing is dealt")
        self.assertEqual({len(hand.children()) for _ in range(500)}, {10})

    def test_a_hand_by_keyboard(self):
        app = self.start("--game=table", "--seed=1")
        app.push("Deal")
        app.see("Player 1, 5 cards")
        app.tab_to("Player 1")
        app.press("Return")
        app.choose("Draw a Card")
        app.see("Player 1, 6 cards")
        app.see("Drawn, 0 cards")

        first, second, *rest = cards_of(app, "Player 1, 6 cards")
        app.tab_to(first)
        app.press("space", "Right", "space")
        app.see(f"Card moved: {first}")
        self.assertEqual(cards_of(app, "Player 1, 6 cards"), [second, first, *rest])
        app.see_focus(first)
        app.press("space", "Tab", "space")
        app.see("Player 1, 5 cards")

    def test_an_impossible_deal_changes_nothing(self):
        app = self.start("--game=table")
        app.click("Game Menu")
        app.choose("New 32-Card Deck")
        app.see("Deck, 32 cards")
        app.click("Deal")
        app.see("Deck, 12 cards")
        app.click("Deal")
        app.see(re.compile(r".*\b20\b.*\b12\b.*|.*\b12\b.*\b20\b.*"), "label")
        app.see("Deck, 12 cards")
        app.see("Player 4, 5 cards")

    def test_secret_hands_by_ear(self):
        self.configure("Table", hide_hands="true")
        app = self.start("--game=table")
        ears = self.listen()
        app.tab_to("Deal")
        app.press("Return")
        ears.hear("The cards are dealt")
        app.press("F2")
        self.assertEqual(ears.hear("Player 1"), "Player 1, 5 cards")
        self.assertNotRegex(app.describe(), CARD)

        app.tab_to("Player 1")
        app.tab_to("face-down card")
        app.press("Return")
        ears.hear("Only Player 1 may look")
        hand = cards_of(app, "Player 1, 5 cards")
        app.press("F2")
        ears.hear(f"Player 1, 5 cards: {', '.join(hand)}")
        app.press("Return")
        self.assertIn(ears.hear("Card played").split(": ")[1], hand)

        app.tab_to("Player 2")
        app.tab_to("face-down card")
        app.press("Return", "Return")
        ears.hear("Player 1 is still looking")
        self.assertEqual(cards_of(app, "Player 2, 5 cards"), [])
        app.press("h", "ctrl+z")
        app.see("Player 1, 5 cards")
        self.assertNotRegex(app.describe(), CARD)

    def test_the_table_is_found_as_it_was_left(self):
        app = self.start("--game=table")
        app.click("Deal")
        hand = cards_of(app, "Player 3, 5 cards")
        app.quit()
        self.assertEqual(cards_of(self.start("--game=table"), "Player 3, 5 cards"), hand)


class Pouilleux(driver.TestCase):
    """Two guests play a hand with 32 cards, and neither sees the other's."""

    def find_hand(self, name):
        return self.app.see(re.compile(rf"{name}, \d+ cards?"))

    def seat_guests(self):
        self.app.push("Players")
        self.app.see_focus("Number of players")
        self.app.press("Down", "Down")
        self.app.see_no("Name of player 3")
        for seat, name in enumerate(self.hands, 1):
            self.app.tab_to(f"Name of player {seat}")
            self.app.type(name.lower())
        self.app.press("Return")
        self.app.see_no("Sit Down")

    def look(self, name):
        self.app.push(f"{name}: Show My Cards")
        self.app.see(f"Only {name} may look")
        for other, hand in self.hands.items():
            self.assertTrue(all(bool(CARD.fullmatch(c.name)) == (other == name) for c in hand.children()))

    def wait_for_count(self, name, count):
        driver.eventually(lambda: len(self.hands[name].children()) == count, f"{name} never has {count}")

    def lay_down_pairs(self, name):
        cards = self.hands[name].children()
        kinds = [(card.name.split()[0], card.name.endswith(("hearts", "diamonds"))) for card in cards]
        paired = [card for card, kind in zip(cards, kinds) if kinds.count(kind) == 2]
        for n_played, card in enumerate(paired, 1):
            card.act()
            self.wait_for_count(name, len(cards) - n_played)
        if paired:
            self.app.see(re.compile(f"Tricks won by {name}, .*")).children()[-1].act()
            self.app.see(f"{name} takes the trick")

    def test_a_whole_hand(self):
        self.configure("Table", hide_hands="true", pack="'32-cards'")
        self.configure("Cards", speed="'lightning'")
        self.app = app = self.start("--game=table", "--seed=1")
        self.hands = {"ana": None, "tom": None}
        self.seat_guests()
        app.push("All")
        app.see("tom, 16 cards")
        self.hands = {name: self.find_hand(name) for name in self.hands}

        for name, hand in self.hands.items():
            self.look(name)
            if jack := next((card for card in hand.children() if card.name == "jack of clubs"), None):
                app.drag(jack, app.see(re.compile("Discards, .*")), across=0.15)
                app.see("Card discarded: jack of clubs")
            self.lay_down_pairs(name)

        name, other = self.hands
        while all(hand.children() for hand in self.hands.values()):
            self.look(name)
            count = len(self.hands[name].children())
            app.drag(self.hands[other].children()[0], self.hands[name], across=0.15, to_across=0.95)
            self.wait_for_count(name, count + 1)
            self.lay_down_pairs(name)
            name, other = other, name

        (loser,) = (name for name, hand in self.hands.items() if hand.children())
        app.press("h")
        self.look(loser)
        self.assertEqual(cards_of(app, f"{loser}, 1 card"), ["jack of spades"])

        app.push("Score Pad")
        app.see("Round 1")
        app.type("3\n")
        app.see("The points are written down")
        app.push("Score Pad")
        app.see("ana: 3")
        app.push("Strike Out Round 1")
        app.see_no("ana: 3")


if __name__ == "__main__":
    unittest.main()
