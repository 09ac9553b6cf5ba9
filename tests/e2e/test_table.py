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

    def test_a_seat_menu_acts_on_its_own_hand(self):
        app = self.start("--game=table", "--seed=1")
        app.push("Deal")
        app.see("Player 1, 5 cards")
        app.tab_to("Player 1")
        app.press("Return")
        app.choose("Draw a Card")
        app.see("Player 1, 6 cards")
        app.see("Drawn, 0 cards")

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

        for seat in [1, 2]:
            app.tab_to(f"Player {seat}")
            app.tab_to("face-down card")
            app.press("Return")
            ears.hear("The hand is face up")
        self.assertEqual(cards_of(app, "Player 1, 5 cards"), [])
        hand = cards_of(app, "Player 2, 5 cards")
        app.press("F2")
        ears.hear(f"Player 2, 5 cards: {', '.join(hand)}")
        app.press("Return")
        self.assertIn(ears.hear("Card played").split(": ")[1], hand)

    def test_the_table_is_found_as_it_was_left(self):
        app = self.start("--game=table")
        app.click("Deal")
        hand = cards_of(app, "Player 3, 5 cards")
        app.quit()
        self.assertEqual(cards_of(self.start("--game=table"), "Player 3, 5 cards"), hand)


if __name__ == "__main__":
    unittest.main()
