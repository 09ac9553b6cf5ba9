# SPDX-License-Identifier: GPL-3.0-or-later
"""What a language's recipe gives."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from alphabet import Alphabet


@dataclass(frozen=True)
class Lexicon:
    """A language as its sources give it, before any correction."""

    alphabet: Alphabet
    accepted: set[str]
    answers: set[str]
    per_million: Callable[[str], float]
    # Among spellings that fold alike, the one with the greatest key is shown.
    preference: Callable[[str], tuple[float, ...]]

    def best_spellings(self, words: Iterable[str]) -> dict[str, str]:
        """Map each folded word to its preferred spelling."""
        spellings: dict[str, list[str]] = {}
        # Sorted, so that ties never depend on the order of a set.
        for word in sorted(words):
            spellings.setdefault(self.alphabet.fold(word), []).append(word)
        return {
            folded: max(group, key=self.preference)
            for folded, group in spellings.items()
        }
