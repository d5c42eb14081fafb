"""drag_source.py URI: a small window from which that file can be dragged."""
import sys

import gi


def main() -> None:
    gi.require_versions({"Gdk": "3.0", "Gtk": "3.0"})
    from gi.repository import Gdk, Gtk

    handle = Gtk.EventBox()
    handle.drag_source_set(Gdk.ModifierType.BUTTON1_MASK, [], Gdk.DragAction.COPY)
    handle.drag_source_add_uri_targets()
    handle.connect("drag-data-get", lambda *details: details[2].set_uris(sys.argv[1:]))
    Gtk.Window(title="source", child=handle).show_all()
    Gtk.main()


if __name__ == "__main__":
    main()
