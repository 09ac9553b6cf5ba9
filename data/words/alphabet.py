# SPDX-License-Identifier: GPL-3.0-or-later
"""What a letter is in a language, and which words fit a grid."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass

SHORTEST, LONGEST = 4, 10
DOUBLE_LETTERS = str.maketrans({"œ": "oe", "æ": "ae", "ß": "ss"})
MARKS = re.compile("[\u0300-\u036f]")


@dataclass(frozen=True)
class Alphabet:
    # The letters beyond a to z. Every other accent folds.
    extra: str = ""
    # Where only names take a capital, refusing capitals keeps names out.
    nouns_take_a_capital: bool = False

    def fold(self, word: str) -> str:
        """Return the letters that a player types for a word."""
        if word.isascii():
            return word.lower()
        return "".join(
            letter
            if letter.isascii() or letter in self.extra
            else MARKS.sub("", unicodedata.normalize("NFD", letter))
            for letter in word.lower().translate(DOUBLE_LETTERS)
        )

    def is_playable(self, word: str) -> bool:
        """Tell whether a word fits a grid."""
        lower_case = word[1:] if self.nouns_take_a_capital else word
        letters = f"[a-z{self.extra}]{{{SHORTEST},{LONGEST}}}"
        return (
            lower_case.islower()
            and re.fullmatch(letters, self.fold(word)) is not None
            and unicodedata.is_normalized("NFC", word)
        )

    def playable(self, words: Iterable[str]) -> set[str]:
        return set(filter(self.is_playable, set(words)))
