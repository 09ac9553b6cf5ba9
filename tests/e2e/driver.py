# SPDX-License-Identifier: GPL-3.0-or-later
"""Drives the real program with real keys and clicks, and reads its accessibility tree."""

import functools
import math
import os
import re
import shlex
import shutil
import subprocess
import tempfile
import time
import unittest

import gi

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi, Gio, GLib  # noqa: E402

PATIENCE = int(os.environ.get("RECRE_PATIENCE", 40))
OLD_GTK = os.environ.get("RECRE_GTK", "4.8.").startswith("4.8.")
GNOME_LOOK = """[Settings]
gtk-font-name=Cantarell 11
gtk-decoration-layout=:close
# GTK 4.8 leaks a date when it prunes the recent files.
gtk-recent-files-max-age=-1
"""

# Under the sanitizers, a fatal warning comes with its stack.
TRACE_WARNINGS = "handle_sigtrap=1:handle_abort=1"

# Under the sanitizers, this environment gives leaks a deep stack, so that those of GTK and GLib
# can be told from ours. It slows the program threefold, and so is for tests that meet such leaks.
TRACE_LEAKS = {"ASAN_OPTIONS": f"{TRACE_WARNINGS}:fast_unwind_on_malloc=0:malloc_context_size=14"}
LEAK_REPORT = re.compile(r"\n=+\n==\d+==ERROR: LeakSanitizer.*", re.DOTALL)

# GLib abandons its table of 2,048 quarks on purpose when it outgrows it.
FIRST_QUARKS = "Direct leak of 16384 byte(s) in 1 object(s)"

# GTK 4.22 leaves the padding of a widget's ancestors out of its position: 5 to 16 pixels.
LOST_PADDING = 10

# In seconds. Two clicks on one spot that are closer than this make a double click.
DOUBLE_CLICK = 0.45

NAME = GLib.Variant("(ss)", ("org.a11y.atspi.Accessible", "Name"))
GONE = [
    Gio.DBusError.UNKNOWN_METHOD,
    Gio.DBusError.UNKNOWN_OBJECT,
    Gio.DBusError.SERVICE_UNKNOWN,
    Gio.DBusError.NO_REPLY,
]

# The same role has several names, from one version of GTK to the next.
ROLES = {"push button": "button", "toggle button": "button", "grouping": "panel", "filler": "panel"}


def xdotool(*arguments):
    done = subprocess.run(["xdotool", *map(str, arguments)], capture_output=True, text=True)
    return done.stdout.strip()


@functools.cache
def add_key(symbol):
    """xdotool would lend a key to the symbol, and take it back before a busy program had read it."""
    code = 200 + add_key.cache_info().currsize
    subprocess.run(["xmodmap", "-e", f"keycode {code} = {symbol} {symbol}"], check=True)


def plain(text):
    """Lets tests write French with ordinary spaces."""
    return text.replace("\u00a0", " ").replace("\u202f", " ")


def eventually(probe, failure):
    """Polls until probe() gives something true, and returns that."""
    deadline = time.monotonic() + PATIENCE
    while (start := time.monotonic()) < deadline:
        try:
            if result := probe():
                return result
        except GLib.Error:
            pass  # a widget went away while it was being read
        # Reading the tree keeps the program busy: leave it as long again.
        time.sleep(min(max(0.05, time.monotonic() - start), 0.5))
    raise AssertionError(failure() if callable(failure) else failure)


def unless_gone(read, *arguments):
    """A widget may go while the tree is read, as a card does when a computer plays it."""
    try:
        return read(*arguments)
    except GLib.Error as error:
        if not any(error.matches(Gio.dbus_error_quark(), code) for code in GONE):
            raise
        return None


def is_ours(leak):
    """Whether our code asked for the memory. A stack that is cut short might hide that it did."""
    frames = re.findall(r"(?m)^ +#\d+ .*", leak)
    is_cut_short = len(frames) < 6 and FIRST_QUARKS not in leak
    return is_cut_short or any(re.search(r"/recre-[\w-]+\.[ch]:", frame) for frame in frames)


