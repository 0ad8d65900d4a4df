"""Collects the lines that a program runs, with its variables after each.

The recorders for Python and for gdb both use this. `src/judge/trace.rs` is the other side.
"""

from __future__ import annotations

import json
import time
from collections import deque
from typing import Callable, Dict, Tuple  # noqa: UP035

# The judge's PyPy may be too old for `dict[...]` outside an annotation.
Variables = Dict[str, str]  # noqa: UP006
# Reads a call's own variables, and the global ones.
Read = Callable[[], Tuple[Variables, Variables]]  # noqa: UP006


class Recording:
    """One run. A place in it is a count that only grows, such as the number of lines so far."""

    def __init__(self, request: str) -> None:
        asked = json.loads(request)
        self.start: int = asked["start"]
        self.most_steps: int = asked["mostSteps"]
        self.most_items: int = asked["mostItems"]
        self.most_letters: int = asked["mostLetters"]
        self.seconds: float = asked["seconds"]
        # An endless program is ended once the steps are used up.
        self.ends_early: bool = asked["endsEarly"]
        self.lines_run: set[int] = set()
        # The place at which the steps or the time were used up.
        self.full_at: int | None = None
        self.steps: deque[dict[str, object]] = deque(maxlen=self.most_steps)
        self.began: float | None = None
        # Each call's latest line and variables, and the call that the latest step was in.
        self.calls: dict[object, tuple[int, Variables]] = {}
        self.latest_call: object = None
        self.globals: Variables = {}
        self.is_step_open = False

    def has_room(self, place: int) -> bool:
        """A run that starts late is meant to reach the end, so it drops its oldest steps instead."""
        if self.began is None:
            self.began = time.monotonic()
        is_full = (self.start == 0 or self.ends_early) and len(self.steps) >= self.most_steps - 2
        if self.full_at is None and (is_full or time.monotonic() - self.began > self.seconds):
            self.full_at = place
        return self.full_at is None

    def enter(self, call: object, function: str, line: int, read: Read) -> None:
        """A function has been called. `line` is the line that defines it."""
        self.calls.pop(call, None)
        self.add_step(call, function, line, self.compare(call, read))

    def arrive(self, call: object, function: str, line: int, read: Read) -> None:
        """The line is about to run."""
        variables = self.finish_line(call, function, read)
        self.add_step(call, function, line, [(name, text, False) for name, text, _ in variables])
        self.is_step_open = True

    def finish_line(self, call: object, function: str, read: Read) -> list[tuple[str, str, bool]]:
        """The call's latest line has run. Returns the variables as they are now."""
        is_known = call in self.calls
        variables = self.compare(call, read)
        if self.is_step_open and call == self.latest_call:
            self.steps[-1]["variables"] = variables
        elif is_known and any(is_changed for _, _, is_changed in variables):
            # The line has called a function, and has changed something once that returned.
            self.add_step(call, function, self.calls[call][0], variables)
        self.is_step_open = False
        return variables

    def add_step(self, call: object, function: str, line: int, variables: list[tuple[str, str, bool]]) -> None:
        self.steps.append({"line": line, "function": function, "variables": variables})
        self.lines_run.add(line)
        self.calls[call] = (line, self.calls[call][1])
        self.latest_call, self.is_step_open = call, False

    def compare(self, call: object, read: Read) -> list[tuple[str, str, bool]]:
        """Each variable's name and value, and whether it has changed since it was last read."""
        own, shared = read()
        line, own_before = self.calls.get(call, (0, {}))
        variables = [(name, text, own_before.get(name) != text) for name, text in own.items()]
        for name, text in shared.items():
            if name not in own:
                variables.append((name, text, self.globals.get(name) != text))
        self.calls[call], self.globals = (line, own), shared
        return [(name, self.shorten(text), is_changed) for name, text, is_changed in variables]

    def shorten(self, text: str) -> str:
        # A Python string may hold half of a character, which JSON cannot carry.
        start = text[: self.most_letters].encode(errors="replace").decode()
        return start + "..." if len(text) > self.most_letters else start

    def to_json(self, end: int) -> str:
        """`end` is the place at which the program ended."""
        steps, lines = list(self.steps), sorted(self.lines_run)
        return json.dumps({"steps": steps, "linesRun": lines, "fullAt": self.full_at, "end": end})
