"""Logs each line of solution.py that runs, and what has changed. src/watch/log.rs has the format.

It is run in place of the harness, which has been renamed to untraced.py. It must run on Python 3.8.
"""

import array
import collections
import json
import os
import queue
import sys
import threading
import types

import untraced

FILE = "solution.py"
IS_PROGRAM = os.environ["MAZE_ESCAPE_PARAMETERS"] == "StandardInput"
with open("limits.txt") as limits:
    MAX_STEPS, MAX_BYTES, MAX_OBJECTS, MAX_ITEMS, MAX_TEXT, LONG_ROW, SIDE = map(int, limits.read().split())
SEQUENCES = (list, collections.deque, bytearray, array.array)
NOT_DATA = (type, types.ModuleType)
# A container calls these while it is half changed.
COMPARISONS = {"__lt__", "__le__", "__gt__", "__ge__", "__eq__", "__hash__"}

log = open("trace.jsonl", "w", encoding="ascii")
events = [{"words": ["None", "False", "True"]}]
tracked, frames, globals_seen = {}, [], {}
steps, written, has_begun, is_cut = 0, 0, False, False


class Tracked:
    """A mutable object, and its items as they were last logged. Holding it keeps its id() unique."""

    def __init__(self, target, kind, is_in_large_table):
        self.target, self.kind, self.number = target, kind, len(tracked)
        self.items, self.children, self.seen_at = None, [], -1
        self.is_in_large_table = is_in_large_table

    def read(self):
        target = self.target
        if self.kind == "list":
            items = target if type(target) is list else list(target.queue if isinstance(target, queue.Queue) else target)
            if len(items) <= LONG_ROW:
                return items
            self.is_in_large_table |= isinstance(items[0], list) and len(items[0]) > LONG_ROW
            return items[: SIDE if self.is_in_large_table else MAX_ITEMS]
        if self.kind == "record":
            slots = [(name, getattr(target, name, None)) for name in getattr(target, "__slots__", ())]
            return slots + list(getattr(target, "__dict__", {}).items())
        return list(target.items() if self.kind == "map" else target)

    def log_if_changed(self):
        try:
            # The first test is only a quicker form of the second, for the rows of a table.
            if (type(self.target) is list and self.target == self.items) or self.read() == self.items:
                return
        except Exception:
            pass  # Their items cannot be compared, so they are logged again.
        self.items, self.children = self.read()[:], []
        values = [encode(item, self.children, self.is_in_large_table) for item in self.items]
        events.append({"object": [self.number, self.kind, type(self.target).__name__, values]})


def kind_of(value):
    if isinstance(value, SEQUENCES + (queue.Queue,)):
        return "list"
    if isinstance(value, (set, frozenset)):
        return "set"
    if isinstance(value, dict):
        return "map"
    is_theirs = type(value).__module__ in ("solution", "__main__")
    return "record" if is_theirs else None


def encode(value, found, is_in_large_table=False, depth=0):
    """The value as JSON. The mutable objects in it are added to `found`."""
    if value is None or isinstance(value, int) and abs(value) < 1 << 63:
        return value
    if isinstance(value, (int, float)):
        return int(value) if abs(value) < 1 << 63 and value == int(value) else {"other": repr(value)[:MAX_TEXT]}
    if isinstance(value, str):
        return value[:MAX_TEXT].encode(errors="replace").decode()
    if isinstance(value, tuple) and depth < 3:
        return [encode(item, found, False, depth + 1) for item in value[:LONG_ROW]]
    if id(value) not in tracked:
        kind = kind_of(value)
        if not kind:
            return {"other": type(value).__name__}
        tracked[id(value)] = Tracked(value, kind, is_in_large_table)
    found.append(tracked[id(value)])
    return {"id": tracked[id(value)].number}


def log_variables(scope, variables, seen, roots):
    """`seen` holds each variable's last value, and the objects in it."""
    for name, value in variables.items():
        last = seen.get(name)
        if last is None or last[0] is not value:
            last = seen[name] = (value, [])
            if not (name.startswith("__") or callable(value) or isinstance(value, NOT_DATA)):
                events.append({scope: [name, encode(value, last[1])]})
        roots += last[1]


def log_frames(frame):
    """Makes `frames` end with `frame`."""
    if frames and frames[-1][0] is frame:
        return
    caller = frame.f_back
    while caller and not is_traced(caller.f_code):
        caller = caller.f_back
    while frames and frames[-1][0] not in (frame, caller):
        frames.pop()
        events.append("return")
    if not frames or frames[-1][0] is not frame:
        frames.append((frame, {}))
        events.append({"call": frame.f_code.co_name})


def log_step(frame, step):
    global steps
    log_frames(frame)
    waiting = []
    log_variables("global", frame.f_globals, globals_seen, waiting)
    if frame.f_code.co_name != "<module>":
        log_variables("local", frame.f_locals, frames[-1][1], waiting)
    count = 0
    for entry in waiting:
        if entry.seen_at != steps and count < MAX_OBJECTS:
            entry.seen_at, count = steps, count + 1
            entry.log_if_changed()
            waiting += entry.children
    steps += 1
    write(step)


def write(last_event):
    global written
    line = json.dumps(events + [last_event], separators=(",", ":"), check_circular=False) + "\n"
    events.clear()
    written += log.write(line)
    log.flush()


def cut():
    """Stops the log, and gives the solution one more second to answer."""
    global is_cut
    is_cut = True
    write("cut")
    sys.settrace(None)
    timer = threading.Timer(1, os._exit, [0])
    timer.daemon = True
    timer.start()


def is_traced(code):
    is_expression = code.co_name.startswith("<") and code.co_name != "<module>"
    return code.co_filename == FILE and not is_expression and code.co_name not in COMPARISONS


def on_line(frame, event, _):
    if is_cut:
        return None
    if steps >= MAX_STEPS - 1 or written > MAX_BYTES:
        return cut()
    if event == "line" and frame.f_lineno:
        log_step(frame, {"line": frame.f_lineno})
    elif event == "return" and frames and frames[0][0] is frame:
        log_step(frame, "end")
    return on_line


def on_call(frame, *_):
    global has_begun
    if not is_traced(frame.f_code):
        return None
    if not has_begun:
        # What the top level of a function's file runs is not part of its search.
        caller = frame
        while caller and not (caller.f_code.co_filename == FILE and caller.f_code.co_name == "<module>"):
            caller = caller.f_back
        has_begun = IS_PROGRAM or caller is None
    return on_line if has_begun else None


# The harness runs the solution in a new thread.
threading.settrace(on_call)
untraced.main()
