"""Makes Python behave as on the judge, which is 64-bit Linux.

Windows and macOS start a program with `python as_linux.py main.py`. The page imports this file.
"""

from __future__ import annotations

import array
import os
import sys
import threading
import types
from typing import Any

# In bytes. Windows allows a thread no more.
STACK = 255 << 20

# What `system` gives on Linux for a command that it does not know, such as `pause`.
NO_SUCH_COMMAND = 127 << 8

# Frames in these files are Kraj's own, and are left out of a trace.
own_files = {__file__}


def pretend() -> None:
    vars(sys).update(maxsize=2**63 - 1, platform="linux")
    vars(os)["system"] = lambda command: NO_SUCH_COMMAND
    # A solution asks for these to get a larger stack, and it has the largest already.
    vars(threading)["stack_size"] = lambda size=0: 0
    resource = sys.modules["resource"] = types.ModuleType("resource")
    vars(resource).update(RLIM_INFINITY=-1, RLIMIT_CPU=0, RLIMIT_DATA=2, RLIMIT_STACK=3, RLIMIT_AS=9)
    vars(resource).update(getrlimit=lambda kind: (-1, -1), setrlimit=lambda kind, limits: None)
    if array.array("l").itemsize < 8:
        widen_arrays()


def widen_arrays() -> None:
    narrow: Any = array.array

    def create(kind: type, typecode: str, *items: object) -> object:
        return narrow.__new__(kind, {"l": "q", "L": "Q"}.get(typecode, typecode), *items)

    vars(array)["array"] = type("array", (narrow,), {"__new__": create})


def exit_code(leaving: SystemExit) -> int:
    if leaving.code is None or isinstance(leaving.code, int):
        return leaving.code or 0
    print(leaving.code, file=sys.stderr)
    return 1


def print_trace(error: BaseException) -> None:
    import traceback

    trace = traceback.TracebackException.from_exception(error)
    link: traceback.TracebackException | None = trace
    while link:
        link.stack[:] = [frame for frame in link.stack if frame.filename not in own_files]
        link = link.__cause__ or link.__context__
    sys.stderr.writelines(trace.format())


def run_on_deep_stack(path: str) -> int:
    """Gives the exit code."""
    code = 0

    def run() -> None:
        nonlocal code
        try:
            with open(path, "rb") as source:
                compiled = compile(source.read(), path, "exec", dont_inherit=True)
            exec(compiled, vars(main))  # noqa: S102
        except SystemExit as leaving:
            code = exit_code(leaving)
        except BaseException as error:  # noqa: BLE001
            print_trace(error)
            code = 1

    threading.stack_size(STACK)
    pretend()
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__file__ = path
    sys.argv[:] = [path]
    thread = threading.Thread(target=run)
    thread.start()
    thread.join()
    return code


if __name__ == "__main__":
    sys.exit(run_on_deep_stack(sys.argv[1]))
