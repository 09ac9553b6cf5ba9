# SPDX-License-Identifier: GPL-3.0-or-later
"""Stands for the desktop's portal, so that random input never meets a real file chooser or browser.

portal.py FOLDER

Files are saved in FOLDER, and opened from it in turn. Links are added to FOLDER/links.
Printing is cancelled.
"""

import itertools
import pathlib
import sys

from gi.repository import Gio, GLib

NAME = "org.freedesktop.portal.Desktop"
PATH = "/org/freedesktop/portal/desktop"
REQUEST = '<arg type="s"/><arg type="s"/><arg type="a{sv}"/><arg type="o" direction="out"/>'
OPTIONS = '<arg type="a{sv}"/>'
INTERFACES = f"""<node>
  <interface name="org.freedesktop.portal.FileChooser">
    <method name="OpenFile">{REQUEST}</method>
    <method name="SaveFile">{REQUEST}</method>
    <property name="version" type="u" access="read"/>
  </interface>
  <interface name="org.freedesktop.portal.OpenURI">
    <method name="OpenURI">{REQUEST}</method>
    <property name="version" type="u" access="read"/>
  </interface>
  <interface name="org.freedesktop.portal.Print">
    <method name="PreparePrint">{REQUEST.replace(OPTIONS, 3 * OPTIONS)}</method>
    <property name="version" type="u" access="read"/>
  </interface>
  <interface name="org.freedesktop.portal.Inhibit">
    <method name="CreateMonitor">
      <arg type="s"/><arg type="a{{sv}}"/><arg type="o" direction="out"/>
    </method>
  </interface>
</node>"""

folder = pathlib.Path(sys.argv[1])
turns = itertools.count()


def answer(method, subject, options):
    if method == "OpenURI":
        with open(folder / "links", "a") as links:
            print(subject, file=links)
        return {}
    if method == "SaveFile":
        path = folder / pathlib.Path(options["current_name"]).name
    else:
        files = sorted(folder.iterdir())
        path = files[next(turns) % len(files)]
    return {"uris": GLib.Variant("as", [path.as_uri()])}


def on_call(bus, sender, path, interface, method, parameters, invocation):
    if method == "CreateMonitor":
        invocation.return_value(GLib.Variant("(o)", (PATH,)))  # this session never ends
        return

    _, subject, *_, options = parameters.unpack()
    request = f"{PATH}/request/{sender[1:].replace('.', '_')}/{options['handle_token']}"
    outcome = (1, {}) if method == "PreparePrint" else (0, answer(method, subject, options))
    response = GLib.Variant("(ua{sv})", outcome)
    invocation.return_value(GLib.Variant("(o)", (request,)))
    bus.emit_signal(sender, request, "org.freedesktop.portal.Request", "Response", response)


bus = Gio.bus_get_sync(Gio.BusType.SESSION)
for interface in Gio.DBusNodeInfo.new_for_xml(INTERFACES).interfaces:
    bus.register_object(PATH, interface, on_call, lambda *_: GLib.Variant("u", 3))
Gio.bus_own_name_on_connection(bus, NAME, Gio.BusNameOwnerFlags.NONE, lambda *_: print(flush=True))
GLib.MainLoop().run()
