"""Runs a Python program on Windows or macOS, with what it would find on the original judge:
a deep stack, which here only a new thread can have, and its input in /dev/stdin.
"""

import builtins
import site
import sys
import threading
import types
from typing import Any

STACK_BYTES = 128 << 20

real_open = open
errors: "list[BaseException]" = []


def redirected_open(file: Any, *rest: Any, **options: Any) -> Any:
    return real_open("dev/stdin" if file == "/dev/stdin" else file, *rest, **options)


def run(path: str) -> None:
    program = types.ModuleType("__main__")
    program.__file__ = path
    sys.modules["__main__"] = program
    try:
        with real_open(path, "rb") as file:
            code = compile(file.read(), path, "exec")
        exec(code, vars(program))  # noqa: S102
    except BaseException as error:  # noqa: BLE001
        # Only the main thread can end the process with an exit code.
        errors.append(error)


site.setquit()
builtins.open = redirected_open
del sys.argv[0]
threading.stack_size(STACK_BYTES)
thread = threading.Thread(target=run, args=sys.argv[:1])
thread.start()
thread.join()
if errors:
    raise errors[0]
