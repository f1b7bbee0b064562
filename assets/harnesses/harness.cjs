// Calls solution.js once for each line of JSON on standard input. With no marker, only compiles it.
"use strict";

const fs = require("fs");
const readline = require("readline");
const vm = require("vm");

const FILE = "solution.js";
const marker = process.argv[2];
const write = process.stdout.write.bind(process.stdout);
// Make writes blocking. Otherwise a busy loop's output is buffered in memory and never sent.
for (const { _handle } of [process.stdout, process.stderr]) {
  if (_handle && _handle.setBlocking) _handle.setBlocking(true);
}

// The stack trace, without the harness's frames.
function stackTrace(error) {
  const lines = String((error && error.stack) || error).split("\n");
  return lines.filter((line) => !/^\s+at /.test(line) || line.includes(FILE)).join("\n");
}

// The answer itself if JSON can hold it, and otherwise as a string.
function toJsonValue(answer) {
  const isNotJson = typeof answer === "bigint" || (typeof answer === "number" && !isFinite(answer));
  return answer === undefined ? null : isNotJson || typeof answer === "function" ? String(answer) : answer;
}

function compile(source) {
  return vm.compileFunction(source, ["require", "module", "exports"], { filename: FILE });
}

function replyTo(load, args) {
  try {
    const module = { exports: {} };
    const solution = load(require, module, module.exports);
    const began = process.hrtime.bigint();
    const answer = solution(...args);
    const seconds = Number(process.hrtime.bigint() - began) / 1e9;
    return JSON.stringify({ seconds, answer: toJsonValue(answer) });
  } catch (error) {
    return JSON.stringify({ error: stackTrace(error) });
  }
}

const source = fs.readFileSync(FILE, "utf8").replace(/^#!.*/, "");
try {
  compile(source);
} catch (error) {
  console.error(stackTrace(error));
  process.exit(1);
}
if (marker) {
  const load = compile(source + "\n;return solution;");
  readline.createInterface({ input: process.stdin }).on("line", (line) => {
    write("\n" + marker + replyTo(load, JSON.parse(line)) + "\n");
  });
}
