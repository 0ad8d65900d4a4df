"""Measures the judge's search: of the wrong mutants of right programs, how many does it catch?

usage: python3 benches/mutants/main.py KRAJ [PROBLEM...]

Kraj judges a right program with no time for random cases, and that program notes each input. Those
are the cases that always run, in any language and in the page. Each mutant is run on them in this
process. One that passes gets a long search, which tells whether it is really wrong.
"""

import contextlib
import io
import multiprocessing
import re
import resource
import signal
import subprocess
import sys
import tempfile
from pathlib import Path
from random import Random
from types import CodeType

from inputs import MAKERS
from mutate import mutants

ROOT = Path(__file__).resolve().parents[2]
LONG_SEARCH = 10_000
# A case of more letters is one of the largest, which only a mutant that is known to be wrong gets.
LARGE = 40_000
LEAST_SHARE = {"arduino": 0.99, "snake": 0.99, "pattern": 1.0}
NOTE_AND_SOLVE = 'tee "$(mktemp -p "$0")" | "$1" solve --problem "$2"'

Cases = list[tuple[str, list[str] | None]]
# The workers inherit these.
always: Cases = []
largest: Cases = []
long_search: Cases = []


def lesson_program(problem: str) -> str:
    """The lesson's skeleton, with the functions that the lesson shows."""
    skeleton = (ROOT / f"assets/lessons/{problem}.py").read_text()
    methods = (ROOT / "assets/lessons/methods.txt").read_text().split("\n\n")
    functions = {text[4 : text.index("(")]: text + "\n" for text in methods}
    program = re.sub(r"def (\w+).*\n    # Part.*\n.*\n", lambda found: functions.pop(found[1]), skeleton)
    return "".join(text for name, text in functions.items() if f" {name}(" in program) + program


def output_of(code: CodeType, case: str) -> list[str] | None:
    """The lines that a program prints, or `None` if it fails or runs too long."""
    sys.stdin, printed = io.StringIO(case), io.StringIO()
    signal.setitimer(signal.ITIMER_VIRTUAL, 20 if len(case) > LARGE else 5)
    try:
        with contextlib.redirect_stdout(printed):
            exec(code, {"__name__": "__main__"})  # noqa: S102
    except Exception:  # noqa: BLE001
        return None
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
    return [line.rstrip() for line in printed.getvalue().rstrip().splitlines()]


def outcome(source: str) -> str:
    code = compile(source, "mutant", "exec")

    def fails(cases: Cases) -> bool:
        return any(output_of(code, case) != answer for case, answer in cases)

    if fails(always):
        return "caught"
    if not fails(long_search):
        return "right"
    return "caught" if fails(largest) else "missed"


def cases_that_always_run(kraj: str, problem: str) -> list[str]:
    with tempfile.TemporaryDirectory() as folder:
        flags = ["--budget", "0.01", "--time-limit", "60"]
        program = ["sh", "-c", NOTE_AND_SOLVE, folder, kraj, problem]
        subprocess.run([kraj, "judge", problem, *flags, "--", *program], check=True, capture_output=True)
        return sorted({path.read_text() for path in Path(folder).iterdir()}, key=len)


def measure(kraj: str, problem: str) -> bool:
    programs = {"lesson": lesson_program(problem), "other": (ROOT / f"tests/programs/right/{problem}.py").read_text()}
    first, second = (compile(source, name, "exec") for name, source in programs.items())
    own, random = cases_that_always_run(kraj, problem), Random(0)
    always[:] = [(case, output_of(second, case)) for case in own if len(case) <= LARGE]
    largest[:] = [(case, output_of(second, case)) for case in own if len(case) > LARGE]
    long_search[:] = [(case, output_of(second, case)) for case in (MAKERS[problem](random) for _ in range(LONG_SEARCH))]
    if any(answer is None or output_of(first, case) != answer for case, answer in long_search):
        sys.exit(f"The two right programs for the {problem} disagree.")
    changes = [(f"{name}, {change}", text) for name, source in programs.items() for change, text in mutants(source)]
    with multiprocessing.get_context("fork").Pool() as pool:
        outcomes = pool.map(outcome, [text for _, text in changes], chunksize=1)
    for (change, _), result in zip(changes, outcomes, strict=True):
        if result == "missed":
            print(f"  missed: {change}")
    caught, wrong = outcomes.count("caught"), len(outcomes) - outcomes.count("right")
    print(f"{problem}: {len(own)} cases, {len(outcomes)} mutants, {wrong} wrong, {caught} caught", flush=True)
    return caught >= LEAST_SHARE[problem] * wrong


def run_out_of_time(*_: object) -> None:
    raise TimeoutError


if __name__ == "__main__":
    signal.signal(signal.SIGVTALRM, run_out_of_time)
    resource.setrlimit(resource.RLIMIT_DATA, (3 << 30, 3 << 30))
    results = [measure(sys.argv[1], problem) for problem in sys.argv[2:] or MAKERS]
    sys.exit(0 if all(results) else 1)
