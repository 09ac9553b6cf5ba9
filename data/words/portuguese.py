# SPDX-License-Identifier: GPL-3.0-or-later
"""The Portuguese recipe: Brazilian spelling first, European forms accepted."""

import re

from alphabet import LONGEST, Alphabet
from frequencies import Frequencies, spoken, written
from hunspell import Dictionary, Entry
from lexicon import Lexicon
from sources import Sources

ALPHABET = Alphabet()

FORBIDDEN = "ý"
# Plurals, feminines and conjugations. The other rules derive words freely.
INFLECTIONS = set("ABCDFacdefghituw")
# Up to this length, a word is kept even if it is rare.
SHORT = 6
BASE_FORM = re.compile(r"\[CAT=(?:nc|adj|a_nc|v,T=inf)\b(?!.*N=p)")


def load(sources: Sources) -> Lexicon:
    frequencies = Frequencies(written(sources, "pt_BR"), spoken(sources, "pt-br"))
    european = ALPHABET.playable(sources.words("wportuguese", "portuguese"))
    brazilian = _brazilian(sources, frequencies, european)
    base_forms = brazilian & {
        entry.headword
        for entry in Dictionary(sources, "hunspell-pt-pt", "pt_PT").entries
        if any(map(BASE_FORM.match, entry.tags))
    }
    return Lexicon(
        alphabet=ALPHABET,
        accepted=brazilian | european,
        answers=set(filter(frequencies.is_familiar, base_forms)),
        per_million=frequencies.per_million,
        preference=lambda word: (word in brazilian, frequencies.per_million(word)),
    )


def _brazilian(
    sources: Sources, frequencies: Frequencies, european: set[str]
) -> set[str]:
    """Return the short forms, those in use, and the inflections of known words."""
    dictionary = Dictionary(sources, "hunspell-pt-br", "pt_BR")

    def is_known(word: str) -> bool:
        return word in european or frequencies.in_either(word)

    def kept(entry: Entry) -> list[str]:
        longest = LONGEST if is_known(entry.headword) else SHORT
        return [
            word
            for word, flags, _ in dictionary.forms(entry)
            if is_known(word)
            or (len(word) <= longest and INFLECTIONS.issuperset(flags))
        ]

    return ALPHABET.playable(
        word
        for entry in dictionary.entries
        if FORBIDDEN not in entry.flags and entry.headword.isalpha()
        for word in kept(entry)
    )
