"""Runs a user's program as if it had a process of its own. Its input is the file /dev/stdin."""

import atexit
import builtins
import contextlib
import linecache
import os
import sys
import threading
import traceback
import types
from typing import NoReturn

version = sys.version.split()[0]

# A program may close its streams, so each run gets new copies of these.
STREAMS = {stream: os.dup(stream) for stream in (1, 2)}

# Each module's names, as they were before any program could change them.
pristine: dict[types.ModuleType, dict[str, object]] = {}
plain_import = builtins.__import__


def refusal(name: str, text: str) -> str | None:
    try:
        compile(text, name, "exec")
    except (SyntaxError, ValueError) as error:
        return "".join(traceback.format_exception_only(error))
    return None


def run(name: str, text: str) -> int:
    """Gives the exit code."""
    open_streams()
    streams = (sys.stdout, sys.stderr)
    remember_modules()
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    linecache.cache[name] = (len(text), None, text.splitlines(keepends=True), name)
    depth = sys.getrecursionlimit()
    vars(builtins)["__import__"] = remembering_import
    try:
        return execute(compile(text, name, "exec"), vars(main))
    finally:
        atexit._run_exitfuncs()
        # Closing also drops what could not be written, which would else reach the next run.
        for stream in (sys.stdout, sys.stderr, *streams):
            with contextlib.suppress(Exception):
                stream.close()
        vars(main).clear()
        restore_modules()
        sys.setrecursionlimit(depth)


def execute(code: types.CodeType, names: dict[str, object]) -> int:
    try:
        exec(code, names)  # noqa: S102
    except SystemExit as leaving:
        return leaving.code if isinstance(leaving.code, int) else int(leaving.code is not None)
    except BaseException as error:  # noqa: BLE001
        own_frames = error.__traceback__ and error.__traceback__.tb_next
        traceback.print_exception(type(error), error, own_frames)
        return 1
    return 0


def open_streams() -> None:
    given = os.open("/dev/stdin", os.O_RDONLY)
    if given != 0:
        os.dup2(given, 0)
        os.close(given)
    for stream, copy in STREAMS.items():
        os.dup2(copy, stream)
    for name, stream, mode in (("stdin", 0, "r"), ("stdout", 1, "w"), ("stderr", 2, "w")):
        file = os.fdopen(stream, mode, closefd=False)
        vars(sys).update({name: file, f"__{name}__": file})
    pristine.pop(sys, None)


def remembering_import(name: str, *rest: object, **named: object) -> object:
    count = len(sys.modules)
    module = plain_import(name, *rest, **named)  # type: ignore[arg-type]
    # A module that imports another is itself only half made, so the program's own imports count.
    if len(sys.modules) > count and sys._getframe(1).f_globals.get("__name__") == "__main__":
        remember_modules()
    return module


def remember_modules() -> None:
    for name, module in sys.modules.items():
        if name != "__main__" and type(module) is types.ModuleType and module not in pristine:
            pristine[module] = vars(module).copy()


def restore_modules() -> None:
    for module, names in pristine.items():
        now = module.__dict__
        now.update(names)
        for added in now.keys() - names.keys():
            if not isinstance(now[added], types.ModuleType):
                del now[added]


def leave(code: int) -> NoReturn:
    raise SystemExit(code)


# A solution starts a thread for its larger stack. There are none here, so it runs in place.
setattr(threading.Thread, "start", lambda thread: thread.run())  # noqa: B010
setattr(threading.Thread, "join", lambda thread, timeout=None: None)  # noqa: B010
vars(threading)["stack_size"] = lambda size=0: 0
vars(os)["_exit"] = leave
