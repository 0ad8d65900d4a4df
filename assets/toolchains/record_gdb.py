"""Records a C or C++ program from inside gdb, with a breakpoint on each of the program's own lines.

A breakpoint is far too slow to count a long run, so the program counts its own blocks of code, with
`block_count.c`. That count is the place in the run.
"""

from __future__ import annotations

import contextlib
import os
import re
import sys

import gdb

sys.path.insert(0, os.path.dirname(__file__))
from gdb_values import Printer
from recording import Recording, Variables

# These functions are the compiler's, although their lines are the program's.
GENERATED = ("__static_initialization", "_GLOBAL__")


JUMP = re.compile(r"\b(return|break|continue|goto)\b")
LOOP = re.compile(r"\b(for|while)\b")
DESTRUCTOR_CALL = re.compile(r"^(call|bl).*(D[012]Ev|::~)")


class Recorder:
    def __init__(self, source: gdb.Symtab) -> None:
        self.source = source
        self.recording = Recording(os.environ["KRAJ_RECORDING"])
        self.printer = Printer(self.recording.most_items)
        self.is_recording = self.recording.start == 0
        self.stops: list[LineStop] = []
        blocks = (source.global_block(), source.static_block())
        self.globals = [it for block in blocks for it in block if it.is_variable and self.is_own(it.symtab)]
        self.globals.sort(key=lambda symbol: symbol.line)
        with open(source.fullname(), errors="replace") as file:
            self.code = [re.sub(r"//.*|/\*.*?\*/", "", line).strip() for line in ["", *file]]
        # The lowest address of each line in each function, where the line's statement begins.
        self.first_addresses: set[int] = set()
        # The call and the line of the latest stop, and the addresses that this run of the line has met.
        self.latest = ("", 0)
        self.addresses: set[int] = set()
        self.is_entering = False
        # The variables that were in scope as each call's latest line began.
        self.scopes: dict[str, list[gdb.Symbol]] = {}

    def is_own(self, symtab: gdb.Symtab | None) -> bool:
        return symtab is not None and symtab.filename == self.source.filename

    def set_stops(self) -> None:
        functions, begun = set(), set()
        addresses = {entry.pc for entry in self.source.linetable() if entry.line > 0}
        for address in sorted(addresses):
            block = gdb.block_for_pc(address)
            while block is not None and block.function is None:
                block = block.superblock
            place = gdb.find_pc_line(address)
            if block is None or str(block.function).startswith(GENERATED) or not self.is_own(place.symtab):
                continue
            functions.add((block.start, block.end))
            if (block.start, place.line) not in begun:
                begun.add((block.start, place.line))
                self.first_addresses.add(address)
            self.stops.append(LineStop(self, address, place.line, is_entry=address == block.start))
        marks, size = (int(gdb.parse_and_eval(it)) for it in ("&kraj_is_own[0]", "sizeof kraj_is_own"))
        for start, end in functions:
            gdb.selected_inferior().write_memory(marks + start % size, b"\1" * (end - start))
            self.set_destructor_stops(start, end)

    def set_destructor_stops(self, start: int, end: int) -> None:
        """A block's variables are read for the last time just before its end destroys them."""
        for instruction in gdb.newest_frame().architecture().disassemble(start, end - 1):
            if DESTRUCTOR_CALL.search(instruction["asm"]):
                line = gdb.find_pc_line(instruction["addr"]).line
                if "}" in self.code_of(line):
                    self.stops.append(LineStop(self, instruction["addr"], line, is_destructor=True))

    def code_of(self, line: int) -> str:
        return self.code[line] if line < len(self.code) else ""

    def is_misplaced(self, stop: LineStop) -> bool:
        """The compiler gives code that several jumps share the line of any one of them."""
        code = self.code_of(stop.line)
        if stop.address in self.first_addresses or not JUMP.search(code) or LOOP.search(code):
            return False
        if not self.is_recording or JUMP.match(code):
            return stop.line != self.latest[1] or not self.is_recording
        return stop.line < self.latest[1]

    def run(self) -> None:
        """Runs the program until it exits or crashes."""
        gdb.execute(f"set variable kraj_start = {self.recording.start}")
        began = gdb.Breakpoint("kraj_started", internal=True)
        for name in ("exit", "_exit"):
            gdb.Breakpoint(name, internal=True, temporary=True)
        while True:
            gdb.execute("continue")
            if began.hit_count > 0 and not self.is_recording and self.recording.full_at is None:
                self.is_recording = True
                for stop in self.stops:
                    stop.enabled = True
            elif not any(stop.has_paused for stop in self.stops):
                return
            if self.recording.ends_early and self.recording.full_at is not None:
                return
            for stop in self.stops:
                if stop.has_paused:
                    stop.has_paused, stop.enabled = False, False

    def visit(self, stop: LineStop) -> bool:
        """Returns false while no steps are wanted."""
        if self.is_recording and not self.recording.has_room(block_count()):
            self.is_recording = False
        if stop.is_entry:
            # The arguments are not in place until the next stop.
            self.is_entering = self.is_recording
            return self.is_recording
        if not stop.is_destructor and self.is_misplaced(stop):
            return self.is_recording
        if not stop.is_destructor:
            self.recording.lines_run.add(stop.line)
        if not self.is_recording:
            return False
        self.record(stop, gdb.newest_frame())
        return True

    def record(self, stop: LineStop, frame: gdb.Frame) -> None:
        call, function = str(frame), short_name(frame)
        latest_line, known = (0, {}) if self.is_entering else self.recording.calls.get(call, (0, {}))
        # One line has several stops. Meeting one of them again is another round of a loop.
        is_on_same_line = (call, stop.line) == self.latest and not self.is_entering
        is_next_round = is_on_same_line and stop.address in self.addresses
        is_back_from_call = call != self.latest[0] and latest_line == stop.line

        def is_declared(symbol: gdb.Symbol) -> bool:
            """A variable holds rubbish until the line that declares it has run."""
            return symbol.line < stop.line or (symbol.line == stop.line and (is_next_round or symbol.name in known))

        def read() -> tuple[Variables, Variables]:
            own = [it for it in symbols_of(frame) if it.is_argument or (it.is_variable and is_declared(it))]
            # The line that has just run may have been the last of its block, whose variables are still in memory.
            own += self.scopes.get(call, [])
            return self.printed(sorted(own, key=lambda it: it.line), frame), self.printed(self.globals, frame)

        if self.is_entering:
            self.scopes.pop(call, None)
            self.recording.enter(call, function, frame.function().line or stop.line, read)
        if stop.is_destructor or self.code_of(stop.line) in ("{", "}", "};"):
            # After a brace's first stop, destructors have emptied the block's variables.
            if call in self.scopes:
                self.recording.finish_line(call, function, read)
                del self.scopes[call]
            if stop.is_destructor:
                return
        elif is_next_round or not (is_on_same_line or is_back_from_call):
            self.recording.arrive(call, function, stop.line, read)
            self.scopes[call] = [it for it in symbols_of(frame) if it.is_variable and it.line < stop.line]
        if is_next_round or not is_on_same_line:
            self.addresses.clear()
        self.addresses.add(stop.address)
        self.latest, self.is_entering = (call, stop.line), False

    def printed(self, symbols: list[gdb.Symbol], frame: gdb.Frame) -> Variables:
        named = (symbol for symbol in symbols if symbol.name and not symbol.name.startswith("__"))
        return {symbol.name.split("[abi:")[0]: self.printer.text(symbol.value(frame)) for symbol in named}


