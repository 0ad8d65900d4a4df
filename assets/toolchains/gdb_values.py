"""Prints C and C++ values as their initialisers are written, and only the start of what is large."""

from __future__ import annotations

import itertools
from collections.abc import Iterable
from typing import Any

import gdb

# How many bytes of an array are looked at.
MOST_BYTES = 1 << 16
MOST_DEPTH = 3


class Printer:
    def __init__(self, most_items: int) -> None:
        self.most_items = most_items
        # The text of each array of numbers, by its type and its bytes.
        self.known: dict[tuple[str, bytes], str] = {}

    def text(self, value: gdb.Value, depth: int = 0) -> str:
        try:
            return self.readable_text(value, depth)
        except (gdb.error, ValueError, OverflowError):
            # A variable that has not been constructed yet holds rubbish.
            return "?"

    def readable_text(self, value: gdb.Value, depth: int) -> str:
        kind = value.type.strip_typedefs()
        if kind.code in (gdb.TYPE_CODE_REF, gdb.TYPE_CODE_RVALUE_REF):
            return self.text(value.referenced_value(), depth)
        if kind.code == gdb.TYPE_CODE_ARRAY:
            return self.array(value, kind, depth)
        if kind.code == gdb.TYPE_CODE_STRUCT:
            return self.structure(value, kind, depth) if depth < MOST_DEPTH else "{...}"
        if is_letter(kind) and 32 <= int(value) < 127:
            return f"'{chr(int(value))}'"
        return str(int(value)) if is_letter(kind) else str(value)

    def array(self, value: gdb.Value, kind: gdb.Type, depth: int) -> str:
        """The zeros at an array's end are left out, because most arrays are far larger than a small case."""
        item, count = kind.target().strip_typedefs(), kind.range()[1] + 1
        if value.address is None or item.sizeof == 0:
            return "?"
        data = bytes(gdb.selected_inferior().read_memory(int(value.address), min(kind.sizeof, MOST_BYTES)))
        key = (str(kind), data)
        if key in self.known:
            return self.known[key]
        used = data.rstrip(b"\0")
        if is_letter(item) and used and all(32 <= byte < 127 for byte in used):
            return f'"{used.decode()}"'
        # A short array is shown whole.
        shown = count if count <= 4 else max(1, -(-len(used) // item.sizeof))
        items = (self.text(value[index], depth + 1) for index in range(shown))
        text = self.braces(items, ["0..."] if shown < count else [])
        if not holds_objects(kind):
            self.known[key] = text
        return text

    def structure(self, value: gdb.Value, kind: gdb.Type, depth: int) -> str:
        library: Any = gdb.default_visualizer(value)
        if library is None:
            fields = [field for field in kind.fields() if field.name and hasattr(field, "bitpos")]
            return self.braces(f"{field.name} = {self.text(value[field], depth + 1)}" for field in fields)
        if not hasattr(library, "children"):
            return value.format_string(max_elements=200)
        items = (self.item(child, depth + 1) for _, child in library.children())
        if hasattr(library, "display_hint") and library.display_hint() == "map":
            return self.braces(f"{key}: {next(items)}" for key in items)
        return self.braces(items)

    def item(self, child: object, depth: int) -> str:
        return self.text(child, depth) if isinstance(child, gdb.Value) else str(child).lower()

    def braces(self, items: Iterable[str], ending: Iterable[str] = ()) -> str:
        shown = list(itertools.islice(items, self.most_items + 1))
        if len(shown) > self.most_items:
            return "{" + ", ".join(shown[:-1]) + ", ...}"
        return "{" + ", ".join([*shown, *ending]) + "}"


def is_letter(kind: gdb.Type) -> bool:
    return kind.sizeof == 1 and kind.code in (gdb.TYPE_CODE_INT, gdb.TYPE_CODE_CHAR)


def holds_objects(kind: gdb.Type) -> bool:
    """An object's contents may change while its own bytes stay the same."""
    while kind.code == gdb.TYPE_CODE_ARRAY:
        kind = kind.target().strip_typedefs()
    return kind.code in (gdb.TYPE_CODE_STRUCT, gdb.TYPE_CODE_PTR)
