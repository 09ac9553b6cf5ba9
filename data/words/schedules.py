# SPDX-License-Identifier: GPL-3.0-or-later
"""Draw the words of the day for a new language."""

import random
from dataclasses import dataclass

from lexicon import Lexicon

SEED = 2026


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
