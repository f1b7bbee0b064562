// Logs each line of solution.js that runs, and what has changed. src/watch/log.rs has the format.
// instrument.cjs inserts the calls to this file.
"use strict";

const { ftruncateSync, openSync, readFileSync, writeSync } = require("fs");

const IS_PROGRAM = process.env.MAZE_ESCAPE_PARAMETERS === "StandardInput";
const [MAX_STEPS, MAX_BYTES, MAX_OBJECTS, MAX_ITEMS, MAX_TEXT, LONG_ROW, SIDE] =
  readFileSync("limits.txt", "utf8").split(" ").map(Number);
const log = openSync("trace.jsonl", "w");

// Each frame maps the name of a variable to its last value.
const frames = [];
let tracked = new Map();
let events = [];
let lastRoots = [];
let [steps, written, cutAt] = [0, 0, 0];

function kindOf(value) {
  if (Array.isArray(value) || ArrayBuffer.isView(value)) return "list";
  if (value instanceof Set) return "set";
  if (value instanceof Map) return "map";
  // Streams and modules belong to Node, not to the search.
  const isNodes = ["on", "readFileSync", "createInterface"].some((name) => typeof value[name] === "function");
  if (isNodes) return undefined;
  return classOf(value) === "Object" ? "map" : "record";
}

function classOf(value) {
  const prototype = Object.getPrototypeOf(value);
  return (prototype && prototype.constructor && prototype.constructor.name) || "Object";
}

// The value as JSON. The mutable objects in it are added to `found`.
function encode(value, found, isInLargeTable) {
  if (value === undefined || value === null) return null;
  if (typeof value === "boolean" || Number.isSafeInteger(value)) return value;
  if (typeof value === "string") return Buffer.from(value.slice(0, MAX_TEXT)).toString();
  if (typeof value !== "object") return { other: typeof value === "function" ? "function" : String(value) };
  if (!tracked.has(value)) {
    const kind = kindOf(value);
    if (!kind) return { other: classOf(value) };
    tracked.set(value, { target: value, number: tracked.size, kind, isInLargeTable, children: [] });
  }
  found.push(tracked.get(value));
  return { id: tracked.get(value).number };
}

// The object's items. In a map or a record, keys and values alternate.
function read(entry) {
  const { target, kind } = entry;
  if (kind === "set") return [...target];
  if (kind === "list") {
    if (target.length <= LONG_ROW) return target;
    if (Array.isArray(target[0]) && target[0].length > LONG_ROW) entry.isInLargeTable = true;
    return target.slice(0, entry.isInLargeTable ? SIDE : MAX_ITEMS);
  }
  const items = [];
  if (target instanceof Map) target.forEach((value, key) => items.push(key, value));
  else for (const key of Object.keys(target)) items.push(key, target[key]);
  return items;
}

function isSame(items, old) {
  if (!old || items.length !== old.length) return false;
  for (let index = 0; index < old.length; index++) {
    if (!Object.is(items[index], old[index])) return false;
  }
  return true;
}

function logIfChanged(entry) {
  const items = read(entry);
  if (isSame(items, entry.items)) return;
  Object.assign(entry, { items: Array.from(items), children: [] });
  let values = entry.items.map((item) => encode(item, entry.children, entry.isInLargeTable));
  if (entry.kind === "map" || entry.kind === "record") {
    values = Array.from({ length: values.length / 2 }, (_, pair) => values.slice(2 * pair, 2 * pair + 2));
  }
  events.push({ object: [entry.number, entry.kind, classOf(entry.target), values] });
}

// Returns the objects that the variables hold.
function logVariables(getters) {
  const [seen, roots] = [frames[frames.length - 1], []];
  for (const name in getters) {
    let value;
    try {
      value = getters[name]();
    } catch {
      continue; // Its declaration has not run yet.
    }
    if (typeof value === "function" || (value === undefined && !seen.has(name))) continue;
    const encoded = encode(value, roots);
    if (!seen.has(name) || !Object.is(seen.get(name), value)) events.push({ local: [name, encoded] });
    seen.set(name, value);
  }
  for (const name of seen.keys()) {
    if (!(name in getters) && seen.delete(name)) events.push({ unset: name });
  }
  return roots;
}

function logStep(roots, step) {
  const waiting = [...roots];
  let count = 0;
  for (const entry of waiting) {
    if (entry.seenAt === steps || count++ >= MAX_OBJECTS) continue;
    entry.seenAt = steps;
    logIfChanged(entry);
    for (const child of entry.children) waiting.push(child);
  }
  steps++;
  lastRoots = roots;
  write(step);
}

function write(lastEvent) {
  written += writeSync(log, JSON.stringify([...events, lastEvent]) + "\n", written);
  events = [];
}

// Once the log is cut, the solution has one more second to answer.
function isCut() {
  if (!cutAt && (steps >= MAX_STEPS - 1 || written > MAX_BYTES)) {
    cutAt = Date.now();
    write("cut");
  }
  if (cutAt && Date.now() > cutAt + 1000) process.kill(process.pid, "SIGKILL");
  return cutAt > 0;
}

globalThis.$mazeEscape = {
  call(name) {
    // The harness calls solution() last, after whatever the top level of its file runs.
    if (!IS_PROGRAM && frames.length === 0) {
      ftruncateSync(log);
      [tracked, events, steps, written, cutAt] = [new Map(), [], 0, 0, 0];
    }
    frames.push(new Map());
    if (!cutAt) events.push({ call: name });
  },
  line(number, getters) {
    if (!isCut()) logStep(logVariables(getters), { line: number });
  },
  leave() {
    if (frames.length === 1 && !isCut()) logStep(lastRoots, "end");
    frames.pop();
    if (!cutAt) events.push("return");
  },
};
