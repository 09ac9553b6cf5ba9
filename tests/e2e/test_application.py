# SPDX-License-Identifier: GPL-3.0-or-later
"""What surrounds the games: the command line, the home page, the languages and the dialogs."""

import os
import pathlib
import re
import subprocess
import unittest

import driver

GAMES = {
    "pendu": "Hangman",
    "motus": "Motus",
    "bataille": "War",
    "huit": "Crazy Eights",
    "president": "President",
    "belote": "Belote",
    "reussite": "Solitaire",
    "freecell": "FreeCell",
    "table": "Card Table",
}
BUILT_AGAINST = os.environ.get("RECRE_GTK", "4.8.")
FRENCH_ROW = re.compile("TABLE : T absente, .*")
ENGLISH_ROW = re.compile("TABLE: T absent, .*")


def run_without_display(*arguments):
    environment = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith(("LC_", "LANG", "DISPLAY", "DBUS_"))
    }
    return subprocess.run(
        [os.environ["RECRE"], *arguments],
        env=environment,
        capture_output=True,
        encoding="utf-8",
        timeout=driver.PATIENCE,
    )


def see_game(app, name):
    app.see_no("What shall we play?")
    app.see("All Games", "button")
    app.see(name, "label")


def choose_in_menu(app, name):
    app.press("F10")
    app.choose(name)


def choose_in_row(app, title, code):
    """The row's list has no choice, then the languages by code."""
    pattern = "data/languages/*/language.ini" if title in ("Words", "Mots") else "po/*.po"
    found = pathlib.Path(__file__).parents[2].glob(pattern)
    position = 1 + sorted(p.stem if p.suffix == ".po" else p.parent.name for p in found).index(code)
    row = app.see(title, "combo box")
    app.click(row)
    driver.eventually(lambda: {"Français", "English"} <= {n.name for n in row.walk()}, app.describe)
    app.press("Home", *["Down"] * position, "Return")


def close_dialog(app, content):
    app.press("Escape")
    app.see_no(content)
    driver.eventually(lambda: driver.xdotool("getactivewindow") == app.window, "the focus is lost")


def top_keys(app, keyboard):
    keys = [node.name[0] for node in app.see(keyboard).walk() if node.role == "button"]
    return "".join(keys[:6])


class CommandLine(unittest.TestCase):
    def test_version(self):
        done = run_without_display("--version")
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        self.assertRegex(done.stdout, r"\Arecre \d+\.\d+\.\d+\n\Z")

    def test_help(self):
        for language, text in ("en", "Open this game"), ("fr", "Ouvrir ce jeu"):
            done = run_without_display(f"--lang={language}", "--help")
            self.assertEqual((done.returncode, done.stderr), (0, ""))
            self.assertIn(text, done.stdout)
            self.assertIn(", ".join(GAMES), done.stdout)

    def test_a_bad_option_is_named_in_one_line(self):
        for cause, *arguments in (
            ("--colour", "--colour"),
            ("--game", "--game"),
            ("échecs", "--game=échecs"),
            ("xx", "--lang=xx"),
            ("many", "--seed=many"),
            ("--word", "--word=plage"),
            ("--word", "--game=table", "--word=plage"),
            ("4 to 10 letters", "--game=motus", "--word=ab"),
            ("1234", "--game=pendu", "--word=1234"),
        ):
            with self.subTest(arguments):
                done = run_without_display(*arguments)
                self.assertEqual((done.returncode, done.stdout), (2, ""))
                self.assertEqual(len(done.stderr.splitlines()), 1)
                self.assertIn(cause, done.stderr)


class Window(driver.TestCase):
    def test_each_tile_opens_its_game(self):
        app = self.start()
        for name in GAMES.values():
            app.tab_to(name)  # which scrolls the last ones into sight
            app.click(name)
            see_game(app, name)
            app.activate("home")
            app.see_no("All Games", "button")

    def test_a_second_launch_raises_the_window(self):
        app = self.start("--game=pendu")
        for arguments in ["--game=motus"], []:
            driver.xdotool("windowminimize", app.window)
            driver.eventually(lambda: driver.xdotool("getactivewindow") != app.window, "not hidden")
            self.assertEqual(app.launch_again(*arguments).returncode, 0)
            driver.eventually(lambda: driver.xdotool("getactivewindow") == app.window, "not raised")
            see_game(app, "Motus")
            self.assertEqual(len(app.root().children()), 1)

    def test_dialogs_open_and_close(self):
        app = self.start("--game=motus")
        # From libadwaita 1.5 on, a dialog is a sheet in the window instead of a window of its own.
        windows = 2 if int(BUILT_AGAINST.split(".")[1]) < 14 else 1
        for show, content in (
            (lambda: app.press("F1"), "Rules: Motus"),
            (lambda: app.press("ctrl+question"), "Show the keyboard shortcuts"),
            (lambda: app.press("ctrl+comma"), "Appearance"),
            (lambda: choose_in_menu(app, "About Récré"), "Playground games"),
        ):
            show()
            app.see(content)
            self.assertEqual(len(app.root().children()), windows, content)
            close_dialog(app, content)
        app.quit()
        self.assertNotRegex(app.errors(), "WARNING|CRITICAL")

    def test_the_help_names_the_keys_as_they_are_printed(self):
        app = self.start("--lang=fr")
        app.press("ctrl+question")
        app.see("Ctrl", "label")
        described = {node.description for node in app.root().walk()}
        self.assertLessEqual({"Ctrl+N", "Alt+←", "Ctrl+,", "Ctrl+?", "F11", "T", "Entrée"}, described)

    def test_a_shortcut_of_a_page_reaches_the_focused_card(self):
        app = self.start("--game=table", "--seed=1")
        app.click("Deal")
        app.tab_to(app.see("Player 1, 5 cards").children()[0].name)
        app.press("t")
        app.see_focus("face-down card")

    def test_the_gtk_that_runs_is_the_one_built_against(self):
        version = self.start().root().get("Version", "Application").get_string()
        for wanted in BUILT_AGAINST, os.environ.get("RECRE_WANTED_GTK", ""):
            self.assertTrue(version.startswith(wanted), f"GTK {version} runs instead of {wanted}")


