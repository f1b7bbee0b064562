// Runs solution.js once for each line on standard input. src/files/solution/reply.rs has the protocol.
"use strict";

const fs = require("fs");
const { PassThrough } = require("stream");
const { FILE, compile, loadFunction, runTopLevel } = require("./loader.cjs");

const INPUT = require("path").resolve("input.txt");
const { readFileSync, readSync } = fs;
const write = process.stdout.write.bind(process.stdout);
const exit = process.exit.bind(process);

// What the solution has done in this run.
let run = {};

// What process.exit() throws, so that the next case needs no new process.
class Exit extends Error {}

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

// Makes every way of reading standard input read INPUT. So does a file that is not there.
function replaceProcess() {
  const readers = ["readFileSync", "readFile", "createReadStream", "openSync"].map((name) => [fs, name]);
  for (const [owner, name] of [...readers, [fs.promises, "readFile"]]) {
    const real = owner[name];
    owner[name] = (file, ...rest) => {
      const isMissing = name.startsWith("read") && typeof file === "string" && !fs.existsSync(file);
      const isInput = file === 0 || /dev\/stdin$/.test(file) || isMissing;
      if (isInput) run.hasRead = true;
      return real(isInput ? INPUT : file, ...rest);
    };
  }
  fs.readSync = (file, ...rest) => readSync(file || run.file || (run.file = fs.openSync(0, "r")), ...rest);
  const newStdin = () => Object.assign(new PassThrough().end(fs.readFileSync(0)), { fd: 0 });
  Object.defineProperty(process, "stdin", { get: () => run.stdin || (run.stdin = newStdin()) });
  process.stdout.write = (...data) => run.hasEnded || write(...data);
  process.exit = (code = process.exitCode) => {
    const error = new Exit(`process.exit(${code || 0})`);
    end(code ? error : undefined);
    throw error;
  };
  // Make writes blocking. Otherwise a busy loop's output is buffered in memory and never sent.
  for (const { _handle } of [process.stdout, process.stderr]) {
    if (_handle && _handle.setBlocking) _handle.setBlocking(true);
  }
}

// Whatever the solution prints or throws after this is ignored, as if its process had ended.
function end(error) {
  if (!run.hasEnded) Object.assign(run, { hasEnded: true, error });
  if (run.stdin) run.stdin.destroy();
}

// Waits without the event loop, which is therefore empty when a program has finished.
function nextCase() {
  const chunk = Buffer.alloc(1 << 16);
  let line = "";
  while (!line.endsWith("\n")) {
    line += chunk.toString("latin1", 0, readSync(0, chunk, 0, chunk.length) || exit());
  }
  if (run.file) fs.closeSync(run.file);
  run = {};
  return JSON.parse(line);
}

// Returns a function that gives the processor time since. The clock caps it, because the
// compiler's and the collector's threads count too.
function stopwatch() {
  const [usage, began] = [process.cpuUsage(), process.hrtime.bigint()];
  return () => {
    const { user, system } = process.cpuUsage(usage);
    return Math.min((user + system) / 1e6, Number(process.hrtime.bigint() - began) / 1e9);
  };
}

// `work` returns the reply, or throws.
function send(work) {
  let reply;
  try {
    reply = JSON.stringify({ ...work(), read_input: run.hasRead });
  } catch (error) {
    reply = JSON.stringify({ error: stackTrace(error), read_input: run.hasRead });
  }
  write("\n" + process.env.MAZE_ESCAPE_MARKER + reply + "\n");
}

function load(code) {
  const solution = loadFunction(code, (error) => error instanceof Exit || run.hasRead);
  run = {};
  return solution;
}

function serveFunction(code) {
  for (;;) {
    const args = nextCase();
    send(() => {
      const [solution, seconds] = [load(code), stopwatch()];
      const answer = solution(...args);
      return { seconds: seconds(), answer: toJsonValue(answer) };
    });
  }
}

function serveProgram(code) {
  nextCase();
  const seconds = stopwatch();
  process.once("beforeExit", () => {
    process.emit("exit", 0);
    process.removeAllListeners("exit");
    send(() => {
      if (run.error !== undefined) throw run.error;
      return { seconds: seconds() };
    });
    serveProgram(code);
  });
  setImmediate(() => runTopLevel(code));
}

function main() {
  const isProgram = process.env.MAZE_ESCAPE_PARAMETERS === "StandardInput";
  let code;
  replaceProcess();
  process.on("uncaughtException", end).on("unhandledRejection", end);
  send(() => {
    code = compile(readFileSync(FILE, "utf8"), isProgram);
    if (!isProgram) load(code);
  });
  if (isProgram) serveProgram(code);
  else serveFunction(code);
}

if (require.main === module) main();
module.exports = { replaceProcess, stackTrace, toJsonValue };
