# SPDX-License-Identifier: GPL-3.0-or-later
"""The French recipe."""

from collections.abc import Iterator
from dataclasses import dataclass

from alphabet import DOUBLE_LETTERS, Alphabet
from frequencies import Frequencies, spoken, written
from hunspell import Dictionary, Entry
from lexicon import Lexicon
from sources import Sources

ALPHABET = Alphabet()

NEEDS_AFFIX = "()"
UNIT_NAME = "Um"
UNIT_SYMBOL = "||"
PLURAL = "S."

# Affixes, mistakes, Roman numerals, and the "chantè" of "chantè-je".
NOT_WORDS = {"po:pfx", "po:sfx", "po:err", "po:nbro", "po:1isg"}
CONTENT_WORDS = {"po:nom", "po:adj", "po:adv", "po:infi"}
GRAMMAR_WORD = "po:mg"

# A homograph must be this much commoner than the infinitive, or its frequency
# is probably the verb's: "porte" passes, "mange" does not.
HOMOGRAPH_MARGIN = 1.5


@dataclass(frozen=True)
class Form:
    word: str
    headword: str
    tags: frozenset[str]


def load(sources: Sources) -> Lexicon:
    frequencies = Frequencies(written(sources, "fr_FR"), spoken(sources, "fr"))
    classical_forms = _forms(sources, "hunspell-fr-classical")
    classical = {form.word for form in classical_forms}
    comprehensive = {form.word for form in _forms(sources, "hunspell-fr-comprehensive")}

    def preference(word: str) -> tuple[float, ...]:
        # Frequency comes after the dictionaries, since "coeur" is a frequent
        # misspelling and wfrench has no œ.
        return (
            word in classical,
            word in comprehensive,
            frequencies.per_million(word),
            word != word.translate(DOUBLE_LETTERS),
        )

    return Lexicon(
        alphabet=ALPHABET,
        accepted=classical | comprehensive | _wfrench(sources),
        answers=_answers(classical_forms, frequencies),
        per_million=frequencies.per_million,
        preference=preference,
    )


def _wfrench(sources: Sources) -> set[str]:
    words = sources.words("wfrench", "french")
    # Its "ú" is a mangled "u'", as in "presqúîle".
    return ALPHABET.playable(word for word in words if "ú" not in word)


def _forms(sources: Sources, package: str) -> list[Form]:
    dictionary = Dictionary(sources, package, "fr")
    return [
        form
        for entry in dictionary.entries
        if UNIT_SYMBOL not in entry.flags
        for form in _inflect(dictionary, entry)
        if ALPHABET.is_playable(form.word) and not form.tags & NOT_WORDS
    ]


def _inflect(dictionary: Dictionary, entry: Entry) -> Iterator[Form]:
    """Apply suffixes alone: prefixes make elisions and multiples (yottamètre)."""
    if UNIT_NAME in entry.flags:
        # "mètre" and "mètres" exist only through an empty prefix rule.
        entry = entry._replace(flags=[*entry.flags, PLURAL])
    if NEEDS_AFFIX not in entry.flags:
        yield Form(entry.headword, entry.headword, entry.tags)
    for form in dictionary.suffixed(entry):
        yield Form(form.word, entry.headword, entry.tags | form.tags)


def _answers(forms: list[Form], frequencies: Frequencies) -> set[str]:
    headwords = {form.word for form in forms if _is_content_headword(form)}
    grammar_words = {form.word for form in forms if GRAMMAR_WORD in form.tags}
    return {
        word
        for word in headwords - grammar_words - _mostly_verbs(forms, frequencies)
        if frequencies.is_familiar(word)
    }


def _is_content_headword(form: Form) -> bool:
    return (
        form.word == form.headword
        and "is:pl" not in form.tags
        and bool(form.tags & CONTENT_WORDS)
    )


def _mostly_verbs(forms: list[Form], frequencies: Frequencies) -> set[str]:
    """Return the conjugated forms that are not clearly commoner than their verb."""
    return {
        form.word
        for form in forms
        if form.word != form.headword
        and any(tag.startswith("po:v") for tag in form.tags)
        and frequencies.per_million(form.word)
        < HOMOGRAPH_MARGIN * frequencies.per_million(form.headword)
    }
