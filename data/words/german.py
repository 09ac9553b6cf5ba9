# SPDX-License-Identifier: GPL-3.0-or-later
"""The German recipe."""

import re

from alphabet import Alphabet
from frequencies import Frequencies, spoken, written
from hunspell import Dictionary
from lexicon import Lexicon
from sources import Sources

ALPHABET = Alphabet(extra="äöü", nouns_take_a_capital=True)

# Forbidden words, and pieces that exist only inside a compound.
NOT_WORDS = {"d", "o"}
NEEDS_AFFIX = "h"
STARTS_COMPOUNDS = "j"
# The rules that change a word's case or mark it for use in a compound.
COMPOUNDING = {"e", "g", "i", "j", "k", "m"}
SHORTEST_PART = 3

# In Ding, a word that stands alone between separators, and its grammar tag.
TAGGED_WORD = re.compile(r"(?:^|[|;] )(\w+) \{(\w+)\}")
VERB_TAGS = {"vi", "vt", "vr", "v"}
BASE_TAGS = {"m", "f", "n", "adj", *VERB_TAGS}


def load(sources: Sources) -> Lexicon:
    frequencies = Frequencies(written(sources, "de_DE"), spoken(sources, "de"))
    dictionary = Dictionary(sources, "hunspell-de-de-frami", "de_DE_frami", "latin-1")
    plain_list = sources.words("wngerman", "ngerman")
    forms = ALPHABET.playable([*_forms(dictionary), *plain_list])
    ding = _ding(sources)
    tagged = {pair for line in ding for pair in TAGGED_WORD.findall(line)}
    base_forms = (forms & _base_forms(tagged)) - _participles(ding)
    listed = ALPHABET.playable(word for word, _ in tagged)
    return Lexicon(
        alphabet=ALPHABET,
        accepted=forms | listed | _compounds(dictionary, forms, frequencies),
        answers=set(filter(frequencies.is_familiar, base_forms)),
        per_million=frequencies.per_million,
        preference=lambda word: (
            word in forms,
            frequencies.per_million(word),
            word.islower(),
        ),
    )


def _forms(dictionary: Dictionary) -> set[str]:
    return {
        form.word
        for entry in dictionary.entries
        if NOT_WORDS.isdisjoint(entry.flags)
        for form in dictionary.forms(entry)
        if COMPOUNDING.isdisjoint(form.flags)
        and (form.flags or NEEDS_AFFIX not in entry.flags)
    }


def _ding(sources: Sources) -> list[str]:
    """Return the German side of each line of the Ding dictionary."""
    lines = sources.text("trans-de-en", "usr/share/trans/de-en").splitlines()
    return [line.partition(" :: ")[0] for line in lines]


def _base_forms(tagged: set[tuple[str, str]]) -> set[str]:
    verbs = {word for word, tag in tagged if tag in VERB_TAGS}
    # Any infinitive is also a neuter noun: "malen" stands for "das Malen".
    return {
        word
        for word, tag in tagged
        if tag in BASE_TAGS and not (tag == "n" and word.lower() in verbs)
    }


def _participles(ding: list[str]) -> set[str]:
    """Return the past participles, which Ding often tags as adjectives."""
    # A verb's line begins "laufen {vi} | laufend | gelaufen".
    rows = (line.split(" | ") for line in ding)
    return {
        word
        for row in rows
        if len(row) >= 3 and "{v" in row[0]
        for word in row[2].split("; ")
    }


def _compounds(
    dictionary: Dictionary, forms: set[str], frequencies: Frequencies
) -> set[str]:
    """Return the words in use that are made of a first part and a noun."""
    starts = {e.headword for e in dictionary.entries if STARTS_COMPOUNDS in e.flags}
    in_use = [*frequencies.written, *map(str.capitalize, frequencies.spoken)]
    return {
        word
        for word in ALPHABET.playable(in_use)
        for cut in range(SHORTEST_PART, len(word))
        if word[:cut] in starts and word[cut:].capitalize() in forms
    }
