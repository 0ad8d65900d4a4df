"""Runs a user's program as if it had a process of its own. Its input is the file /dev/stdin."""

import atexit
import builtins
import contextlib
import functools
import importlib.util
import linecache
import os
import sys
import threading
import traceback
import types
from collections.abc import Callable
from typing import TYPE_CHECKING, NoReturn

import as_linux

if TYPE_CHECKING:
    from record_python import Tracer

version = sys.version.split()[0]

# Takes the kind of a reason for giving no verdict, and its words. `messages.ts` lists the kinds.
GiveUp = Callable[[str, str], None]

# The parts of these modules depend on the system, so one that is missing here may be there on Linux.
SYSTEM_MODULES = {"mmap", "os", "posix", "resource", "select", "signal", "socket", "time"}

# A program may close its streams, so each run gets new copies of these.
STREAMS = {stream: os.dup(stream) for stream in (1, 2)}

# Each module's names, as they were before any program could change them.
pristine: dict[types.ModuleType, dict[str, object]] = {}
plain_import = builtins.__import__
plain_set_depth = sys.setrecursionlimit

# The tracer of the run that is being recorded, if there is one.
tracers: "list[Tracer]" = []


def refusal(name: str, text: str) -> str | None:
    try:
        compile(text, name, "exec")
    except (SyntaxError, ValueError) as error:
        return "".join(traceback.format_exception_only(error))
    return None


def run(name: str, text: str, give_up: GiveUp) -> int:
    """Gives the exit code."""
    open_streams()
    streams = (sys.stdout, sys.stderr)
    remember_modules()
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    linecache.cache[name] = (len(text), None, text.splitlines(keepends=True), name)
    set_depth(1000)
    vars(builtins)["__import__"] = remembering_import
    try:
        return execute(compile(text, name, "exec"), vars(main), give_up)
    finally:
        atexit._run_exitfuncs()
        # Closing also drops what could not be written, which would else reach the next run.
        for stream in (sys.stdout, sys.stderr, *streams):
            with contextlib.suppress(Exception):
                stream.close()
        vars(main).clear()
        restore_modules()


def start_recording(name: str, request: str) -> None:
    """Has the next run recorded."""
    from record_python import Tracer

    tracers.append(Tracer(name, request))


def stop_recording() -> str:
    return tracers.pop().stop()


def execute(code: types.CodeType, names: dict[str, object], give_up: GiveUp) -> int:
    try:
        for tracer in tracers:
            tracer.start()
        exec(code, names)  # noqa: S102
    except SystemExit as leaving:
        return as_linux.exit_code(leaving)
    except BaseException as error:  # noqa: BLE001
        if reason := fault_of_runtime(error):
            give_up(*reason)
        else:
            as_linux.print_trace(error)
        return 1
    return 0


def fault_of_runtime(error: BaseException) -> tuple[str, str] | None:
    """None if Python on Linux would raise this error too."""
    words = f"{type(error).__name__}: {error}"
    match error:
        case ImportError():
            return "library", error.name or words
        case AttributeError(obj=types.ModuleType(__name__=module)) if module in SYSTEM_MODULES:
            return "library", f"{module}.{error.name}"
        case RecursionError() if count_frames(error) < sys.getrecursionlimit() // 2:
            return "depth", words
        # A list of over 2^31 items is too large anywhere. Other numbers only overflow in 32 bits.
        case OverflowError() if "index-sized" in words or "repeated" in words:
            return None
        case FileNotFoundError():
            return None
        case OverflowError() | OSError() | NotImplementedError() | SystemError():
            return "runtime", words
    return None


def count_frames(error: BaseException) -> int:
    return sum(1 for _ in traceback.walk_tb(error.__traceback__))


def set_depth(limit: int) -> None:
    """A cached call takes two frames here, and the harness takes a few."""
    plain_set_depth(min(2 * limit + 50, 2**31 - 1))


def use_caches_written_in_python() -> None:
    """Those in C recurse on the browser's own stack, which ends after a few hundred calls."""
    spec = importlib.util.find_spec("functools")
    assert spec and spec.loader
    plain = importlib.util.module_from_spec(spec)
    in_c = sys.modules["_functools"]
    sys.modules["_functools"] = types.ModuleType("_functools")
    spec.loader.exec_module(plain)
    sys.modules["_functools"] = in_c
    vars(functools)["_lru_cache_wrapper"] = plain._lru_cache_wrapper
    as_linux.own_files.add(plain._lru_cache_wrapper.__code__.co_filename)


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
vars(os)["_exit"] = leave
vars(sys)["setrecursionlimit"] = set_depth
use_caches_written_in_python()
as_linux.own_files.add(__file__)
as_linux.pretend()
