"""Runs solution.py once for each line on standard input. src/files/solution/reply.rs has the protocol.

This file must run on Python 3.8, which the judge uses.
"""

import ast
import atexit
import gc
import json
import os
import sys
import threading
import time
import traceback
import types

FILE = "solution.py"
INPUT = os.path.abspath("input.txt")
MEMORY = 1 << 30
STACK = 64 << 20
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)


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


def without_test_calls(statements):
    """Drops the top-level statements that use solution() or its result, since they may change globals."""
    tests, kept = {"solution"}, []
    for statement in statements:
        nodes = list(ast.walk(statement))
        names = [node for node in nodes if isinstance(node, ast.Name)]
        assigned = {name.id for name in names if isinstance(name.ctx, ast.Store)}
        defined = {node.name for node in nodes if isinstance(node, DEFINITIONS)}
        is_test = bool(tests & ({name.id for name in names} - assigned))
        if is_test:
            tests |= defined or assigned
        elif not defined:
            tests -= assigned - {"solution"}
        if not is_test or defined or "solution" in assigned:
            kept.append(statement)
    return kept


def compile_solution(is_program):
    with open(FILE, encoding="utf-8") as source:
        tree = ast.parse(source.read(), FILE)
    if not is_program:
        tree.body = without_test_calls(tree.body)
    return compile(tree, FILE, "exec")


class Streams:
    """Gives one run its own standard input and output, which it may close or replace."""

    def __init__(self, output):
        # Both numbers are filled first. If the last run closed one, the file would be given it.
        os.dup2(output, 0)
        os.dup2(output, 1)
        self.input = os.open(INPUT, os.O_RDONLY)
        os.dup2(self.input, 0)
        sys.stdin = sys.__stdin__ = open(0, encoding="utf-8", closefd=False)
        sys.stdout = sys.__stdout__ = open(1, "w", encoding="utf-8", closefd=False)

    def was_read(self):
        """Whether standard input has been read since this was last asked."""
        position = os.lseek(self.input, 0, os.SEEK_CUR)
        os.lseek(self.input, 0, os.SEEK_SET)
        return position > 0

    def close(self):
        for stream in sys.stdout, sys.__stdout__:
            try:
                stream.flush()
            except (AttributeError, OSError, ValueError):
                pass  # The solution has closed it.
        sys.stdin = sys.stdout = sys.__stdin__ = sys.__stdout__ = None
        os.close(self.input)


def new_module(name):
    module = sys.modules[name] = types.ModuleType(name)
    module.__file__ = os.path.abspath(FILE)
    return module


def load(code, module, streams):
    """Runs the top level, and returns solution()."""
    try:
        exec(code, module.__dict__)
    except BaseException as error:
        # Code that reads a test from standard input, or exits, has done no harm after the definition.
        has_read = streams.was_read() or sys.stdin is not sys.__stdin__
        if not (hasattr(module, "solution") and (has_read or isinstance(error, SystemExit))):
            raise
    streams.was_read()
    return module.solution


def run_program(code, module):
    """Runs the file as `python solution.py` does, until its threads have ended."""
    errors, ours = [], set(threading.enumerate())
    threading.excepthook = lambda failure: errors.append(failure.exc_value)
    try:
        exec(code, module.__dict__)
    except SystemExit as error:
        if error.code not in (None, 0):
            raise
    while True:
        theirs = [thread for thread in threading.enumerate() if thread not in ours and not thread.daemon]
        if not theirs:
            break
        theirs[0].join()
    atexit._run_exitfuncs()
    for error in errors:
        if not isinstance(error, SystemExit):
            raise error


def reply_to(code, is_program, arguments, output):
    """With None for the arguments, only loads the file."""
    module, streams = new_module("__main__" if is_program else "solution"), Streams(output)
    recursion_limit, reply = sys.getrecursionlimit(), {}
    try:
        run = (lambda *_: run_program(code, module)) if is_program else load(code, module, streams)
        if arguments is not None:
            began = time.process_time()
            answer = run(*arguments)
            reply = {"seconds": time.process_time() - began, "answer": to_json_value(answer)}
    except BaseException as error:
        # After a MemoryError the solution's data must be freed before anything is formatted.
        traceback.clear_frames(error.__traceback__)
        module.__dict__.clear()
        reply = {"error": stack_trace(error)}
    reply["read_input"] = streams.was_read()
    streams.close()
    # A file that the solution left open must be flushed and closed now, not during the next run.
    module.__dict__.clear()
    gc.collect()
    sys.setrecursionlimit(recursion_limit)
    return reply


def serve():
    marker = os.environ["MAZE_ESCAPE_MARKER"]
    is_program = os.environ["MAZE_ESCAPE_PARAMETERS"] == "StandardInput"
    cases, replies = open(os.dup(0), encoding="utf-8"), open(os.dup(1), "w", encoding="utf-8")

    def send(reply):
        replies.write("\n" + marker + json.dumps(reply) + "\n")
        replies.flush()

    try:
        code = compile_solution(is_program)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        return send({"error": stack_trace(error)})
    send(reply_to(code, is_program, None, replies.fileno()))
    for line in cases:
        send(reply_to(code, is_program, json.loads(line), replies.fileno()))


def main():
    try:
        import resource
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_FSIZE, (MEMORY, MEMORY))
        resource.setrlimit(resource.RLIMIT_DATA, (MEMORY, MEMORY))
    except (ImportError, ValueError, OSError):
        pass  # Not every system has these limits. The process's memory is also watched from outside.
    # The main thread's stack is too small for a deep recursion, above all on Windows.
    threading.stack_size(STACK)
    worker = threading.Thread(target=serve)
    worker.start()
    worker.join()


if __name__ == "__main__":
    main()
