"""Calls solution.py once for each line of JSON on standard input. With no marker, only compiles it."""

import io
import json
import sys
import time
import traceback
import types

FILE = "solution.py"
MEMORY = 1 << 30


def stack_trace(error):
    """The stack trace, without the harness's frames."""
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename == FILE]
    lines = traceback.StackSummary.from_list(frames[-8:]).format()
    return "".join(lines + traceback.format_exception_only(type(error), error))


def to_json_value(answer):
    """The answer itself if JSON can hold it, and otherwise its repr."""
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
        return {"seconds": time.perf_counter() - began, "answer": to_json_value(answer)}
    except BaseException as error:
        # After a MemoryError the solution's data must be freed before anything is formatted.
        traceback.clear_frames(error.__traceback__)
        module.__dict__.clear()
        return {"error": stack_trace(error)}


def main():
    try:
        with open(FILE, encoding="utf-8") as source:
            code = compile(source.read(), FILE, "exec")
    except (SyntaxError, ValueError) as error:
        sys.exit(stack_trace(error))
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
