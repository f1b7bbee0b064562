"""Calls solution.py once for each line of JSON on standard input. With no marker, only compiles it."""

import io
import json
import sys
import time
import traceback
import types

FILE = "solution.py"
MEMORY = 1 << 30


def described(error):
    """The error with the student's own frames, and none of ours."""
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename == FILE]
    lines = traceback.StackSummary.from_list(frames[-8:]).format()
    return "".join(lines + traceback.format_exception_only(type(error), error))


def plain(answer):
    """The answer as JSON can hold it."""
    if hasattr(answer, "tolist"):
        answer = answer.tolist()
    try:
        json.dumps(answer, allow_nan=False)
        return answer
    except (TypeError, ValueError, RecursionError):
        return repr(answer)


def reply_to(code, arguments):
    module = sys.modules["solution"] = types.ModuleType("solution")
    try:
        exec(code, module.__dict__)
        began = time.perf_counter()
        answer = module.solution(*arguments)
        return {"seconds": time.perf_counter() - began, "answer": plain(answer)}
    except BaseException as error:
        # After a MemoryError there is no room to describe it until the solution's data has gone.
        traceback.clear_frames(error.__traceback__)
        module.__dict__.clear()
        return {"error": described(error)}


def main():
    try:
        with open(FILE, encoding="utf-8") as source:
            code = compile(source.read(), FILE, "exec")
    except (SyntaxError, ValueError) as error:
        sys.exit(described(error))
    if len(sys.argv) < 2:
        return

    try:
        import resource
        resource.setrlimit(resource.RLIMIT_DATA, (MEMORY, MEMORY))
    except (ImportError, ValueError, OSError):
        pass  # Not every system has this limit. The time limit still holds.

    marker, cases, replies = sys.argv[1], sys.stdin, sys.stdout
    sys.stdin = io.TextIOWrapper(io.BytesIO())
    for line in cases:
        reply = json.dumps(reply_to(code, json.loads(line)))
        replies.write("\n" + marker + reply + "\n")
        replies.flush()


main()
