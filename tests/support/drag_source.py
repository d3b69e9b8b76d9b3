"""A window from which the files named on the command line can be dragged."""
import sys
from pathlib import Path

import gi


def main():
    gi.require_version("Gtk", "4.0")
    from gi.repository import Gdk, GLib, Gtk

    uris = "".join(Path(name).as_uri() + "\r\n" for name in sys.argv[1:])
    content = Gdk.ContentProvider.new_for_bytes("text/uri-list", GLib.Bytes.new(uris.encode()))
    label = Gtk.Label(label="Files")
    label.add_controller(Gtk.DragSource(content=content, actions=Gdk.DragAction.COPY))
    Gtk.Window(title="Drag Source", child=label, default_width=100, default_height=100).present()
    GLib.MainLoop().run()


if __name__ == "__main__":
    main()
