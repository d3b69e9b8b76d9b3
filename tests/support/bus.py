"""A program's actions and widgets, reached through D-Bus and AT-SPI.

pyatspi makes five calls for each widget and waits for each answer, which is too slow to poll with.
"""
import collections
import contextlib
import functools
import os

import gi

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi, Gio, GLib  # noqa: E402

BUS = "org.freedesktop.DBus"
PROPERTIES = f"{BUS}.Properties"
ATSPI = "org.a11y.atspi"
ROOT = "/org/a11y/atspi/accessible/root"
TIMEOUT_MS = 60_000
NAME = GLib.Variant("(ss)", (f"{ATSPI}.Accessible", "Name"))

Box = collections.namedtuple("Box", "x y width height")


@functools.cache
def _connect(address):
    flags = Gio.DBusConnectionFlags
    return Gio.DBusConnection.new_for_address_sync(
        address, flags.AUTHENTICATION_CLIENT | flags.MESSAGE_BUS_CONNECTION)


class Peer:
    """One program on one bus."""

    def __init__(self, connection, name):
        self._connection, self._name = connection, name

    def _request(self, path, method, parameters=None):
        interface, _, member = method.rpartition(".")
        return (self._name, path, interface, member, parameters, None, Gio.DBusCallFlags.NONE,
                TIMEOUT_MS, None)

    def ask(self, *request):
        """The reply to a method, given its path, name and parameters."""
        return self._connection.call_sync(*self._request(*request))

    def call(self, path, method, signature="()", *args):
        """The first result of a method."""
        return next(iter(self.ask(path, method, GLib.Variant(signature, args)).unpack()), None)

    def call_all(self, requests):
        """Send every request before waiting. One that fails has None for its result."""
        results = {}

        def note(connection, reply, index):
            results[index] = None
            with contextlib.suppress(GLib.Error):
                results[index] = connection.call_finish(reply).get_child_value(0)

        for index, request in enumerate(requests):
            self._connection.call(*self._request(*request), note, index)
        while len(results) < len(requests):
            GLib.MainContext.default().iteration(True)
        return [results[index] for index in range(len(requests))]


def find_peer(pid, address):
    """The first connection that a process has to a bus, or None."""
    connection = _connect(address)
    bus = Peer(connection, BUS)
    for name in bus.call("/", f"{BUS}.ListNames"):
        with contextlib.suppress(GLib.Error):  # Its owner has left.
            if bus.call("/", f"{BUS}.GetConnectionUnixProcessID", "(s)", name) == pid:
                return Peer(connection, name)
    return None


def session_address():
    return os.environ["DBUS_SESSION_BUS_ADDRESS"]


def accessibility_address():
    launcher = Peer(_connect(session_address()), "org.a11y.Bus")
    return launcher.call("/org/a11y/bus", "org.a11y.Bus.GetAddress")


class Widget:
    """Its methods raise GLib.Error once the widget is gone."""

    def __init__(self, peer, path, name, parent):
        self._peer, self._path, self.name, self._parent = peer, path, name, parent

    def is_inside(self, name):
        return bool(self._parent) and (self._parent.name == name or self._parent.is_inside(name))

    def _call(self, method, *details):
        return self._peer.call(self._path, f"{ATSPI}.{method}", *details)

    def read(self, interface, name):
        return self._peer.call(self._path, f"{PROPERTIES}.Get", "(ss)",
                               f"{ATSPI}.{interface}", name)

    def role(self):
        return Atspi.role_get_name(Atspi.Role(self._call("Accessible.GetRole")))

    def description(self):
        return self.read("Accessible", "Description")

    def has_state(self, state):
        bit = int(getattr(Atspi.StateType, state.upper()))
        return bool(self._call("Accessible.GetState")[bit // 32] >> bit % 32 & 1)

    def box(self):
        return Box(*self._call("Component.GetExtents", "(u)", int(Atspi.CoordType.WINDOW)))

    def press(self):
        self._call("Action.DoAction", "(i)", 0)

    def set_value(self, number):
        self._peer.call(self._path, f"{PROPERTIES}.Set", "(ssv)", f"{ATSPI}.Value", "CurrentValue",
                        GLib.Variant("d", number))


class Tree:
    """The widgets of one process."""

    def __init__(self, pid):
        self._pid = pid
        self._peer = self._summary = None
        self._widgets = []

    def widgets(self):
        """Every widget, each before its children. None are known until the program has started."""
        self._peer = self._peer or find_peer(self._pid, accessibility_address())
        if not self._peer:
            return []
        try:
            # One call sums up the widgets seen so far, with their names and numbers of children.
            reply = self._peer.ask("/org/a11y/atspi/cache", f"{ATSPI}.Cache.GetItems")
        except GLib.Error:
            return []
        windows = self._peer.call_all([(ROOT, f"{ATSPI}.Accessible.GetChildren")])
        summary = reply.get_data_as_bytes().get_data(), str(windows[0])
        if summary != self._summary:
            self._summary, self._widgets = summary, self._walk()
        return self._widgets

    def _walk(self):
        """Read the tree a generation at a time. A place is the indices that lead to a widget."""
        found, generation = {}, {(): ROOT}
        while generation:
            answers = iter(self._peer.call_all([each for path in generation.values() for each in (
                (path, f"{PROPERTIES}.Get", NAME), (path, f"{ATSPI}.Accessible.GetChildren"),
            )]))
            parents, generation = generation, {}
            for (place, path), name, children in zip(parents.items(), answers, answers):
                if name is None or children is None:  # It has just gone.
                    continue
                name = name.get_variant().get_string()
                # A tooltip repeats a text wherever the pointer happens to rest.
                if name != "GtkTooltipWindow":
                    found[place] = Widget(self._peer, path, name, found.get(place[:-1]))
                    for index in range(children.n_children()):
                        child = children.get_child_value(index).get_child_value(1)
                        generation[*place, index] = child.get_string()
        return [found[place] for place in sorted(found)[1:]]
