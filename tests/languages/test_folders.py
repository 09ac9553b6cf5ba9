# SPDX-License-Identifier: GPL-3.0-or-later
"""Builds small made-up languages, whole and broken, and plays them with a copy of recre-cli.

    test_folders.py COMPILER RECRE-CLI SOURCE-ROOT
"""

import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

COMPILER, CLI, ROOT = (Path(argument).resolve() for argument in sys.argv[1:4])
THEMES = [path.name for path in (ROOT / "data/languages/en/themes").iterdir()]

INI = """[Language]
Name=Dansk
Number=9
Locale=
Definitions=https://da.wiktionary.org/wiki/
[Letters]
Own=æøå
Accented=é
ByFrequency=erntaidslogkmfvbuphåøæjyczwxq
Articles=en, et
[Keyboard]
Layout=qwerty
TopRow=å
HomeRow=æø
BottomRow=
[Lists]
CsvHeading=Ord;Ledetråd
WordHeadings=ord
"""
WORDS = ["blomst", "blåbærgrød", "chokolade", "elefant", "hest", "kaffekop", "laser", "læser", "løser"]
CATALOG = r"""msgid ""
msgstr ""
"Content-Type: text/plain; charset=UTF-8\n"
"X-Native-Name: Nederlands\n"

msgid "Commands:"
msgstr "Opdrachten:"
"""


