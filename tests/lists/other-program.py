# SPDX-License-Identifier: GPL-3.0-or-later
"""Stands for the program that words come from: it copies them, and lets them be dragged.

other-program.py text TEXT | moved-text TEXT | files PATH...
"""

import sys

import gi

gi.require_version("Gdk", "4.0")
gi.require_version("Gtk", "4.0")
from gi.repository import Gdk, Gio, GLib, Gtk  # noqa: E402

kind, *values = sys.argv[1:]
if kind.endswith("text"):
    mime_type, data = "text/plain;charset=utf-8", values[0]
else:
    uris = (Gio.File.new_for_path(path).get_uri() for path in values)
    mime_type, data = "text/uri-list", "".join(uri + "\r\n" for uri in uris)

content = Gdk.ContentProvider.new_for_bytes(mime_type, GLib.Bytes.new(data.encode()))
label = Gtk.Label(label="Drag me")
action = Gdk.DragAction.MOVE if kind == "moved-text" else Gdk.DragAction.COPY
source = Gtk.DragSource(content=content, actions=action)
source.connect("drag-end", lambda _, drag, delete: window.set_title("Deleted" if delete else "Kept"))
label.add_controller(source)
window = Gtk.Window(title="Other program", child=label, default_width=150, default_height=100)
window.get_clipboard().set_content(content)
window.present()
GLib.MainLoop().run()
