# SPDX-License-Identifier: GPL-3.0-or-later
"""Find base forms with one of Apertium's morphological analysers."""

import re
import subprocess
from pathlib import Path

# An analysis such as ^case/casa<n><f><pl>$ gives a word, then its readings.
ANALYSIS = re.compile(r"\^(\w+)(/[^$]*)\$")
CONTENT_READING = re.compile(r"/(\w+)<(?:n|adj|vblex)>(?![^/]*<pl>)")
GRAMMAR_READING = re.compile("<(?:det|prn|pr|rel|cnjcoo|cnjsub|vbser|vbhaver)>")


def base_forms(analyser: Path, words: set[str]) -> set[str]:
    """Return the words that are the lemma of a noun, an adjective or a verb."""
    output = subprocess.run(
        ["lt-proc", analyser],
        # The full stops keep neighbours from being read as one phrase.
        input="".join(f"{word} .\n" for word in sorted(words)),
        stdout=subprocess.PIPE,
        encoding="utf-8",
        check=True,
    ).stdout
    return {
        word
        for word, readings in ANALYSIS.findall(output)
        if word in words
        and word in CONTENT_READING.findall(readings)
        and not GRAMMAR_READING.search(readings)
    }
