"""Runs an edited program. It may compute, read any file, and write in its scratch folder.
At anything else that the interpreter announces, it ends before that is done.
"""

import os
import site
import sys
import types
from typing import Any

# The first word of each event, or the whole of it.
HARMLESS = {
    *("compile", "exec", "import", "builtins", "object", "code", "function", "marshal"),
    *("sys", "cpython", "gc", "_thread", "time", "resource", "array", "mmap", "pickle"),
    *("os.listdir", "os.scandir"),
}
WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND
scratch = os.path.realpath(".")


def may_open(file: Any, flags: int) -> bool:
    if isinstance(file, int) or not flags & WRITING:
        return True
    path = os.fsdecode(file)
    is_a_stream = path in ("/dev/stdout", "/dev/stderr", os.devnull)
    return is_a_stream or os.path.realpath(path).startswith(scratch + os.sep)


def watch(event: str, details: "tuple[Any, ...]") -> None:
    if event.partition(".")[0] in HARMLESS or event in HARMLESS:
        return
    if event != "open" or not may_open(details[0], details[2]):
        os._exit(1)


del sys.argv[0]
sys.dont_write_bytecode = True
site.setquit()
# This module must outlive its place in `sys.modules`.
guard = sys.modules["__main__"]
program = sys.modules["__main__"] = types.ModuleType("__main__")
program.__file__ = sys.argv[0]
with open(sys.argv[0], "rb") as source:
    code = compile(source.read(), sys.argv[0], "exec")
sys.addaudithook(watch)
exec(code, vars(program))  # noqa: S102
