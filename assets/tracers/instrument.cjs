// Inserts calls to tracer.cjs into solution.js. Every line keeps its number.
// It also makes the loader load that file first.
// It parses with the copy of Acorn that is part of Node, which takes --expose-internals.
"use strict";

const fs = require("fs");
const acorn = require("internal/deps/acorn/acorn/dist/acorn");
const { FILE, asScript } = require("./loader.cjs");

const IS_PROGRAM = process.env.MAZE_ESCAPE_PARAMETERS === "StandardInput";
const LOOPS = ["WhileStatement", "DoWhileStatement", "ForStatement", "ForOfStatement", "ForInStatement"];
// A loop's steps are at its test or in its body, and the others do nothing when they are reached.
const NO_STEP = [...LOOPS, "BlockStatement", "FunctionDeclaration", "ClassDeclaration", "EmptyStatement"];

const insertions = [];
let lastLine = 0;

const insert = (at, text) => insertions.push({ at, text });
const isFunction = (node) => /Function/.test(node.type);
const children = (node) => Object.values(node).flat().filter((it) => it && typeof it.type === "string");

// The names that a parameter or the left side of an assignment binds.
function bound(pattern) {
  if (pattern.type === "Identifier") return [pattern.name];
  const parts = pattern.elements || pattern.properties || [pattern.left || pattern.argument || pattern.value];
  return parts.filter(Boolean).flatMap(bound);
}

function declared(node) {
  return node && node.type === "VariableDeclaration" ? node.declarations.flatMap((it) => bound(it.id)) : [];
}

// The names that `var` declares in this function, or that it assigns, perhaps with no declaration.
function hoisted(node) {
  const isVar = node.kind === "var";
  const own = isVar ? declared(node) : node.type === "AssignmentExpression" ? bound(node.left) : [];
  return own.concat(children(node).filter((child) => !isFunction(child)).flatMap(hoisted));
}

// The names that are assigned anywhere, but declared nowhere.
function undeclared(program) {
  const [assigned, known] = [new Set(), new Set()];
  for (const nodes = [program]; nodes.length > 0; ) {
    const node = nodes.pop();
    if (node.type === "AssignmentExpression") bound(node.left).forEach((name) => assigned.add(name));
    [...declared(node), ...(node.params || []).flatMap(bound)].forEach((name) => known.add(name));
    nodes.push(...children(node));
  }
  return [...assigned].filter((name) => !known.has(name));
}

// A scope has `names`, which can be read here, and `later`, which a function defined here may also read.
function stepAt(node, scope) {
  lastLine = node.loc.start.line;
  const getters = [...new Set(scope.names)].map((name) => `${name}: () => ${name}`);
  return `$mazeEscape.line(${lastLine}, {${getters.join(", ")}})`;
}

const withNames = (scope, names) => ({ ...scope, names: [...scope.names, ...names] });

function visitStatements(statements, outer) {
  let scope = { ...outer, later: [...outer.later, ...statements.flatMap(declared)] };
  for (const statement of statements) {
    const isSkipped = NO_STEP.includes((statement.type === "LabeledStatement" ? statement.body : statement).type);
    const isStep = scope.isTraced && !isSkipped && !statement.directive && statement.loc.start.line !== lastLine;
    if (isStep) insert(statement.start, `;${stepAt(statement, scope)};`);
    visit(statement, scope);
    scope = withNames(scope, declared(statement));
  }
}

// The body of an `if` or a loop, which gets braces. `loop` is given if each round begins with a step there.
function visitBody(body, scope, loop) {
  insert(body.start, loop && scope.isTraced ? `{${stepAt(loop, scope)};` : "{");
  visitStatements([body], scope);
  insert(body.end, "}");
}

function visitLoop(loop, outer) {
  const scope = withNames(outer, declared(loop.init || loop.left));
  const hasStepAtTest = loop.test && scope.isTraced;
  for (const child of children(loop).sort((one, other) => one.start - other.start)) {
    if (child === loop.body) {
      visitBody(child, scope, loop.test ? undefined : loop);
    } else {
      if (child === loop.test && hasStepAtTest) insert(child.start, `${stepAt(child, scope)}, `);
      visit(child, scope);
    }
  }
}

function visitFrame(name, statements, end, scope) {
  const first = statements.find((statement) => !statement.directive);
  if (!first) return;
  lastLine = 0;
  insert(first.start, `;$mazeEscape.call(${JSON.stringify(name)}); try {`);
  visitStatements(statements, scope);
  insert(end, "} finally { $mazeEscape.leave() }");
}

function visitFunction(node, outer, parent) {
  const own = [...node.params.flatMap(bound), ...hoisted(node.body)];
  const isMethod = parent.type === "MethodDefinition" || parent.method;
  const names = [...own, ...(isMethod ? ["this"] : []), ...outer.names, ...outer.later];
  const scope = { names, later: [], isTraced: true };
  if (node.expression) return visit(node.body, scope, node);
  const { name } = node.id || parent.id || parent.key || {};
  visitFrame(name || `line ${node.loc.start.line}`, node.body.body, node.body.end - 1, scope);
}

function visit(node, scope, parent = {}) {
  if (isFunction(node)) return visitFunction(node, scope, parent);
  if (LOOPS.includes(node.type)) return visitLoop(node, scope);
  if (node.type === "BlockStatement") return visitStatements(node.body, scope);
  if (node.type === "SwitchCase") return visitStatements(node.consequent, scope);
  for (const child of children(node)) {
    if (node.type === "IfStatement" && child !== node.test) visitBody(child, scope);
    else visit(child, scope, node);
  }
}

const source = asScript(fs.readFileSync(FILE, "utf8")) + "\n";
const options = { ecmaVersion: "latest", locations: true, allowReturnOutsideFunction: true };
const program = acorn.parse(source, { ...options, allowAwaitOutsideFunction: IS_PROGRAM && /\bawait\b/.test(source) });
const scope = { names: [...hoisted(program), ...undeclared(program)], later: [], isTraced: IS_PROGRAM };
if (IS_PROGRAM) visitFrame("top level", program.body, source.length, scope);
else visitStatements(program.body, scope);
insert(source.length, "");

// The sort is stable, so what was inserted first at a place stays first.
insertions.sort((one, other) => one.at - other.at);
const pieces = insertions.map(({ at, text }, index) => source.slice(index ? insertions[index - 1].at : 0, at) + text);
fs.writeFileSync(FILE, pieces.join(""));
fs.appendFileSync("loader.cjs", '\nrequire("./tracer.cjs");\n');
