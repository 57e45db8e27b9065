"""This is the judge's runner for Python. It follows protocol.ts."""

import io
import json
import math
import sys
import threading
import traceback
import types

# LeetCode imports these modules and all the names in them. A later import shadows an earlier one, so `builtins` comes
# last to keep the built-in `pow`.
PROVIDED = (
    "typing string re datetime collections heapq bisect copy math random statistics itertools functools operator "
    "io sys json builtins"
).split()

COPY, PATH, *NAMES = sys.argv[1:]


def reply(*words: object) -> None:
    sys.__stdout__.write("\x1e" + " ".join(map(str, words)) + "\n")


def fail(error: BaseException) -> None:
    lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == PATH]
    name = type(error).__name__
    if isinstance(error, SyntaxError) and not lines:
        reply("syntax", error.lineno or 0, json.dumps(f"{name}: {error.msg}"))
    else:
        reply("thrown", lines[-1] if lines else 0, json.dumps(f"{name}: {error}".rstrip(": ")))


def load() -> type:
    # The module is not named `__main__`, so that the user's own tests under `if __name__ == "__main__"` do not run.
    module = sys.modules["solution"] = types.ModuleType("solution")
    imports = [f"from {name} import *" for name in PROVIDED] + [f"import {name}" for name in PROVIDED]
    exec("\n".join(imports), vars(module))
    with open(COPY) as file:
        exec(compile(file.read(), PATH, "exec"), vars(module))
    return getattr(module, "Solution", object)


def arguments_in(request: str) -> list:
    rows, cols, *rest = map(int, request.split())
    grid = [rest[row * cols : (row + 1) * cols] for row in range(rows)]
    return [grid, rest[-4:-2], rest[-2:]] if any(rest[-4:]) else [grid]


def ask(request: str, solution: type, name: str) -> None:
    args = arguments_in(request)
    answer = getattr(solution(), name)(*args)
    if args != arguments_in(request):
        reply("changed")
    is_plain = isinstance(answer, (int, str)) or (isinstance(answer, float) and math.isfinite(answer))
    reply("answer", json.dumps(answer) if is_plain else repr(answer))


def serve() -> None:
    # Give the solution an empty stdin, so that it cannot consume the judge's next case.
    requests, sys.stdin = sys.stdin, io.StringIO()
    try:
        solution = load()
    except BaseException as error:
        return fail(error)
    found = [name for name in NAMES if callable(getattr(solution, name, None))]
    reply("ready", *found)
    for request in requests:
        try:
            ask(request, solution, found[0])
        except BaseException as error:
            fail(error)


# Allow deep recursion, since a depth-first search may recurse through every state of the largest board.
sys.setrecursionlimit(100_000)
threading.stack_size(250 << 20)
server = threading.Thread(target=serve)
server.start()
server.join()