class Languages(driver.TestCase):
    """The driver runs the program under LANG=C, where gettext alone would not translate."""

    def test_one_game_goes_through_every_language(self):
        back_buttons = {
            "fr": "Tous les jeux",
            "es": "Todos los juegos",
            "de": "Alle Spiele",
            "it": "Tutti i giochi",
            "pt": "Todos os jogos",
            "en": "All Games",
        }
        guesses = ["about", "chair", "mouse", "light", "drink", "slate"]
        app = self.start("--game=motus", "--word=slate", "--lang=en")
        for (code, back), guess in zip(back_buttons.items(), guesses):
            app.type(guess[:2])
            app.activate("language", f"'{code}'")
            app.see(back, "button")
            app.type(guess[2:] + "\n")
            app.see(re.compile(f"{guess.upper()} ?: .*"))
        app.see("You won in 6 tries!")

    def start_a_game(self):
        self.configure(language="'fr'")
        app = self.start("--game=motus", "--word=plage")
        app.type("table\n")
        app.see(FRENCH_ROW)
        return app

    def test_the_menu_switches_and_keeps_the_game(self):
        app = self.start_a_game()
        app.type("pl")
        choose_in_menu(app, "English")
        app.see(ENGLISH_ROW)
        choose_in_menu(app, "Français")
        app.see(FRENCH_ROW)
        app.type("age\n")
        app.see("Gagné en 2 essais !")

    def test_the_preferences_switch_and_keep_the_game(self):
        app = self.start_a_game()
        app.press("ctrl+comma")
        choose_in_row(app, "Interface", "en")
        app.see("Appearance")
        app.see(ENGLISH_ROW)
        choose_in_row(app, "Interface", "fr")
        app.see("Apparence")
        close_dialog(app, "Apparence")
        app.see(FRENCH_ROW)
        app.type("plage\n")
        app.see("Gagné en 2 essais !")

    def test_a_dialog_closes_with_the_view_that_it_served(self):
        app = self.start("--game=pendu")
        app.press("ctrl+t")
        app.see("Choose the Words", "label")
        app.launch_again("--lang=fr")
        app.see("Menu principal")
        app.see_no("Choose the Words")

    def test_a_dialog_closes_quietly_around_a_blinking_cursor(self):
        app = self.start("--game=huit")
        app.press("ctrl+n")
        app.see("Name of player 1")
        app.tab_to("Name of player 1")
        app.launch_again("--lang=fr")
        app.see("Menu principal")
        app.see_no("Name of player 1")

    def test_an_open_menu_does_not_freeze_the_new_view(self):
        app = self.start_a_game()
        app.press("F10")
        app.see("Préférences")
        app.launch_again("--lang=en")
        app.see(ENGLISH_ROW)
        app.type("plage\n")
        app.see("You won in 2 tries!")

    def test_the_choice_outlives_the_run_and_beats_the_system(self):
        app = self.start(LANG="fr_FR.UTF-8")
        app.see("Menu principal")
        choose_in_menu(app, "English")
        app.see("Main Menu")
        app.quit()
        self.start(LANG="fr_FR.UTF-8").see("Main Menu")

    def test_the_words_have_a_language_of_their_own(self):
        self.configure(language="'fr'")
        app = self.start()
        app.press("ctrl+comma")
        choose_in_row(app, "Mots", "en")
        app.see_no("Comme l’interface")
        close_dialog(app, "Apparence")
        app.launch_again("--game=motus", "--word=house")
        app.see("Essai 2")
        app.type("which\n")
        app.see(re.compile("WHICH : W absente, .*"))

    def test_the_keyboard_follows_the_language(self):
        app = self.start("--game=motus")
        self.assertEqual(top_keys(app, "Keyboard"), "QWERTY")
        app.activate("language", "'fr'")
        self.assertEqual(top_keys(app, "Clavier"), "AZERTY")

    def test_a_chosen_keyboard_stays(self):
        self.configure(keyboard_layout="'qwertz'")
        app = self.start("--game=motus")
        app.activate("language", "'fr'")
        self.assertEqual(top_keys(app, "Clavier"), "QWERTZ")


if __name__ == "__main__":
    unittest.main()