@functools.cache
def get_accessibility_bus():
    launcher = "org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus"
    (address,) = Gio.bus_get_sync(Gio.BusType.SESSION).call_sync(*launcher, "GetAddress", None, None, 0, -1)
    flags = Gio.DBusConnectionFlags.AUTHENTICATION_CLIENT | Gio.DBusConnectionFlags.MESSAGE_BUS_CONNECTION
    return Gio.DBusConnection.new_for_address_sync(address, flags)


class Node:
    """A widget on the accessibility bus. libatspi would cost three times as much to read a tree."""

    def __init__(self, owner="org.a11y.atspi.Registry", path="/org/a11y/atspi/accessible/root", depth=0):
        self.owner = owner
        self.path = path
        self.depth = depth

    def call(self, interface, method, parameters=None):
        address = self.owner, self.path, interface, method
        reply = get_accessibility_bus().call_sync(*address, parameters, None, 0, PATIENCE * 1000)
        return reply.get_child_value(0)

    def ask(self, interface, method, parameters=None):
        return self.call(f"org.a11y.atspi.{interface}", method, parameters)

    def get(self, name, interface="Accessible"):
        parameters = GLib.Variant("(ss)", (f"org.a11y.atspi.{interface}", name))
        return self.call("org.freedesktop.DBus.Properties", "Get", parameters).get_variant()

    def read_name(self):
        return plain(self.call("org.freedesktop.DBus.Properties", "Get", NAME).get_variant().get_string())

    @functools.cached_property
    def name(self):
        """As it was when first read."""
        return unless_gone(lambda: self.read_name() or self.menu_label()) or ""

    def menu_label(self):
        """GTK 4.22 leaves the items of a menu unnamed, and points to their label instead."""
        if OLD_GTK or not self.role.endswith("menu item"):
            return ""
        relations = dict(self.ask("Accessible", "GetRelationSet").unpack())
        labels = relations.get(int(Atspi.RelationType.LABELLED_BY), [])
        return next((plain(Node(*label).text) for label in labels), "")

    @property
    def role(self):
        name = Atspi.role_get_name(self.ask("Accessible", "GetRole").get_uint32())
        return ROLES.get(name, name)

    @property
    def description(self):
        return self.get("Description").get_string()

    @property
    def text(self):
        span = GLib.Variant("(ii)", (0, self.get("CharacterCount", "Text").get_int32()))
        return self.ask("Text", "GetText", span).get_string()

    @property
    def parent(self):
        return Node(*self.get("Parent").unpack(), self.depth - 1)

    def has_state(self, name):
        low, high = unless_gone(self.ask, "Accessible", "GetState") or (0, 0)
        return bool((high << 32 | low) >> int(getattr(Atspi.StateType, name.upper())) & 1)

    def act(self):
        """Does what a screen reader does to activate it."""
        self.ask("Action", "DoAction", GLib.Variant("(i)", (0,)))

    def children(self):
        found = unless_gone(self.ask, "Accessible", "GetChildren")
        references = map(found.get_child_value, range(found.n_children())) if found is not None else []
        return [
            Node(each.get_child_value(0).get_string(), each.get_child_value(1).get_string(), self.depth + 1)
            for each in references
        ]

    def walk(self):
        yield self
        for child in self.children():
            yield from child.walk()

    def read_extents(self):
        parameters = GLib.Variant("(u)", (int(Atspi.CoordType.WINDOW),))
        return self.ask("Component", "GetExtents", parameters).unpack()

    def extents(self):
        x, y, width, height = self.read_extents()
        if OLD_GTK:
            return x, y, width, height
        extra_x, extra_y = self.count_offsets_twice()
        return x - extra_x + LOST_PADDING, y - extra_y + LOST_PADDING, width, height

    def count_offsets_twice(self):
        """GTK 4.22 adds the offset of a stack's page to that of its child, which is the same."""
        boxes = []
        node = self
        while node.role != "application":
            boxes.append(node.read_extents())
            node = node.parent
        twins = [(a, b) for a, b in zip(boxes, boxes[1:]) if a[2:] == b[2:]]
        return sum(max(0, a[0] - b[0]) for a, b in twins), sum(max(0, a[1] - b[1]) for a, b in twins)


