"""This is put after a program, in place of its `main`. Each line of input is one of Kraj's calls."""


def kraj_call_parts() -> None:
    import sys
    import traceback

    for call in sys.stdin.read().splitlines():
        try:
            answer = repr(eval(call, globals()))
        except Exception as error:  # noqa: BLE001
            line = traceback.extract_tb(error.__traceback__)[-1].lineno
            answer = f"{type(error).__name__}: {error} (line {line})"
        print("\n@kraj", answer, flush=True)


kraj_call_parts()
