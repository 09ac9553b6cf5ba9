# SPDX-License-Identifier: GPL-3.0-or-later
"""Wayland and the GL renderer: Weston in a window of the virtual screen, and Mesa's software GL."""

import os
import pathlib
import re
import unittest

import driver
import first_moves

SOCKET = "recre-weston"


class Wayland(first_moves.TestCase):
    def test_every_game(self):
        options = "--backend=x11-backend.so --use-pixman --shell=kiosk-shell.so --no-config"
        self.run_beside("weston", *options.split(), f"--socket={SOCKET}")
        socket = pathlib.Path(os.environ["XDG_RUNTIME_DIR"], SOCKET)
        driver.eventually(lambda: socket.exists() and driver.xdotool("getactivewindow"), "no Weston")

        app = self.play_every_game(
            lambda app: re.search(r"wl_keyboard.\d+\.enter", app.errors()),
            DISPLAY=None,
            GDK_BACKEND="wayland",
            WAYLAND_DISPLAY=SOCKET,
            WAYLAND_DEBUG="client",
            GDK_DEBUG=None,
            GDK_DISABLE=None,
            GSK_RENDERER="opengl",
            GSK_DEBUG="renderer",
            LIBGL_ALWAYS_SOFTWARE="1",
        )
        # GTK 4.8 names a renderer only when it cannot use it.
        reports = re.findall(r"(Using|Failed to realize) renderer.*? '(\w+)'", app.errors())
        self.assertEqual(set(reports), set() if driver.OLD_GTK else {("Using", "GskGLRenderer")})


if __name__ == "__main__":
    unittest.main()
