"""Runs versions of a program one after another. `driver.rs` has the protocol."""

import atexit
import builtins
import contextlib
import os
import sys
import threading
import time
import types
from typing import Any

STACK_BYTES = 128 << 20
# A job that sleeps is stopped by the clock, after so many times its limit.
CLOCK_SLACK = 10

versions = os.path.join(os.path.dirname(__file__), "include")
jobs = [line.split(" ", 2) for line in sys.stdin.read().splitlines()]
output = os.dup(1)
real_open = open
lock = threading.Lock()
# The CPU time and the clock's time at which the job began, and its limit.
current: "list[float]" = []


def report(ending: str) -> None:
    microseconds = int((time.process_time() - current[0]) * 1e6)
    os.write(output, f"\0solve\0{ending}{microseconds};".encode())
    current.clear()


def connect(path: str) -> None:
    """The job before may have closed or replaced any of these."""

    def redirected_open(file: Any, *rest: Any, **options: Any) -> Any:
        return real_open(path if file == "/dev/stdin" else file, *rest, **options)

    os.dup2(output, 1)
    descriptor = os.open(path, os.O_RDONLY | getattr(os, "O_BINARY", 0))
    if descriptor != 0:
        os.dup2(descriptor, 0)
        os.close(descriptor)
    sys.stdin = real_open(0, encoding="utf-8", closefd=False)
    sys.stdout = real_open(1, "w", encoding="utf-8", closefd=False)
    builtins.open = redirected_open
    sys.setrecursionlimit(1000)


def succeeds(source: str) -> bool:
    program = sys.modules["__main__"] = types.ModuleType("__main__")
    printed, threads = sys.stdout, set(threading.enumerate())
    try:
        exec(compile(source, "main.py", "exec"), vars(program))  # noqa: S102
        for thread in set(threading.enumerate()) - threads:
            thread.join()
    except SystemExit as stop:
        return not stop.code
    except BaseException:  # noqa: BLE001
        return False
    finally:
        with contextlib.suppress(Exception):
            atexit._run_exitfuncs()
            printed.flush()
        vars(program).clear()
    return True


def work() -> None:
    for version, milliseconds, path in jobs:
        with real_open(os.path.join(versions, version), encoding="utf-8") as file:
            source = file.read()
        connect(path)
        with lock:
            current[:] = time.process_time(), time.monotonic(), int(milliseconds) / 1000
        ending = "D" if succeeds(source) else "C"
        with lock:
            report(ending)


# This module must outlive its place in `sys.modules`.
driver = sys.modules["__main__"]
threading.stack_size(STACK_BYTES)
worker = threading.Thread(target=work)
worker.start()
while worker.is_alive():
    worker.join(0.004)
    with lock:
        if current:
            began, clock, limit = current
            slept = (time.monotonic() - clock) / CLOCK_SLACK
            if max(time.process_time() - began, slept) > limit:
                report("T")
                break
os._exit(0)