class Ears:
    """Collects what a screen reader is told to say. GTK 4.8 says it as a new description."""

    EVENT = "object:property-change:accessible-description" if OLD_GTK else "object:announcement"

    def __init__(self):
        self.heard = []
        # By default, a program that is busy for 0.8 s is taken for hung.
        Atspi.set_timeout(15000, 15000)
        self.listener = Atspi.EventListener.new(self.on_event)
        self.listener.register(self.EVENT)

    def on_event(self, event):
        if isinstance(event.any_data, str):
            self.heard.extend(plain(event.any_data).splitlines())

    def lines(self):
        while GLib.MainContext.default().iteration(False):
            pass
        return self.heard

    def hear(self, text):
        """Waits for a line that holds a text or a pattern, and forgets all up to it."""
        holds = text.search if isinstance(text, re.Pattern) else lambda line: text in line
        line = eventually(
            lambda: next(filter(holds, self.lines()), None), lambda: f"{text!r} not in {self.heard}"
        )
        del self.heard[: self.heard.index(line) + 1]
        return line

    def close(self):
        self.listener.deregister(self.EVENT)


class App:
    """One run of recre. Its home folder outlives it, so that another run can follow.

    A variable of the environment that is given as None is left out.
    """

    def __init__(self, home, *arguments, **environment):
        variables = {
            **{k: v for k, v in os.environ.items() if not k.startswith(("LC_", "LANG"))},
            "LANG": "C",
            "G_DEBUG": "fatal-warnings",
            "ASAN_OPTIONS": TRACE_WARNINGS,
            "GSETTINGS_BACKEND": "keyfile",
            "GTK_A11Y": "atspi",
            "GTK_USE_PORTAL": "0",
            "GTK_PRINT_BACKENDS": "file",
            "ADW_DISABLE_PORTAL": "1",
            # Cairo draws. An OpenGL driver would load for nothing, and leak where no name can hide it.
            "GDK_DEBUG": "gl-disable" if OLD_GTK else "no-portals",
            "GDK_DISABLE": "gl",
            "XDG_CONFIG_HOME": f"{home}/config",
            "XDG_DATA_HOME": f"{home}/data",
            **environment,
        }
        self.environment = {name: value for name, value in variables.items() if value is not None}
        self.command = shlex.split(os.environ.get("RECRE_COMMAND", "")) or [os.environ["RECRE"]]
        self.last_click = (0, 0), 0
        self.log = tempfile.TemporaryFile("a+")
        self.process = subprocess.Popen(
            [*self.command, *arguments], env=self.environment, cwd="/", stdout=self.log, stderr=self.log
        )

    def wait_until_ready(self):
        eventually(lambda: self.root() and xdotool("getactivewindow"), self.describe)
        # GTK 4.8 never says that an alert is active.
        eventually(
            lambda: any(w.has_state("active") or w.role == "dialog" for w in self.root().children()),
            self.describe,
        )
        self.window = xdotool("getactivewindow")

    def root(self):
        if self.process.poll() is not None:
            raise AssertionError(f"recre exited with {self.process.returncode}:\n{self.errors()}")
        for application in Node().children():
            if application.children():
                return application
        return None

    def errors(self):
        self.log.seek(0)
        return self.log.read()

    def describe(self):
        root = self.root()
        nodes = root.walk() if root else []
        return "\n".join(f"{' ' * n.depth}{n.role}: {n.name}" for n in nodes if n.name)

    def find_all(self, name, role=None):
        """name is a text or a compiled pattern. The topmost window comes first."""
        matches = name.fullmatch if isinstance(name, re.Pattern) else name.__eq__
        root = eventually(self.root, "recre has no window")
        nodes = (node for window in reversed(root.children()) for node in window.walk())
        return (node for node in nodes if matches(node.name) and role in (None, node.role))

    def see(self, name, role=None):
        return eventually(
            lambda: next(self.find_all(name, role), None),
            lambda: f"no {role or 'widget'} {name!r} in:\n{self.describe()}",
        )

    def see_no(self, name, role=None):
        eventually(lambda: not list(self.find_all(name, role)), f"{name!r} is still there")

    def see_focus(self, name):
        return eventually(
            lambda: next((n for n in self.find_all(name) if n.has_state("focused")), None),
            f"{name!r} does not have the focus",
        )

    def press(self, *keys):
        for key in keys:
            if re.fullmatch("dead_.*|U(?!00[0-7])[0-9A-F]{4,}", key):
                add_key(key)
        xdotool("key", "--delay", 60, *keys)

    def type(self, text):
        names = {"\n": "Return", " ": "space"}
        self.press(*(names.get(c, c if c.isascii() and c.isalnum() else f"U{ord(c):04X}") for c in text))

    def go_on(self, key="Return"):
        """Leaves the result of a word game, which ignores the keys that trail the last move."""
        time.sleep(0.5)
        self.press(key)

    def give_up(self):
        self.push(re.compile("_?(Give Up|Abandonner)"), None)
        self.see_no(re.compile("Give Up This Game.*|Abandonner cette partie.*"))

    def locate(self, target, role="button", across=0.5, down=0.5):
        """A point on the screen, once the widget has stopped moving."""
        node = target if isinstance(target, Node) else self.see(target, role)
        if not OLD_GTK and node.role == "label":
            parent = node.parent
            node = parent if parent.role == "button" else node

        def still():
            before = node.extents()
            time.sleep(0.15)
            return before[2] > 0 and before == node.extents() and before

        x, y, width, height = eventually(still, f"{node.name!r} never comes to rest")
        info = subprocess.check_output(["xwininfo", "-id", xdotool("getactivewindow")], text=True)
        left, top = map(int, re.findall(r"Absolute upper-left .: +(-?\d+)", info))
        return left + x + int(width * across), top + y + int(height * down)

    def click(self, target, role="button", button=1, across=0.5, down=0.5, times=1):
        """across and down say where to aim: the next card of a hand covers the middle."""
        point = self.locate(target, role, across, down)
        last_point, last_time = self.last_click
        if math.dist(point, last_point) < 20:
            time.sleep(max(0, last_time + DOUBLE_CLICK - time.monotonic()))
        xdotool("mousemove", *point, "sleep", 0.05, "click", "--repeat", times, "--delay", 60, button)
        self.last_click = point, time.monotonic()

    def double_click(self, target, **aim):
        self.click(target, times=2, **aim)

    def drag(self, source, target, across=0.5, down=0.5, to_across=0.5, release=True):
        """Each is a node, or the name of a button."""
        x, y = self.locate(source, across=across, down=down)
        xdotool("mousemove", x, y, "sleep", 0.05, "mousedown", 1, "sleep", 0.05, "mousemove", x, y - 20)
        self.drag_to(target, to_across, release)

    def drag_to(self, target, across=0.5, release=True):
        xdotool("mousemove", *self.locate(target, across=across), "sleep", 0.05)
        if release:
            xdotool("mouseup", 1)

    def push(self, name, role="button"):
        """Activates a button as a screen reader does, for those that GTK 4.22 misplaces."""
        node = self.see(name, role)
        while node.role != "button":
            node = node.parent
        node.act()

    def focus(self):
        """The innermost widget that has the focus."""
        for window in reversed(eventually(self.root, "recre has no window").children()):
            if outermost := next((n for n in window.walk() if n.has_state("focused")), None):
                inside = (n for n in outermost.walk() if n.has_state("focused"))
                return max(inside, key=lambda n: n.depth, default=None)
        return None

    def tab_to(self, name):
        passed = []
        while (current := eventually(self.focus, "nothing has the focus")).name != name:
            assert len(passed) < 60, f"Tab never reaches {name!r}, only {passed}"
            passed.append(current.name)
            self.press("Tab")
            eventually(lambda: not current.has_state("focused"), f"the focus stays on {passed[-1]!r}")

    def choose(self, name):
        """Goes down the open menu to an item, and activates it."""

        def focused():
            items = self.see(re.compile(".*"), "menu").walk()
            return next((item.name for item in items if item.has_state("focused")), "")

        self.see(name)
        passed = []
        while (current := eventually(focused, "the menu has no focus")) != name:
            assert current not in passed, f"the arrows never reach {name!r}, only {passed}"
            passed.append(current)
            self.press("Down")
            eventually(lambda: focused() != current, f"the focus stays on {current!r}")
        self.press("Return")

    def choose_file(self, title, path):
        def entries():
            return [node.text for node in self.find_all(re.compile(".*"), "text")]

        eventually(lambda: xdotool("getactivewindow", "getwindowname") == title, self.describe)
        self.press("ctrl+a" if title.startswith(("Export", "Save")) else "ctrl+l")
        # Typed key by key, a path would race with the chooser's completion.
        subprocess.run(["xclip", "-selection", "clipboard"], input=os.fsencode(path), check=True)
        self.press("ctrl+v")
        eventually(lambda: str(path) in entries(), lambda: f"no path in {entries()}")
        accept = self.see(re.compile(r".*\b(Open|Save)"), "button")
        eventually(lambda: accept.has_state("sensitive"), "the chooser refuses the path")
        chooser = xdotool("getactivewindow")
        self.press("Return")
        # Its hundreds of widgets are slow to read, and are about to be destroyed.
        eventually(lambda: xdotool("getactivewindow") not in ("", chooser), "the chooser stays")

    def activate(self, action, *targets):
        """Activates an action of the window, as its menu item does."""
        parameter = f"[{', '.join(f'<{target}>' for target in targets)}]"
        subprocess.run(
            ["gdbus", "call", "--session", "--dest=org.recre.Recre"]
            + ["--object-path=/org/recre/Recre/window/1", "--method=org.gtk.Actions.Activate"]
            + [action, parameter, "{}"],
            check=True,
            stdout=subprocess.DEVNULL,
        )

    def resize(self, width, height):
        xdotool("windowmove", self.window, 0, 0, "windowsize", "--sync", self.window, width, height)

    def screenshot(self, path, settle=1.6):
        xdotool("mousemove", 1279, 899)
        time.sleep(settle)
        info = subprocess.check_output(["xwininfo", "-id", self.window], text=True)
        x, y, width, height = re.findall(r"(?:Absolute upper-left .|Width|Height): +(-?\d+)", info)
        area = f"{width}x{height}+{x}+{y}"
        subprocess.run(["import", "-window", "root", "-crop", area, "+repage", path], check=True)

    def launch_again(self, *arguments):
        return subprocess.run([*self.command, *arguments], env=self.environment, timeout=PATIENCE)

    def quit(self):
        """Fails after any warning, and under the sanitizers after any leak of ours."""
        if self.process.poll() is None:
            command = ["gapplication", "action", "org.recre.Recre", "quit"]
            bus = {"DBUS_SESSION_BUS_ADDRESS": self.environment["DBUS_SESSION_BUS_ADDRESS"]}
            subprocess.run(command, env=os.environ | bus, timeout=PATIENCE, check=False)
        try:
            status = self.process.wait(PATIENCE)
        finally:
            self.kill()
        if status == 1 and (report := LEAK_REPORT.search(self.errors())):
            ours = [text for text in report[0].split("\n\n") if " leak of " in text and is_ours(text)]
            assert not ours, "recre leaked:\n" + "\n\n".join(ours)
        else:
            assert status == 0, f"recre exited with {status}:\n{self.errors()}"

    def kill(self):
        self.process.kill()
        self.process.wait()
        eventually(lambda: not self.is_on_screen(), "the window outlives the program")

    def is_on_screen(self):
        return any(application.children() for application in Node().children())


