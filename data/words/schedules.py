# SPDX-License-Identifier: GPL-3.0-or-later
"""Draw the words of the day for a new language."""

import random
from dataclasses import dataclass

from alphabet import Alphabet
from lexicon import Lexicon

SEED = 2026
SEPARATOR = ", "
# No word of a day of several comes again, in any puzzle, within this many days.
QUIET_DAYS = 28


class TooFewAnswers(Exception):
    """The answers cannot fill a schedule."""


@dataclass(frozen=True)
class Schedule:
    file: str
    lengths: tuple[int, ...]
    days_per_length: int

    def draw(self, answers: dict[str, str], lexicon: Lexicon) -> list[str]:
        """Shuffle the commonest answers, given as spellings by folded word."""
        days: list[str] = []
        for length in self.lengths:
            words = [word for folded, word in answers.items() if len(folded) == length]
            if len(words) < self.days_per_length:
                raise TooFewAnswers(
                    f"{self.file} needs {self.days_per_length} answers"
                    f" of {length} letters, and there are {len(words)}"
                )
            words.sort(key=lambda word: (-lexicon.per_million(word), word))
            days += words[: self.days_per_length]
        random.Random(SEED).shuffle(days)
        return days


SCHEDULES = (
    Schedule("daily-classic.txt", lengths=(5,), days_per_length=750),
    Schedule("daily-tv.txt", lengths=(6, 7, 8, 9), days_per_length=250),
)


@dataclass(frozen=True)
class Companion:
    """A schedule of several words a day, which keeps clear of those drawn before it.

    It is as long as they are, so that this still holds when they all start again.
    """

    file: str
    lengths: tuple[int, ...]
    words_per_length: int
    others: tuple[str, ...]

    def draw(self, commonness: dict[str, int], others: list[list[str]]) -> list[str]:
        """Deal the commonest answers, given the lines of the other schedules."""
        # Folding every accent can only keep more words apart.
        fold = Alphabet().fold
        generator = random.Random(f"{SEED} {self.file}")
        taken = [set(map(fold, SEPARATOR.join(day).split(SEPARATOR))) for day in zip(*others)]
        answers = sorted(commonness)
        generator.shuffle(answers)
        answers.sort(key=lambda word: -commonness[word])
        pools = {
            length: [w for w in answers if len(fold(w)) == length][: self.words_per_length]
            for length in self.lengths
        }
        decks: dict[int, list[str]] = {length: [] for length in self.lengths}

        def deal(day: int, length: int) -> str:
            around = range(day - QUIET_DAYS, day + QUIET_DAYS + 1)
            near = set().union(*(taken[other % len(taken)] for other in around))
            deck, pool = decks[length], pools[length]
            if all(fold(word) in near for word in deck):
                deck[:] = generator.sample(pool, len(pool))
            word = next((word for word in deck if fold(word) not in near), None)
            if word is None:
                raise TooFewAnswers(f"{self.file} needs more answers of {length} letters")
            deck.remove(word)
            taken[day].add(fold(word))
            return word

        return [
            SEPARATOR.join(deal(day, length) for length in self.lengths)
            for day in range(len(taken))
        ]


COMPANIONS = (
    Companion("daily-series.txt", (6, 7, 8, 9), 500, ("daily-tv.txt",)),
    Companion("daily-two.txt", (5, 5), 750, ("daily-classic.txt",)),
    Companion("daily-four.txt", (5, 5, 5, 5), 750, ("daily-classic.txt", "daily-two.txt")),
)