class LineStop(gdb.Breakpoint):
    """While no steps are wanted, it only notes that its line has run, and is then switched off."""

    def __init__(self, recorder: Recorder, address: int, line: int, is_entry: bool = False, is_destructor: bool = False) -> None:
        super().__init__(f"*{address}", internal=True)
        self.recorder, self.address, self.line, self.is_entry = recorder, address, line, is_entry
        self.is_destructor, self.has_paused = is_destructor, False

    def stop(self) -> bool:
        # gdb allows no change to a breakpoint from here, so the program pauses for that.
        self.has_paused = not self.recorder.visit(self)
        return self.has_paused


def symbols_of(frame: gdb.Frame) -> list[gdb.Symbol]:
    """The symbols of a call's blocks, with the outermost block first."""
    symbols: list[gdb.Symbol] = []
    block: gdb.Block | None = frame.block()
    while block is not None:
        symbols[:0] = block
        block = None if block.function else block.superblock
    return symbols


def block_count() -> int:
    return int(gdb.parse_and_eval("kraj_count"))


def short_name(frame: gdb.Frame) -> str:
    return (frame.name() or "").split("(")[0]


def main() -> None:
    settings = ("startup-with-shell off", "breakpoint always-inserted on", "breakpoint pending on")
    for setting in (*settings, "max-value-size unlimited", "print repeats unlimited"):
        # Not every system's gdb has each of these.
        with contextlib.suppress(gdb.error):
            gdb.execute(f"set {setting}")
    gdb.execute("tbreak *main")
    gdb.execute("run")
    recorder = Recorder(gdb.newest_frame().find_sal().symtab)
    recorder.set_stops()
    recorder.is_entering = recorder.is_recording
    recorder.run()
    with open(os.environ["KRAJ_RECORDING_FILE"], "w") as file:
        file.write(recorder.recording.to_json(block_count()))
    if recorder.recording.ends_early:
        return
    # The program's output is only written as it exits.
    for stop in recorder.stops:
        stop.enabled = False
    gdb.execute("continue")


main()
