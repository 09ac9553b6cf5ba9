# SPDX-License-Identifier: GPL-3.0-or-later
"""Read a Hunspell dictionary, and apply its affix rules."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from alphabet import LONGEST
from sources import Sources


class Entry(NamedTuple):
    headword: str
    flags: list[str]
    tags: frozenset[str]


class Form(NamedTuple):
    word: str
    # The flags of the rules that made it: none for a headword.
    flags: tuple[str, ...]
    tags: frozenset[str]


@dataclass(frozen=True)
class Rule:
    strip: str
    add: str
    condition: re.Pattern[str]
    next_flags: list[str]
    tags: frozenset[str]


class Dictionary:
    def __init__(
        self, sources: Sources, package: str, name: str, encoding: str = "utf-8"
    ) -> None:
        path = sources.path(package, f"usr/share/hunspell/{name}")
        affixes = path.with_suffix(".aff").read_text(encoding).splitlines()
        self._flag = re.compile(".." if "FLAG long" in affixes else ".")
        self._prefixes: dict[str, list[Rule]] = {}
        # By flag, then by what is stripped: a verb's flag has hundreds of rules.
        self._suffixes: dict[str, dict[str, list[Rule]]] = {}
        for fields in map(str.split, affixes):
            # A group's header has four fields, its rules five or more.
            if len(fields) >= 5 and fields[0] in ("PFX", "SFX"):
                self._add_rule(*fields)
        # The first line is the number of entries.
        lines = path.with_suffix(".dic").read_text(encoding).splitlines()[1:]
        self.entries = [self._entry(line) for line in lines if line[:1].isalpha()]

    def suffixed(self, entry: Entry) -> Iterator[Form]:
        """Yield the forms that one suffix makes."""
        for flag in entry.flags:
            for word, rule in self._apply_suffixes(entry.headword, flag):
                yield Form(word, (flag,), rule.tags)

    def forms(self, entry: Entry) -> list[Form]:
        """Return the headword and all that up to two suffixes and a prefix make."""
        forms = [Form(entry.headword, (), frozenset())]
        for flag in entry.flags:
            for word, rule in self._apply_suffixes(entry.headword, flag):
                forms.append(Form(word, (flag,), rule.tags))
                forms += (
                    form._replace(flags=(flag, *form.flags))
                    for form in self.suffixed(Entry(word, rule.next_flags, rule.tags))
                )
        return forms + [
            Form(word, (flag, *form.flags), form.tags)
            for flag in entry.flags
            if flag in self._prefixes
            for form in forms
            for word in self._apply_prefixes(form.word, flag)
        ]

    def _entry(self, line: str) -> Entry:
        entry, *tags = line.split()
        headword, _, flags = entry.partition("/")
        return Entry(headword, self._flag.findall(flags), frozenset(tags))

    def _add_rule(
        self, kind: str, flag: str, strip: str, affix: str, condition: str, *tags: str
    ) -> None:
        add, _, next_flags = affix.partition("/")
        # An elision or a hyphenated pronoun never fits a grid.
        if "'" in add or "-" in add:
            return
        rule = Rule(
            strip=strip.removeprefix("0"),
            add=add.removeprefix("0"),
            condition=re.compile(f"^{condition}" if kind == "PFX" else f"{condition}$"),
            next_flags=self._flag.findall(next_flags),
            tags=frozenset(tags),
        )
        if kind == "PFX":
            self._prefixes.setdefault(flag, []).append(rule)
        else:
            self._suffixes.setdefault(flag, {}).setdefault(rule.strip, []).append(rule)

    def _apply_suffixes(self, word: str, flag: str) -> Iterator[tuple[str, Rule]]:
        if rules := self._suffixes.get(flag):
            for kept in range(min(len(word), LONGEST) + 1):
                for rule in rules.get(word[kept:], ()):
                    if kept + len(rule.add) <= LONGEST and rule.condition.search(word):
                        yield word[:kept] + rule.add, rule

    def _apply_prefixes(self, word: str, flag: str) -> Iterator[str]:
        for rule in self._prefixes[flag]:
            if word.startswith(rule.strip) and rule.condition.search(word):
                yield rule.add + word.removeprefix(rule.strip)
