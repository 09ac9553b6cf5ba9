# SPDX-License-Identifier: GPL-3.0-or-later
"""One move of every game, told from the saved data: for desktops whose window cannot be read."""

import contextlib
import pathlib
import sqlite3

import driver

# The keys of a move in deal number 3, and the field that it adds to the saved game.
MOVES = {
    "pendu": ("w", "w"),
    "motus": ("table\n", "table"),
    "bataille": ("\n", "flip"),
    "huit": ("\n", "play 3C"),
    "president": ("\n", "play 3S"),
    "belote": ("\n", "pass"),
    "reussite": ("\n", "t"),
    "freecell": ("\n", "8C:c"),
    "table": ("\n", "draw 0"),
}

# With no folder of services, nothing starts an accessibility bus, a portal or dconf.
BARE_BUS = """<busconfig>
  <listen>unix:dir={folder}</listen>
  <policy context="default">
    <allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/>
  </policy>
</busconfig>
"""


def read_saved(home, game):
    """The fields of a game's unfinished records. A Flatpak keeps them deeper in the home."""
    for path in pathlib.Path(home).rglob("recre.db"):
        with contextlib.suppress(sqlite3.Error):
            with contextlib.closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True)) as database:
                rows = database.execute("SELECT record FROM unfinished WHERE game = ?", [game])
                return [field for (record,) in rows for field in record.split("\t")]
    return []


def play(app, home, game):
    def saved():
        assert app.process.poll() is None, f"recre exited with {app.process.returncode}:\n{app.errors()}"
        return read_saved(home, game)

    keys, move = MOVES[game]
    try:
        app.launch_again(f"--game={game}", "--seed=3").check_returncode()
    finally:
        saved()  # After a crash, this launch opens a window of its own and times out.
    assert move not in driver.eventually(saved, f"{game} is never dealt")
    app.type(keys)
    driver.eventually(lambda: move in saved(), lambda: f"no {move!r} in {saved()}")


class UnreadApp(driver.App):
    """Never looks for the accessibility tree, since looking would start its bus."""

    def is_on_screen(self):
        return False


class TestCase(driver.TestCase):
    """Runs the program on a session bus that offers nothing."""

    def setUp(self):
        super().setUp()
        config = pathlib.Path(self.home, "bus.conf")
        config.write_text(BARE_BUS.format(folder=self.home))
        bus = self.run_beside("dbus-daemon", f"--config-file={config}", "--print-address")
        self.bus_address = bus.stdout.readline().decode().strip()

    def play_every_game(self, has_keyboard, *arguments, **environment):
        app = UnreadApp(
            self.home,
            *arguments,
            HOME=self.home,
            DBUS_SESSION_BUS_ADDRESS=self.bus_address,
            GTK_A11Y=None,
            # GTK itself warns of the missing accessibility bus.
            G_DEBUG="fatal-criticals",
            **environment,
        )
        self.addCleanup(app.log.close)
        self.addCleanup(app.kill)
        driver.eventually(lambda: has_keyboard(app), lambda: f"no window:\n{app.errors()}")
        for game in MOVES:
            play(app, self.home, game)
        app.quit()
        warnings = [line for line in app.errors().splitlines() if "-WARNING" in line]
        self.assertEqual([line for line in warnings if "accessibility bus" not in line], [])
        return app
