# SPDX-License-Identifier: GPL-3.0-or-later
"""The Spanish recipe."""

from alphabet import Alphabet
from frequencies import Frequencies, spoken, written
from hunspell import Dictionary, Entry, Form
from lexicon import Lexicon
from sources import Sources

ALPHABET = Alphabet(extra="ñ")

PLURAL_OR_FEMININE = {"S", "G"}
CONJUGATION = {"R", "E", "I", "X"}
# Up to this length, a verb with pronouns attached is kept even if it is rare.
SHORT = 6


def load(sources: Sources) -> Lexicon:
    frequencies = Frequencies(written(sources, "es_ES"), spoken(sources, "es-es"))
    dictionary = Dictionary(sources, "hunspell-es", "es_ES")
    forms = ALPHABET.playable(
        form.word
        for entry in dictionary.entries
        for form in dictionary.forms(entry)
        if not _has_pronoun(form)
        or len(form.word) <= SHORT
        or frequencies.in_either(form.word)
    )
    # wspanish has headwords alone, so those that it adds lack their plural.
    rare = ALPHABET.playable(sources.words("wspanish", "spanish")) - forms
    plurals = ALPHABET.playable(f"{word}s" for word in rare if _takes_an_s(word))
    headwords = forms & {e.headword for e in dictionary.entries if _is_inflectable(e)}
    return Lexicon(
        alphabet=ALPHABET,
        accepted=forms | rare | plurals,
        answers=set(filter(frequencies.is_familiar, headwords)),
        per_million=frequencies.per_million,
        preference=lambda word: (word in forms, frequencies.per_million(word)),
    )


def _has_pronoun(form: Form) -> bool:
    """The rules that attach pronouns (dímelo) are those with accented flags."""
    return not "".join(form.flags).isascii()


def _takes_an_s(word: str) -> bool:
    return word.endswith(("a", "e", "o")) and not word.endswith(("mente", "rse"))


def _is_inflectable(entry: Entry) -> bool:
    return not (PLURAL_OR_FEMININE | CONJUGATION).isdisjoint(entry.flags)
