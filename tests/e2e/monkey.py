# SPDX-License-Identifier: GPL-3.0-or-later
"""Random input for the real program. It never waits for an animation or for a computer player."""

import collections
import functools
import itertools
import random
import re
import subprocess
import time

from driver import PATIENCE, GLib, eventually
from gi.repository import Gio

GAMES = ["pendu", "motus", "bataille", "huit", "president", "belote", "reussite", "freecell", "table"]
PLAYERS = ["Alice", "Basile"]
EVENTS_A_VISIT = 65

# A drag from above this line could take the window off the screen, where GTK warns of every menu.
BELOW_HEADER_BAR = 70

# Words of both languages, so that Motus takes many of them and a given word is often found.
WORDS = ["table", "place", "route", "image", "train", "fruit", "prime", "orange"]
LETTERS = [*"abcdefghijklmnopqrstuvwxyz", "eacute", "ccedilla", "dead_circumflex", "E", "period", "3"]
MOVES = ["Left", "Right", "Up", "Down", "Tab", "shift+Tab", "Home", "End", "Page_Up", "Page_Down"]
ACTS = ["Return", "Return", "space", "BackSpace", "Delete", "Escape"]
GAME_KEYS = [*"acdhjprst", "F2", "F11", *(f"ctrl+{key}" for key in "aginortvzz")]
DIALOG_KEYS = ["F1", "ctrl+l", "ctrl+l", "ctrl+comma", "ctrl+question"]

# GTK miscounts by itself when a menu opens or closes under a button that is held down.
# The other warning, rare on GTK 4.22 as a dialog closes, has no known cause: see docs/testing.md.
WARNING = re.compile(r"-WARNING \*\*: [\d:.]+: (?!Broken accounting of active state|Trying to snapshot Adw(Bin|Gizmo) )")


@functools.cache
def get_bus():
    return Gio.bus_get_sync(Gio.BusType.SESSION)


def call(method, parameters=None):
    window = "org.recre.Recre", "/org/recre/Recre/window/1", "org.gtk.Actions"
    flags = Gio.DBusCallFlags.NO_AUTO_START
    return get_bus().call_sync(*window, method, parameters, None, flags, PATIENCE * 1000)


def is_home():
    """Only the home page has no rules to show."""
    ((enabled, _, _),) = call("Describe", GLib.Variant("(s)", ("rules",)))
    return not enabled


