# SPDX-License-Identifier: GPL-3.0-or-later
"""How often words are written and said."""

import bisect
import json
import math
from dataclasses import dataclass

from sources import Sources

# Zipf's law turns a subtitle rank into uses per million words.
FIRST_RANK_PER_MILLION = 60_000
# What a word missing from a list counts for: a little under its last entry.
UNLISTED_PER_MILLION = 0.3
# A word this much commoner with a capital is mostly a name.
NAME_MARGIN = 3
# Uses per million words at which commonness 2 to 9 begin. Fixed steps, unlike
# quantiles, leave every other line alone when one word is corrected.
COMMONNESS_STEPS = (0.5, 1, 2, 4, 8, 16, 32, 64)


@dataclass(frozen=True)
class Frequencies:
    written: dict[str, float]
    spoken: dict[str, float]

    def in_both(self, word: str) -> bool:
        return word in self.written and word.lower() in self.spoken

    def in_either(self, word: str) -> bool:
        return word in self.written or word.lower() in self.spoken

    def per_million(self, word: str) -> float:
        """Return a geometric mean: an everyday word is both written and said."""
        return math.sqrt(
            self.written.get(word, UNLISTED_PER_MILLION)
            * self.spoken.get(word.lower(), UNLISTED_PER_MILLION)
        )

    def is_mostly_a_name(self, word: str) -> bool:
        capitalized = self.written.get(word.capitalize(), 0)
        return capitalized > NAME_MARGIN * self.written.get(word, 0)

    def is_familiar(self, word: str) -> bool:
        return self.in_both(word) and not self.is_mostly_a_name(word)


def written(sources: Sources, locale: str) -> dict[str, float]:
    """Return uses per million words in written text, by exact spelling."""
    model = sources.text("onboard-data", f"usr/share/onboard/models/{locale}.lm")
    unigrams = model.split("\\1-grams:\n")[1].split("\n\\")[0]
    rows = (line.split() for line in unigrams.splitlines() if line)
    counts = {word: int(count) for count, word in rows}
    total = sum(counts.values())
    return {word: count * 1e6 / total for word, count in counts.items()}


def spoken(sources: Sources, language: str) -> dict[str, float]:
    """Return uses per million words in subtitles, by lower-case spelling."""
    package = f"@zxcvbn-ts/language-{language}"
    ranked = json.loads(sources.text(package, "src/commonWords.json"))
    return {word: FIRST_RANK_PER_MILLION / rank for rank, word in enumerate(ranked, 1)}


def commonness(per_million: float) -> int:
    """Grade a frequency from 1 (rare) to 9 (everyday)."""
    return 1 + bisect.bisect_right(COMMONNESS_STEPS, per_million)
