# SPDX-License-Identifier: GPL-3.0-or-later
"""The Italian recipe."""

import re
from collections.abc import Iterator

import apertium
from alphabet import Alphabet
from frequencies import UNLISTED_PER_MILLION, Frequencies, written
from hunspell import Dictionary, Entry
from lexicon import Lexicon
from sources import Sources

ALPHABET = Alphabet()

ANALYSER = "usr/share/apertium/apertium-cat-ita/ita-cat.automorf.bin"
ROMAN_NUMERALS = {"£", "$"}
PARTICIPLES = {"E", "G", "H"}
PRONOUNS = re.compile("(?:(?:[mtcvs]e|glie)?(?:l[oaie]|ne)|(?:[mtcvs]i){1,2}|gli)$")
# "amati" and "amavi" only look like "ama" with a pronoun.
PLAIN_ENDING = re.compile("(?:[aiu]ti|[aei]vi)$")
# Up to this length, a verb with pronouns attached is kept even if it is rare.
SHORT = 6
# The counts are an encyclopedia's, where words with these endings are mostly
# learned ones or name peoples. Only the common ones are answers.
LEARNED = re.compile("...(?:ico|ismo|ista|ivo|orio|ale|ità|logo|logia|ese|ano)$")
COMMON_PER_MILLION = 4


def load(sources: Sources) -> Lexicon:
    # No subtitle list has a licence notice, so written text stands for both.
    counts = written(sources, "it_IT")
    frequencies = Frequencies(written=counts, spoken=counts)
    dictionary = Dictionary(sources, "hunspell-it", "it_IT")
    forms = ALPHABET.playable(
        word
        for entry in dictionary.entries
        if ROMAN_NUMERALS.isdisjoint(entry.flags)
        for word in _forms(dictionary, entry, frequencies)
    )
    familiar = {
        word
        for word in filter(frequencies.is_familiar, forms)
        if counts[word] >= COMMON_PER_MILLION or not LEARNED.search(word)
    }
    return Lexicon(
        alphabet=ALPHABET,
        accepted=forms | ALPHABET.playable(sources.words("witalian", "italian")),
        answers=apertium.base_forms(
            sources.path("apertium-cat-ita", ANALYSER), familiar
        ),
        per_million=lambda word: counts.get(word, UNLISTED_PER_MILLION),
        preference=lambda word: (word in forms, counts.get(word, 0)),
    )


def _forms(
    dictionary: Dictionary, entry: Entry, frequencies: Frequencies
) -> Iterator[str]:
    made = {form.word for form in dictionary.forms(entry)}
    # An infinitive drops its last letter before a pronoun: "amarlo".
    hosts = made | {entry.headword.removesuffix("e"), entry.headword.removesuffix("si")}
    is_participle = not PARTICIPLES.isdisjoint(entry.flags)

    def has_pronoun(word: str) -> bool:
        if word == entry.headword or not PRONOUNS.search(word):
            return False
        if is_participle:
            return len(word) > len(entry.headword)
        return PRONOUNS.sub("", word) in hosts and not PLAIN_ENDING.search(word)

    return (
        word
        for word in made
        if len(word) <= SHORT or frequencies.in_either(word) or not has_pronoun(word)
    )