class TestCase(unittest.TestCase):
    def setUp(self):
        self.home = tempfile.mkdtemp()
        self.addCleanup(shutil.rmtree, self.home)
        os.makedirs(f"{self.home}/config/gtk-4.0")
        with open(f"{self.home}/config/gtk-4.0/settings.ini", "w") as file:
            file.write(GNOME_LOOK)

    def configure(self, part="", **keys):
        """Writes settings for the next start. Values are in GVariant's text form."""
        folder = f"{self.home}/config/glib-2.0/settings"
        os.makedirs(folder, exist_ok=True)
        with open(f"{folder}/keyfile", "a") as file:
            print(f"[{os.path.join('org/recre/Recre', part).rstrip('/')}]", file=file)
            for key, value in keys.items():
                print(f"{key.replace('_', '-')}={value}", file=file)

    def run_beside(self, *command):
        process = self.enterContext(
            subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        )
        self.addCleanup(process.kill)
        return process

    def listen(self):
        ears = Ears()
        self.addCleanup(ears.close)
        return ears

    def start(self, *arguments, **environment):
        app = App(self.home, *arguments, **environment)
        self.addCleanup(app.log.close)
        self.addCleanup(lambda: app.process.returncode is None and app.quit())
        app.wait_until_ready()
        return app
