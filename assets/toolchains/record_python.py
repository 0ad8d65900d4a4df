"""Records a Python program. The desktop runs `python record_python.py main.py`, and the page imports it."""

from __future__ import annotations

import ast
import atexit
import io
import itertools
import linecache
import os
import reprlib
import sys
import threading
import types
from typing import Any, NoReturn

import as_linux
from recording import Recording, Variables

# These are parts of one line, and get no steps of their own.
INLINE = {"<listcomp>", "<setcomp>", "<dictcomp>", "<genexpr>", "<lambda>"}


class Printer(reprlib.Repr):
    """Prints as `repr` does, but only the start of what is large."""

    def __init__(self, most_items: int) -> None:
        super().__init__()
        self.maxlist = self.maxtuple = self.maxset = self.maxdict = self.maxdeque = self.maxarray = most_items
        self.maxlevel, self.maxstring, self.maxother = 3, 200, 200

    def text(self, value: object) -> str:
        try:
            return self.repr(value)
        except Exception:  # noqa: BLE001
            # Python refuses to print a number of thousands of digits, and a class's own code may fail.
            return "?"

    def repr1(self, x: Any, level: int) -> str:
        """The library goes by a class's name, which one of the program's own may share."""
        if type(x).__module__ == "__main__":
            return self.repr_instance(x, level)
        return super().repr1(x, level)

    def repr_dict(self, x: dict[Any, Any], level: int) -> str:
        """The library would sort the keys."""
        shown = itertools.islice(x.items(), self.maxdict if level > 0 else 0)
        items = [f"{self.repr1(key, level - 1)}: {self.repr1(value, level - 1)}" for key, value in shown]
        return "{" + ", ".join(items + ["..."] * (len(x) > len(items))) + "}"

    def repr_instance(self, x: Any, level: int) -> str:
        if isinstance(x, dict):
            return self.repr_dict(x, level)
        kind: Any = type(x)
        if kind.__repr__ is object.__repr__:
            # Its address would tell the reader nothing.
            return f"{kind.__name__}({self.repr_dict(getattr(x, '__dict__', {}), level)})"
        return super().repr_instance(x, level)


class Comprehensions:
    """From Python 3.12 on, a comprehension runs in its caller's frame, and each round is a line of that."""

    def __init__(self, file: str) -> None:
        self.file = file
        # For each code object, the lines of the comprehension that each instruction belongs to.
        self.known: dict[types.CodeType, dict[int, range]] = {}

    def goes_on(self, frame: types.FrameType, latest_line: int | None) -> bool:
        """True if the frame is in a comprehension that its latest step has begun."""
        if sys.version_info < (3, 12):
            return False
        if frame.f_code not in self.known:
            self.known[frame.f_code] = self.find_in(frame.f_code)
        return latest_line in self.known[frame.f_code].get(frame.f_lasti, ())

    def find_in(self, code: Any) -> dict[int, range]:
        tree = ast.parse("".join(linecache.getlines(self.file)))
        nodes = [it for it in ast.walk(tree) if isinstance(it, (ast.ListComp, ast.SetComp, ast.DictComp))]
        found: dict[int, range] = {}
        for index, (line, _, column, _) in enumerate(code.co_positions()):
            # The walk meets an outer comprehension first.
            for node in nodes:
                start, end = (node.lineno, node.col_offset), (node.end_lineno or 0, node.end_col_offset or 0)
                if line is not None and column is not None and start <= (line, column) < end:
                    found.setdefault(2 * index, range(start[0], end[0] + 1))
        return found


class Tracer:
    def __init__(self, file: str, request: str) -> None:
        self.file = file
        self.recording = Recording(request)
        self.printer = Printer(self.recording.most_items)
        self.lines = 0
        self.comprehensions = Comprehensions(file)
        # The line of each call's latest step.
        self.latest_lines: dict[int, int] = {}

    def start(self) -> None:
        threading.settrace(self.on_call)
        sys.settrace(self.on_call)

    def stop(self) -> str:
        sys.settrace(None)
        return self.recording.to_json(self.lines)

    def is_recording(self) -> bool:
        recording = self.recording
        if self.lines < recording.start or recording.full_at is not None:
            return False
        has_room = recording.has_room(self.lines)
        if not has_room and recording.ends_early:
            os._exit(0)
        return has_room

    def on_call(self, frame: types.FrameType, event: str, argument: object) -> Any:
        code = frame.f_code
        if code.co_filename != self.file or code.co_name in INLINE:
            return None
        self.latest_lines.pop(id(frame), None)
        if code.co_name != "<module>" and self.is_recording():
            self.recording.enter(id(frame), code.co_name, frame.f_lineno, lambda: self.read(frame))
        return self.on_event

    def on_event(self, frame: types.FrameType, event: str, argument: object) -> Any:
        if event == "line":
            if self.comprehensions.goes_on(frame, self.latest_lines.get(id(frame))):
                return self.on_event
            self.latest_lines[id(frame)] = frame.f_lineno
            self.lines += 1
            self.recording.lines_run.add(frame.f_lineno)
        if self.is_recording():
            function = frame.f_code.co_name.replace("<module>", "")
            if event == "line":
                self.recording.arrive(id(frame), function, frame.f_lineno, lambda: self.read(frame))
            elif event == "return":
                self.recording.finish_line(id(frame), function, lambda: self.read(frame))
        return self.on_event

    def read(self, frame: types.FrameType) -> tuple[Variables, Variables]:
        own = {} if frame.f_locals is frame.f_globals else dict(frame.f_locals)
        return self.printed(own), self.printed(frame.f_globals)

    def printed(self, names: dict[str, object]) -> Variables:
        return {name: self.printer.text(value) for name, value in names.items() if is_data(name, value)}


def is_data(name: str, value: object) -> bool:
    is_tool = callable(value) or isinstance(value, (types.ModuleType, io.IOBase))
    return not name.startswith("__") and not is_tool


def main(path: str) -> int:
    tracer = Tracer(path, os.environ["KRAJ_RECORDING"])
    leave = os._exit

    def save() -> None:
        with open(os.environ["KRAJ_RECORDING_FILE"], "w") as file:
            file.write(tracer.stop())

    def save_and_leave(code: int) -> NoReturn:
        save()
        leave(code)

    # This runs once the program's threads have ended.
    atexit.register(save)
    vars(os)["_exit"] = save_and_leave
    tracer.start()
    return as_linux.run_on_deep_stack(path)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
