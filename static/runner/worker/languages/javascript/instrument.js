// Puts calls to probes.js into a learner's JavaScript. They count its steps and its memory, and
// follow its lines. Nothing that is put in has a line break, so the lines keep their numbers.
/** @import { AnyNode, Program } from "acorn" */
/** @import * as Walk from "acorn-walk" */

const ADDS = /^(push|unshift|add|set)$/;
const READER = /^(read|input|next|get)(line|int|num|str|word|token|arr|input|$)/i;

/** @typedef {AnyNode | null | undefined} Maybe */

/** @param {Maybe} node */
const nameOf = (node) => (node?.type === "Identifier" ? node.name : "");
/** @param {Maybe} node */
const asMember = (node) => (node?.type === "MemberExpression" ? node : undefined);
/** @param {Maybe} node */
const isFunction = (node) => !!node && "params" in node;
/** @param {AnyNode} node */
const lineOf = (node) => node.loc?.start.line;

/** Collects text to go around nodes. A walk reaches inner nodes first. */
class Inserts {
  /** @type {Map<number, { closes: string[], opens: string[] }>} */
  places = new Map();

  /** @param {string} code */
  constructor(code) {
    this.code = code;
  }

  /** @param {AnyNode} node @param {string} before @param {string} after */
  around(node, before, after) {
    this.at(node.start).opens.unshift(before);
    this.at(node.end).closes.push(after);
  }

  /** @param {number} place */
  at(place) {
    const texts = this.places.get(place) ?? { closes: [], opens: [] };
    this.places.set(place, texts);
    return texts;
  }

  /** Makes `call` the first thing that a body does. @param {AnyNode} body @param {string} call */
  atTopOf(body, call) {
    if (!/Statement|Declaration/.test(body.type)) return this.around(body, `(${call}, `, ")");
    if (body.type !== "BlockStatement") return this.around(body, `{${call};`, "}");
    const directive = body.body.filter((each) => "directive" in each).at(-1);
    this.at(directive?.end ?? body.start + 1).closes.push(`;${call};`);
  }

  toString() {
    let done = "";
    let read = 0;
    const inOrder = [...this.places].sort(([one], [other]) => one - other);
    for (const [place, { closes, opens }] of inOrder) {
      done += this.code.slice(read, place) + closes.join("") + opens.join("");
      read = place;
    }
    return done + this.code.slice(read);
  }
}

/** @param {string} code @param {Program} tree @param {typeof Walk} walk @param {boolean} isFollowed */
export function withProbes(code, tree, walk, isFollowed) {
  const inserts = new Inserts(code);
  walk.fullAncestor(tree, (node, _, ancestors) => {
    const parent = ancestors[ancestors.length - 2];
    addMemory(inserts, node, parent);
    addCatching(inserts, node);
    if (isFollowed && !ancestors.some(isReader)) addFollowing(inserts, walk, node, parent);
    if ("params" in node) inserts.atTopOf(node.body, "$probe.step(0)");
    else if ("body" in node && /While|^For/.test(node.type)) {
      inserts.atTopOf(/** @type {AnyNode} */ (node.body), `$probe.step(${lineOf(node)})`);
    }
  });
  return String(inserts);
}

/** @param {Inserts} inserts @param {AnyNode} node @param {AnyNode} parent */
function addMemory(inserts, node, parent) {
  if (!("arguments" in node) || !node.arguments.length) return;
  const [size] = node.arguments;
  const { object, property } = asMember(node.callee) ?? {};
  if (object && node.type === "CallExpression" && ADDS.test(nameOf(property))) {
    // Brackets would break super.add() and a?.b.add().
    const mayWrap = !/^super$|\?\./.test(inserts.code.slice(object.start, object.end));
    if (mayWrap) inserts.around(object, " $probe.grows((", "))");
  }
  const isArray = /Array$/.test(nameOf(node.callee)) || nameOf(property) === "from";
  if (!isArray || size.type === "SpreadElement") return;
  const itemBytes = Number(/\d+/.exec(nameOf(object ?? node.callee))?.[0] ?? 64) / 8;
  const isFilled = Boolean(property) || nameOf(asMember(parent)?.property) === "fill";
  inserts.around(size, `$probe.allocate(${lineOf(node)}, ${itemBytes}, ${isFilled}, (`, "))");
}

