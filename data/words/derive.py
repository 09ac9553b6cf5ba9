# SPDX-License-Identifier: GPL-3.0-or-later
"""Derive the word lists from their source packages (see docs/dictionaries.md)."""

import argparse
import os
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path

import english
import french
import german
import italian
import portuguese
import schedules
import spanish
from alphabet import DOUBLE_LETTERS, Alphabet
from frequencies import commonness
from lexicon import Lexicon
from sources import Sources

LANGUAGES = Path(__file__).resolve().parent.parent / "languages"
RECIPES = {
    "fr": french.load,
    "en": english.load,
    "es": spanish.load,
    "de": german.load,
    "it": italian.load,
    "pt": portuguese.load,
}


class CorrectionError(Exception):
    """A correction file holds a word that cannot be applied."""


def refuse(path: Path, words: set[str], reason: str) -> None:
    if words:
        raise CorrectionError(f"{path}: {reason}: {', '.join(sorted(words))}")


def read_corrections(path: Path, alphabet: Alphabet) -> set[str]:
    lines = path.read_text(encoding="utf-8").splitlines()
    words = {line for line in lines if line and not line.startswith("#")}
    unplayable = words - alphabet.playable(words)
    refuse(path, unplayable, "not 4 to 10 lower-case letters in NFC")
    return words


def corrected_answers(
    folder: Path, lexicon: Lexicon, accepted: set[str]
) -> dict[str, str]:
    """Map each folded answer to its spelling."""
    add_path, remove_path = folder / "answers-add.txt", folder / "answers-remove.txt"
    added = read_corrections(add_path, lexicon.alphabet)
    removed = read_corrections(remove_path, lexicon.alphabet)
    fold = lexicon.alphabet.fold
    # A typo in a removal would silently leave the real word in play.
    refuse(remove_path, removed - accepted, "not in the dictionary")
    refuse(add_path, added - accepted, "not in the dictionary")
    # The grid shows no accents, so a removal covers every spelling.
    banned = set(map(fold, removed))
    refuse(add_path, {word for word in added if fold(word) in banned}, "also removed")
    kept = (word for word in lexicon.answers if fold(word) not in banned)
    # Additions come last, so that one can also set an answer's spelling.
    return lexicon.best_spellings(kept) | lexicon.best_spellings(added)


def write_lines(path: Path, lines: Iterable[str]) -> None:
    text = "".join(f"{line}\n" for line in lines)
    path.write_text(text, encoding="utf-8", newline="\n")


def in_folded_order(spellings: dict[str, str]) -> list[str]:
    return [spellings[folded] for folded in sorted(spellings)]


def read_lines(path: Path) -> list[str]:
    return path.read_text(encoding="utf-8").splitlines()


def draw_companions(folder: Path) -> None:
    """Draw the missing schedules of several words, from the committed files alone."""
    rows = (line.split("\t") for line in read_lines(folder / "answers.txt"))
    grades = {word: int(grade) for word, grade in rows}
    for schedule in schedules.COMPANIONS:
        if not (folder / schedule.file).exists():
            others = [read_lines(folder / other) for other in schedule.others]
            write_lines(folder / schedule.file, schedule.draw(grades, others))


def homographs(words: set[str], shown: Iterable[str]) -> list[str]:
    """Return the words that differ by an accent from the spelling that is shown."""

    def loosely(word: str) -> str:
        # "coeur" is in some sources, and is no other word than "cœur".
        return word.lower().translate(DOUBLE_LETTERS)

    known = set(map(loosely, shown))
    return sorted({word.lower() for word in words if loosely(word) not in known})


def derive(folder: Path, lexicon: Lexicon) -> None:
    added = read_corrections(folder / "accepted-add.txt", lexicon.alphabet)
    answers = corrected_answers(folder, lexicon, lexicon.accepted | added)
    accepted = (
        lexicon.best_spellings(lexicon.accepted)
        | lexicon.best_spellings(added)
        | answers
    )
    write_lines(folder / "accepted.txt", in_folded_order(accepted))
    # A language opts in by having the file.
    if (folder / "homographs.txt").exists():
        others = homographs(lexicon.accepted | added, accepted.values())
        write_lines(folder / "homographs.txt", others)
    write_lines(
        folder / "answers.txt",
        (
            f"{word}\t{commonness(lexicon.per_million(word))}"
            for word in in_folded_order(answers)
        ),
    )
    for schedule in schedules.SCHEDULES:
        # Players share the word of the day, so a schedule is drawn only once.
        if not (folder / schedule.file).exists():
            write_lines(folder / schedule.file, schedule.draw(answers, lexicon))
    print(f"{folder.name}: {len(accepted)} accepted, {len(answers)} answers")


def parse_arguments() -> argparse.Namespace:
    cache_home = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--cache",
        type=Path,
        default=cache_home / "recre-words",
        help="folder that keeps the unpacked packages (default: %(default)s)",
    )
    parser.add_argument(
        "--schedules",
        action="store_true",
        help="only draw the missing schedules of several words, which needs no package",
    )
    parser.add_argument(
        "languages",
        nargs="*",
        metavar="CODE",
        help=f"a language to derive, among {', '.join(RECIPES)} (default: all)",
    )
    arguments = parser.parse_args()
    if unknown := sorted(set(arguments.languages) - set(RECIPES)):
        parser.error(f"no recipe for {', '.join(unknown)}")
    return arguments


def main() -> None:
    arguments = parse_arguments()
    sources = Sources(arguments.cache.resolve())
    try:
        for language in arguments.languages or RECIPES:
            if not arguments.schedules:
                derive(LANGUAGES / language, RECIPES[language](sources))
            draw_companions(LANGUAGES / language)
    except (
        CorrectionError,
        schedules.TooFewAnswers,
        OSError,
        subprocess.CalledProcessError,
    ) as error:
        sys.exit(f"derive.py: {error}")


if __name__ == "__main__":
    main()
