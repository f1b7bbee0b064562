// Loads solution.js, whether it is a plain script, a CommonJS module or an ES module.
"use strict";

const path = require("path");
const vm = require("vm");

const FILE = "solution.js";
const IMPORT = /^[ \t]*import\s*(?:([\w$]+)\s*,?\s*)?(?:\*\s*as\s+([\w$]+)|(\{[^}]*\}))?\s*from\s*("[^"]*"|'[^']*')/gm;

// Turns `import` and `export` into CommonJS. Every line keeps its number.
function asScript(source) {
  const keepLines = (old, text) => text + old.replace(/[^\n]/g, "");
  return source
    .replace(/^#!.*/, "")
    .replace(IMPORT, (old, whole, namespace, parts, name) => {
      const targets = [whole, namespace, parts && parts.replace(/\bas\b/g, ":").replace(/\s/g, "")];
      return keepLines(old, "const " + targets.filter(Boolean).map((it) => `${it} = require(${name})`).join(", "));
    })
    .replace(/\bimport\.meta\b/g, "({ url: require('url').pathToFileURL(__filename).href })")
    .replace(/^[ \t]*export\s*\{[^}]*\}/gm, (old) => keepLines(old, ""))
    .replace(/^[ \t]*export +(default +(?=(function|class) +[\w$])|(?=async|function|class|const|let|var))/gm, "")
    .replace(/^[ \t]*export +default\b/gm, "module.exports.default =");
}

// Returns the file as a function for runTopLevel() or, unless it is a whole program, loadFunction().
function compile(source, isProgram) {
  const script = asScript(source);
  // `before` gets a line of its own, ahead of line 1.
  const wrap = (before, body) => {
    const parameters = ["require", "module", "exports", "__filename", "__dirname"];
    return vm.compileFunction(`${before}\n${body}`, parameters, { filename: FILE, lineOffset: -1 });
  };
  if (isProgram && /\bawait\b/.test(script)) return wrap("(async () => {", `${script}\n})();`);
  // This comes first for a function too, so that a syntax error quotes the line as it was written.
  const plain = wrap("", script);
  if (isProgram) return plain;

  // A solution() that is declared in one of the usual ways is handed to the global property that
  // loadFunction() defines. Any other is returned at the end.
  const strict = /^\s*["']use strict["']/.test(script) ? '"use strict";' : "";
  const handOver = "try { globalThis.solution = solution; solution = globalThis.solution; } catch (_) {}";
  const assigning = script.replace(/^(const|let|var)(?=\s+solution\s*=)/gm, (word) => ";".padEnd(word.length));
  return wrap(strict + handOver, `${assigning}\n;return solution;`);
}

function runTopLevel(code, module = { exports: {} }) {
  const ownRequire = Object.assign((name) => require(name), { main: module });
  return code.call(module.exports, ownRequire, module, module.exports, path.resolve(FILE), path.resolve());
}

// Runs the top level, and returns solution(). Test calls there do nothing, since they may change
// globals. An error is thrown on, unless it follows such a call or isHarmless(error).
function loadFunction(code, isHarmless) {
  const module = { exports: {} };
  let solution, returned, isLoaded, wasCalled, failure;
  const gate = (...args) => (isLoaded ? solution(...args) : void (wasCalled = true));
  const set = (value) => value === gate || (solution = value);
  Object.defineProperty(globalThis, "solution", { configurable: true, get: () => gate, set });
  try {
    returned = runTopLevel(code, module);
  } catch (error) {
    if (!wasCalled && !isHarmless(error)) throw error;
    failure = error;
  }
  const exported = module.exports || {};
  const candidates = [solution, returned, exported.solution, exported.default, exported];
  solution = candidates.find((it) => typeof it === "function" && it !== gate);
  if (!solution) throw failure || new ReferenceError("solution is not defined");
  isLoaded = true;
  return solution;
}

module.exports = { FILE, asScript, compile, loadFunction, runTopLevel };