/** @param {Inserts} inserts @param {AnyNode} node */
function addCatching(inserts, node) {
  if (node.type === "CatchClause") {
    if (!node.param) inserts.around(node.body, "($error)", "");
    inserts.atTopOf(node.body, `$probe.caught(${node.param ? nameOf(node.param) : "$error"})`);
  } else if (node.type === "TryStatement" && node.finalizer) {
    inserts.atTopOf(node.finalizer, "$probe.caught()");
  } else if (
    node.type === "CallExpression" &&
    nameOf(asMember(node.callee)?.property) === "catch"
  ) {
    if (node.arguments[0]) inserts.around(node.arguments[0], "$probe.catching(", ")");
  }
}

/** A template's own way to read is noise. @param {AnyNode} node */
function isReader(node) {
  if ("key" in node) {
    const isGetter = "kind" in node && node.kind === "get";
    return !isGetter && isFunction(node.value) && READER.test(nameOf(node.key));
  }
  const holdsOne = isFunction(node.type === "VariableDeclarator" ? node.init : node);
  return holdsOne && "id" in node && READER.test(nameOf(node.id));
}

/** @param {Inserts} inserts @param {typeof Walk} walk @param {AnyNode} node @param {AnyNode} parent */
function addFollowing(inserts, walk, node, parent) {
  /** @param {Maybe} part */
  function follow(part, method = "after") {
    if (!part || part.type === "VariableDeclaration") return;
    const before = `$probe.before(${lineOf(part)}, [${changedBy(part, walk)}])`;
    inserts.around(part, ` $probe.${method}(${before}, (`, "))");
  }
  /** @param {AnyNode[]} patterns */
  const set = (patterns) =>
    `$probe.set(${lineOf(node)}, [${patterns.flatMap(namesIn).map(variable)}])`;

  if (node.type === "ExpressionStatement" && !node.directive) follow(node.expression);
  else if (node.type === "ReturnStatement") follow(node.argument, "returns");
  else if (node.type === "SwitchStatement") follow(node.discriminant);
  else if (node.type === "ForStatement") {
    follow(node.init);
    follow(node.test, "test");
    follow(node.update);
  } else if ("test" in node && node.type !== "SwitchCase") follow(node.test, "test");
  else if ("left" in node && "body" in node) inserts.atTopOf(node.body, set([node.left]));
  else if (/^(Break|Continue)Statement$/.test(node.type)) inserts.around(node, `{${set([])};`, "}");
  else if (node.type === "VariableDeclaration" && !("left" in parent && parent.left === node)) {
    const last = node.declarations[node.declarations.length - 1];
    // One more declarator, which declares nothing.
    if (!isFunction(last.init)) inserts.at(last.end).closes.push(`, {} = ${set([node])}`);
  } else if ("params" in node) {
    // A short function that is only handed on, as to map(), is a part of its line.
    if (node.expression && parent.type === "CallExpression") return;
    if (node.expression) follow(node.body, "returns");
    inserts.atTopOf(node.body, set(node.params));
    const name = nameOf(node.id ?? Reflect.get(parent, "id") ?? Reflect.get(parent, "key"));
    const end = node.body.end - 1;
    if (!node.expression) inserts.at(end).opens.push(`;$probe.ends("${name}", ${end})`);
  }
}

/** A Variable of probes.js, as code. @param {string} name */
function variable(name) {
  const get = name.replace(/^this\.(.*)/, '$probe.member(this, "$1")');
  return `["${name}", () => ${get}]`;
}

/** The variables that a declaration or an assignment's left side names. @type {(node: Maybe) => string[]} */
function namesIn(node) {
  if (node?.type === "MemberExpression") {
    const isOwn = node.object.type === "ThisExpression" && !node.computed && nameOf(node.property);
    return isOwn ? [`this.${isOwn}`] : namesIn(node.object);
  }
  if (node?.type === "VariableDeclaration")
    return node.declarations.flatMap(({ id }) => namesIn(id));
  if (node?.type === "ArrayPattern") return node.elements.flatMap(namesIn);
  if (node?.type === "ObjectPattern") return node.properties.flatMap(namesIn);
  if (node?.type === "Property") return namesIn(node.value);
  if (node?.type === "AssignmentPattern") return namesIn(node.left);
  if (node?.type === "RestElement") return namesIn(node.argument);
  return nameOf(node) ? [nameOf(node)] : [];
}

/** @param {AnyNode} expression @param {typeof Walk} walk */
function changedBy(expression, walk) {
  /** @type {Maybe[]} */
  const targets = [];
  /** @type {Walk.SimpleVisitors<unknown>} */
  const visitors = {
    AssignmentExpression: ({ left }) => targets.push(left),
    UpdateExpression: ({ argument }) => targets.push(argument),
    CallExpression: ({ callee }) => targets.push(asMember(callee)?.object),
  };
  walk.simple(expression, visitors, { ...walk.base, Function() {} });
  return [...new Set(targets.flatMap(namesIn))].map(variable);
}