class Folders(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.prefix = Path(folder.name)
        self.source = self.prefix / "the source"
        self.installed = self.prefix / "share/recre/languages"
        self.write_language("da", INI)
        self.write_language("en", INI.replace("Number=9", "Number=2").replace("Dansk", "English"))
        (self.source / "en/daily-classic.txt").write_text("laser\n")
        (self.source / "pictures.tsv").write_text("horse\t🐴\n")
        (self.prefix / "bin").mkdir()
        shutil.copy(CLI, self.prefix / "bin")

    def write_language(self, code, ini):
        (self.source / code / "themes").mkdir(parents=True, exist_ok=True)
        files = {
            "language.ini": ini,
            "accepted.txt": "".join(f"{word}\n" for word in WORDS),
            "answers.txt": "".join(f"{word}\t5\n" for word in WORDS),
            "daily-classic.txt": "løser\nlæser\n",
            "daily-tv.txt": "elefant\n",
            "crude.txt": "lort* røv\n",
        }
        for theme in THEMES:
            files[f"themes/{theme}"] = "hest\t1\tDen vrinsker\thorse\ten\nø\t2\tLand i vand\t\t\nål\t3\tEn fisk\t\t\n"
        for name, text in files.items():
            (self.source / code / name).write_text(text)

    def compile(self, *catalogs):
        return subprocess.run([COMPILER, self.source, self.installed, *catalogs], capture_output=True, text=True)

    def install(self, *catalogs):
        run = self.compile(*catalogs)
        self.assertEqual((run.returncode, run.stderr), (0, ""))

    def install_catalog(self, code):
        catalog = self.prefix / f"{code}.po"
        catalog.write_text(CATALOG)
        messages = self.prefix / "share/locale" / code / "LC_MESSAGES"
        messages.mkdir(parents=True)
        subprocess.run(["msgfmt", "-o", messages / "recre.mo", catalog], check=True)
        self.install(catalog)

    def cli(self, arguments, typed="", **variables):
        environment = {name: value for name, value in os.environ.items() if not name.startswith(("LC_", "LANG"))}
        return subprocess.run([self.prefix / "bin/recre-cli", *arguments.split()], input=typed, text=True,
                              capture_output=True, env=environment | {"G_DEBUG": "fatal-warnings"} | variables)

    def test_a_folder_alone_gives_words(self):
        self.install()
        self.assertIn("--lang=da|en", self.cli("--help").stdout)
        self.assertEqual(self.cli("--lang=da score læser LØSER").stdout, "=.===\n")
        self.assertEqual(self.cli("--lang=da daily 2026-01-02").stdout, "læser\n")
        self.assertEqual(self.cli("--lang=da hint laser:=.=== løser:=.===").stdout, "læser\n1\n")
        self.assertIn("LØSER =====", self.cli("--lang=da motus --daily=2026-01-01", "løser\n").stdout)
        self.assertIn("word to find: --å------", self.cli("--lang=da pendu --word=blåbærgrød", "Å\n").stdout)

    def test_a_challenge_has_room_for_many_languages(self):
        self.install()
        self.assertIn("BLÅBÆRGRØD ==========", self.cli("motus --code=C94-4Z2-MKT-S7X-WYF", "blåbærgrød\n").stdout)

    def test_the_locale_chooses(self):
        self.install()
        self.assertEqual(self.cli("daily 2026-01-01", LANG="da_DK.UTF-8").stdout, "løser\n")
        self.assertEqual(self.cli("daily 2026-01-01", LANG="fi_FI.UTF-8").stdout, "laser\n")

    def test_a_catalog_alone_gives_an_interface(self):
        self.install_catalog("nl")
        self.assertIn("Name=Nederlands", (self.installed / "index.ini").read_text())
        self.assertIn("Opdrachten:", self.cli("--lang=nl --help").stdout)
        self.assertIn("Opdrachten:", self.cli("--help", LANG="nl_BE.UTF-8").stdout)
        self.assertEqual(self.cli("--lang=nl daily 2026-01-01").stdout, "laser\n")
        self.assertEqual(self.cli("daily 2026-01-01", LANGUAGE="nl:da").stdout, "løser\n")

    def test_a_regional_catalog_takes_the_words_of_its_language(self):
        self.install_catalog("da_GL")
        self.assertIn("Opdrachten:", self.cli("--lang=da_GL --help").stdout)
        self.assertEqual(self.cli("--lang=da_GL daily 2026-01-01").stdout, "løser\n")

    def assert_refused(self, *causes):
        run = self.compile()
        self.assertEqual(run.returncode, 1)
        for cause in causes:
            self.assertIn(cause, run.stderr)

    def test_a_missing_part_stops_the_build(self):
        for path in sorted((self.source / "da").rglob("*.*")) + [self.source / "pictures.tsv"]:
            with self.subTest(path.name):
                text = path.read_text()
                path.unlink()
                self.assert_refused(f"{path}: error: the file is missing")
                path.write_text("")
                self.assert_refused(f"{path}: error: the file is empty")
                path.write_text(text)

    def test_a_broken_part_stops_the_build(self):
        for name, old, new, cause in [
            ("language.ini", "Name=Dansk\n", "", "[Language] Name is missing"),
            ("language.ini", "[Letters]", "Letters", "Letters"),
            ("language.ini", "Number=9", "Number=32", "Number must be from 1 to 31"),
            ("language.ini", "Own=æøå", "Own=æøåäö", "Own has more than 4"),
            ("language.ini", "Own=æøå", "Own=æøÅ", "Own takes only lower-case"),
            ("language.ini", "Accented=é", "Accented=å", "Accented has a letter of Own"),
            ("language.ini", "=ern", "=en", "ByFrequency must have each letter"),
            ("language.ini", "=qwerty", "=dvorak", "Layout must be"),
            ("language.ini", "TopRow=å", "TopRow=", "each letter of Own once"),
            ("language.ini", "https", "file", "Definitions must begin"),
            ("language.ini", "Ord;", "", "CsvHeading must be"),
            ("accepted.txt", "hest\n", "hest\nhe-st\n", "accepted.txt:6: error: not a word"),
            ("accepted.txt", "hest\n", "hest\nHest\n", "repeated or out of order"),
            ("accepted.txt", "\n", "\r\n", "line feed"),
            ("answers.txt", "hest\t5", "hest", "answers.txt:5: error: not a word, a tab"),
            ("answers.txt", "hest", "fisk", "not among the accepted words: “fisk"),
            ("answers.txt", "hest\t5\n", "", "each length"),
            ("daily-classic.txt", "løser", "hest", "daily-classic.txt:1: error"),
            ("daily-classic.txt", "løser", "LÆSER", "repeated"),
            ("daily-tv.txt", "elefant", "blåbærgrød", "daily-tv.txt:1: error"),
            ("themes/sea.tsv", "\t\t\n", "\n", "sea.tsv:2: error: not five fields"),
            ("themes/sea.tsv", "\t3\t", "\t4\t", "sea.tsv:3: error"),
            ("themes/sea.tsv", "hest", "123", "sea.tsv:1: error"),
        ]:
            with self.subTest(cause):
                self.write_language("da", INI)
                path = self.source / "da" / name
                path.write_text(path.read_text().replace(old, new))
                self.assert_refused(str(path), cause)

    def test_two_languages_cannot_share_a_number(self):
        self.write_language("sv", INI)
        self.assert_refused("sv/language.ini", "Number is already that of da")

    def test_a_folder_is_named_by_its_code(self):
        (self.source / "da").rename(self.source / "Danish")
        self.assert_refused("Danish: error: the name must be the code")

    def test_a_file_lost_after_the_build_is_an_error(self):
        for name, arguments in [
            ("da/language.ini", "--lang=da pendu --word=hest"),
            ("da/language.ini", "--lang=da score hest hest"),
            ("da/language.ini", "--lang=da motus"),
            ("da/dictionary", "--lang=da motus"),
            ("da/dictionary", "--lang=da solve"),
            ("da/daily-tv.txt", "--lang=da daily --tv 2026-01-01"),
        ]:
            for lose in Path.unlink, lambda path: path.write_text("cut sho"):
                with self.subTest(f"{name}, {arguments}"):
                    self.install()
                    lose(self.installed / name)
                    run = self.cli(arguments)
                    self.assertEqual(run.returncode, 2)
                    self.assertIn(f"{name}” is missing or damaged", run.stderr)

    def test_without_the_index_there_is_english(self):
        self.install()
        (self.installed / "index.ini").unlink()
        self.assertEqual(self.cli("daily 2026-01-01", LANG="da_DK.UTF-8").stdout, "laser\n")
        self.assertIn("--lang takes en, not “da”", self.cli("--lang=da words").stderr)


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
