# SPDX-License-Identifier: GPL-3.0-or-later
"""The English recipe."""

import frequencies
from alphabet import Alphabet
from frequencies import UNLISTED_PER_MILLION
from lexicon import Lexicon
from sources import Sources

ALPHABET = Alphabet()

# SCOWL's levels run from 10 (the commonest words) to 95.
ACCEPTED_LEVEL = 80
ANSWER_LEVEL = 35
FAMILIAR_LEVEL = 20
# Any country's spelling is a valid guess, but answers keep to one.
ANSWER_DIALECTS = ("english", "american")

PARTS_OF_SPEECH = ("noun", "verb", "adj", "adv")
# (ending, what replaces it in the stem, the stem's part of speech)
INFLECTIONS = (
    ("s", "", "noun"),
    ("s", "", "verb"),
    ("es", "", "noun"),
    ("ies", "y", "noun"),
    ("ed", "", "verb"),
    ("ed", "e", "verb"),
    ("ing", "", "verb"),
    ("ing", "e", "verb"),
    ("er", "", "adj"),
    ("er", "e", "adj"),
    ("est", "", "adj"),
    ("est", "e", "adj"),
)


def load(sources: Sources) -> Lexicon:
    written = frequencies.written(sources, "en_US")
    levels = _scowl_levels(sources, ("*",))
    return Lexicon(
        alphabet=ALPHABET,
        accepted={word for word, level in levels.items() if level <= ACCEPTED_LEVEL},
        answers=_answers(sources, written),
        per_million=lambda word: written.get(word, UNLISTED_PER_MILLION),
        preference=lambda word: (written.get(word, 0), -levels.get(word, 0)),
    )


def _scowl_levels(sources: Sources, dialects: tuple[str, ...]) -> dict[str, int]:
    """Return the lowest level at which each playable word appears."""
    folder = sources.path("scowl", "usr/share/dict/scowl")
    levels: dict[str, int] = {}
    for dialect in dialects:
        for path in folder.glob(f"{dialect}-words.*"):
            level = int(path.suffix[1:])
            for word in ALPHABET.playable(path.read_text(encoding="utf-8").split()):
                levels[word] = min(level, levels.get(word, level))
    return levels


def _answers(sources: Sources, written: dict[str, float]) -> set[str]:
    lemmas = _uninflected_lemmas(sources)
    return {
        word
        for word, level in _scowl_levels(sources, ANSWER_DIALECTS).items()
        if word in lemmas
        and level <= (ANSWER_LEVEL if word in written else FAMILIAR_LEVEL)
    }


def _wordnet_rows(sources: Sources, name: str) -> list[list[str]]:
    lines = sources.text("wordnet-base", f"usr/share/wordnet/{name}").splitlines()
    # The licence at the top of a file is indented.
    return [line.split() for line in lines if not line.startswith(" ")]


def _uninflected_lemmas(sources: Sources) -> set[str]:
    lemmas = {
        part: {row[0] for row in _wordnet_rows(sources, f"index.{part}")}
        for part in PARTS_OF_SPEECH
    }
    # A word listed as its own stem only looks inflected, like "seed".
    is_inflected = {
        word: word not in stems
        for part in PARTS_OF_SPEECH
        for word, *stems in _wordnet_rows(sources, f"{part}.exc")
    }
    return {
        word
        for words in lemmas.values()
        for word in words
        if not is_inflected.get(word, _looks_inflected(word, lemmas))
    }


def _looks_inflected(word: str, lemmas: dict[str, set[str]]) -> bool:
    return not word.endswith("ss") and any(
        word.endswith(ending) and word.removesuffix(ending) + tail in lemmas[part]
        for ending, tail, part in INFLECTIONS
    )