class Monkey:
    """A whim is a few events that go together, such as a word and Enter.

    The seed sets the whims and the pauses. What they meet also depends on the machine's speed.
    """

    def __init__(self, app, seed, files, word_list):
        self.app = app
        self.random = random.Random(seed)
        self.files = files
        self.word_list = word_list
        self.size = 900, 700
        self.counts = collections.Counter()
        self.latest = collections.deque(maxlen=30)
        self.games = itertools.cycle(self.random.sample(GAMES, len(GAMES)))
        self.whims = {
            self.play: 22,
            self.type_word: 2,
            self.type_letters: 3,
            self.move_and_act: 12,
            self.press_game_key: 8,
            self.tab_and_act: 10,
            self.click: 24,
            self.drag: 4,
            self.use_menu: 3,
            self.open_dialog: 3,
            self.close_dialogs: 6,
            self.resize: 5,
            self.switch_language: 4,
            self.change_page: 1,
            self.launch_again: 2,
        }

    def run(self, n_events):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        with subprocess.Popen(["xdotool", "-"], text=True, **pipes) as self.hands:
            for kind, act, *arguments in itertools.islice(self.invent(), n_events):
                self.counts[kind] += 1
                self.latest.append(f"{kind}: {' '.join(map(str, arguments))}")
                act(*arguments)
                self.pause()
                self.check_warnings()

    def check_warnings(self):
        assert not WARNING.search(self.app.errors()), "recre gave a warning"

    def pause(self):
        """Events come in bursts. The program must answer between two, or they would only queue."""
        if self.random.random() < 0.4:
            call("List")
            time.sleep(self.random.choices([0, 0.03, 0.4], [80, 19, 1])[0])

    def send(self, command):
        """The answer to the second line tells that the first is done."""
        print(command, "getdisplaygeometry", sep="\n", file=self.hands.stdin, flush=True)
        assert self.hands.stdout.readline(), f"xdotool failed at {command}"

    def invent(self):
        for self.game in self.games:
            yield "page", self.go_home
            yield "page", self.activate, "play", self.game
            if self.game in GAMES[:2] and self.random.random() < 0.5:
                yield "page", self.play_list
            end = self.counts.total() + EVENTS_A_VISIT
            while self.counts.total() < end:
                (whim,) = self.random.choices(list(self.whims), self.whims.values())
                yield from whim()

    def activate(self, action, *targets):
        strings = [GLib.Variant("s", target) for target in targets]
        call("Activate", GLib.Variant("(sava{sv})", (action, strings, {})))

    def play_list(self):
        target = GLib.Variant("(ss)", (self.game, self.word_list))
        call("Activate", GLib.Variant("(sava{sv})", ("play-list", [target], {})))

    def go_home(self):
        """Fails if the window no longer takes keys."""

        def go_back():
            self.send("key --delay 0 Escape alt+Left")
            return is_home()

        eventually(go_back, "the keyboard no longer leads home")

    def keys(self, *keys):
        return (("key", self.send, f"key --delay 0 {key}") for key in keys)

    def some(self, choices, most):
        return self.random.choices(choices, k=self.random.randint(1, most))

    def type_word(self):
        return self.keys(*self.random.choice(WORDS), "Return")

    def type_letters(self):
        return self.keys(*self.some(LETTERS, 8))

    def move_and_act(self):
        return self.keys(*self.some(MOVES, 3), self.random.choice(ACTS))

    def tab_and_act(self):
        tabs = self.some([self.random.choice(["Tab", "shift+Tab"])], 7)
        return self.keys(*tabs, self.random.choice(["Return", "space"]))

    def play(self):
        """Moves that make sense, without which no game would ever end."""
        if self.random.random() < 0.6:
            yield from self.keys("Escape")
            yield "page", self.activate, "play", self.game
        yield from self.choose_moves()

    def choose_moves(self):
        if self.game == "pendu":
            return self.keys(*self.some(LETTERS, 12), "space")
        if self.game == "motus":
            return self.keys(*["BackSpace"] * 5, *self.random.choice(WORDS), "Return")
        if self.game in ("reussite", "freecell"):
            return self.keys(*["h sleep 0.1", "Return"] * 5, *self.some([*"bdf1357", "space", "Right"], 4))
        if self.game in ("huit", "president", "belote"):
            return self.keys(*["h sleep 0.1", "Return"] * 5)
        return self.keys(*self.some(["Return", "Return", "space", "a", "Right", "Tab"], 8))

    def press_game_key(self):
        return self.keys(self.random.choice(GAME_KEYS))

    def use_menu(self):
        """Stops short of About: libadwaita's own Legal page warns if it is opened twice at once."""
        return self.keys("F10", *self.some(["Down"], 6), "Return")

    def open_dialog(self):
        dialog = self.random.choice([*DIALOG_KEYS, "statistics", "statistics", "players"])
        return self.keys(dialog) if dialog in DIALOG_KEYS else [("page", self.activate, dialog)]

    def close_dialogs(self):
        return self.keys("Escape", "Escape")

    def change_page(self):
        yield from self.keys("alt+Left")
        yield from self.move_and_act()

    def switch_language(self):
        yield "language", self.activate, "language", self.random.choice(["fr", "en", ""])

    def resize(self):
        self.size = width, height = self.random.randint(300, 1280), self.random.randint(450, 900)
        window = self.app.window
        yield "resize", self.send, f"windowmove {window} 0 0 windowsize {window} {width} {height}"

    def launch_again(self):
        """The one way to change the game, its language, its player or a list from under an open dialog."""
        word_game = f"--game={self.random.choice(GAMES[:2])}", f"--word={self.random.choice(WORDS)}"
        any_game = f"--game={self.random.choice(GAMES)}", f"--seed={self.random.randrange(1000)}"
        player = [f"--player={self.random.choice(PLAYERS)}"]
        choices = [word_game, any_game, player, ["--lang=fr"], [self.random.choice(self.files)]]
        yield "launch", self.app.launch_again, *self.random.choice(choices)

    def point(self):
        """Anywhere, but more often where the buttons are: at the bottom, and in the header bar."""
        width, height = self.size
        if self.random.random() < 0.12:
            return self.random.randrange(45, 170), 25
        down = self.random.uniform(self.random.choice([0, 0.65]), 1)
        return int(self.random.triangular(0, width)), int(down * height)

    def click(self):
        for _ in range(self.random.randint(1, 4)):
            button, repeat = self.random.choice([(1, 1)] * 8 + [(1, 2), (2, 1), (3, 1), (4, 3), (5, 3)])
            yield self.mouse(f"click --delay 0 --repeat {repeat} {button}")

    def drag(self):
        """Another whim may come while the button is down."""
        yield self.mouse("mousedown 1", top=BELOW_HEADER_BAR)
        yield self.mouse("")
        if self.random.random() < 0.5:
            whims = [self.press_game_key, self.switch_language, self.resize, self.choose_moves]
            yield from self.random.choice(whims)()
        yield self.mouse("mouseup 1")

    def mouse(self, command, top=0):
        x, y = self.point()
        return "click", self.send, f"mousemove --window {self.app.window} {x} {max(y, top)} {command}"
