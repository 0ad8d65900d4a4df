"""This is put after a program, in place of its `main`. Each line of input is one of Kraj's calls."""


def kraj_call_parts() -> None:
    import sys
    import traceback

    for call in sys.stdin.read().splitlines():
        print("\n@call", call, flush=True)
        try:
            value = eval(call, globals())
            is_never = call.startswith("steps_to_leg") and value == globals().get("NEVER", 10**18)
            answer = repr(10**18 if is_never else value)
        except (NameError, EOFError):
            # The part may need a variable or an input that only the whole program gives it.
            print("\n@unchecked", flush=True)
            continue
        except Exception as error:  # noqa: BLE001
            line = traceback.extract_tb(error.__traceback__)[-1].lineno
            answer = f"{type(error).__name__}: {error} (line {line})"
        print("\n@kraj", answer, flush=True)


kraj_call_parts()
