// Puts calls to probes.js into a learner's JavaScript. They count its steps and its memory, and
// follow its lines. Nothing that is put in has a line break, so the lines keep their numbers.

/** @typedef {any} Node Of acorn's tree. */

const LOOP = /^(While|DoWhile|For|ForIn|ForOf)Statement$/;
const ADDS = /^(push|unshift|add|set)$/;
const READER = /^(read|input|next|get)(line|int|num|str|word|token|arr|input|$)/i;
const ARITHMETIC = /^[\w$\s+\-*/%&|^<>()]*$/;

/** Collects text to go around nodes. A walk reaches inner nodes first. */
class Inserts {
  /** @type {Map<number, { closes: string[], opens: string[] }>} */
  places = new Map();

  /** @param {string} code */
  constructor(code) {
    this.code = code;
  }

  /** @param {Node} node @param {string} before @param {string} after */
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

  /**
   * Makes `statement` the first thing that a loop's or a function's body does.
   * @param {Node} body
   * @param {string} statement
   */
  atTopOf(body, statement) {
    if (body.type !== "BlockStatement") return this.around(body, `{${statement};`, "}");
    const directive = body.body.filter((/** @type {Node} */ each) => each.directive).at(-1);
    this.at(directive?.end ?? body.start + 1).closes.push(`;${statement};`);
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

/** @param {string} code @param {Node} tree @param {any} walk acorn-walk. @param {boolean} isFollowed */
export function withProbes(code, tree, walk, isFollowed) {
  const inserts = new Inserts(code);
  /** @param {Node} node @param {unknown} _ @param {Node[]} ancestors */
  function visit(node, _, ancestors) {
    const parent = ancestors.at(-2);
    addMemory(inserts, node, parent);
    if (isFollowed && !ancestors.some(isReader)) addFollowing(inserts, walk, node, parent);
    addSteps(inserts, node);
  }
  walk.fullAncestor(tree, visit);
  return String(inserts);
}

/** @param {Inserts} inserts @param {Node} node */
function addSteps(inserts, node) {
  if (LOOP.test(node.type)) inserts.atTopOf(node.body, `$probe.step(${node.loc.start.line})`);
  else if (node.expression === true) inserts.around(node.body, "($probe.step(0), ", ")");
  else if (node.params) inserts.atTopOf(node.body, "$probe.step(0)");
}

/** @param {Inserts} inserts @param {Node} node @param {Node} parent */
function addMemory(inserts, node, parent) {
  const [size] = node.arguments ?? [];
  if (!size) return;
  const { name, object, property } = node.callee;
  if (node.type === "CallExpression" && ADDS.test(property?.name)) {
    // Brackets would break super.add() and a?.b.add().
    const mayWrap =
      object.type !== "Super" && !inserts.code.slice(object.start, object.end).includes("?.");
    if (mayWrap) inserts.around(object, " $probe.grows((", "))");
  } else if (size.type !== "SpreadElement" && (/Array$/.test(name) || property?.name === "from")) {
    const itemBytes = Number(/\d+/.exec(name ?? object.name)?.[0] ?? 64) / 8;
    const isFilled = Boolean(property) || parent.property?.name === "fill";
    inserts.around(
      size,
      `$probe.allocate(${node.loc.start.line}, ${itemBytes}, ${isFilled}, (`,
      "))",
    );
  }
}

/** A template's own way to read is noise. @param {Node} node */
function isReader(node) {
  const isFunction = node.params || node.init?.params || node.value?.params;
  return (
    Boolean(isFunction) && node.kind !== "get" && READER.test((node.id ?? node.key)?.name ?? "")
  );
}

/** @param {Inserts} inserts @param {any} walk @param {Node} node @param {Node} parent */
function addFollowing(inserts, walk, node, parent) {
  /** @param {Node} part */
  function follow(part, method = "after") {
    if (!part || part.type === "VariableDeclaration") return;
    const before = `$probe.before(${part.loc.start.line}, [${changedBy(part, walk, inserts.code)}])`;
    inserts.around(part, ` $probe.${method}(${before}, (`, "))");
  }
  /** @param {Node[]} patterns */
  const set = (patterns) =>
    `$probe.set(${node.loc.start.line}, [${patterns.flatMap(namesIn).map((name) => variable(name))}])`;

  if (node.type === "ExpressionStatement" && !node.directive) follow(node.expression);
  else if (node.type === "ReturnStatement") follow(node.argument, "returns");
  else if (/^(If|While|DoWhile|Conditional)/.test(node.type)) follow(node.test, "test");
  else if (node.type === "SwitchStatement") follow(node.discriminant);
  else if (node.type === "ForStatement") {
    follow(node.init);
    follow(node.test, "test");
    follow(node.update);
  } else if (LOOP.test(node.type)) inserts.atTopOf(node.body, set([node.left]));
  else if (/^(Break|Continue)Statement$/.test(node.type)) inserts.around(node, `{${set([])};`, "}");
  else if (node.type === "VariableDeclaration" && parent.left !== node) {
    const last = node.declarations.at(-1);
    // One more declarator, which declares nothing.
    if (!last.init?.params) inserts.at(last.end).closes.push(`, {} = ${set([node])}`);
  } else if (node.expression === true) {
    // A short function that is only handed on, as to map(), is a part of its line.
    if (parent.type === "CallExpression") return;
    follow(node.body, "returns");
    inserts.around(node.body, `(${set(node.params)}, `, ")");
  } else if (node.params) inserts.atTopOf(node.body, set(node.params));
}

/** A Variable of probes.js, as code. @param {string} name @param {string[]} [keys] */
function variable(name, keys) {
  const get = name.replace(/^this\.(.*)/, '$probe.member(this, "$1")');
  return `["${name}", () => ${get}${keys?.length ? `, () => [${keys}]` : ""}]`;
}

/**
 * The variables that a declaration or the left side of an assignment names.
 * @param {Node} node
 * @returns {string[]}
 */
function namesIn(node) {
  if (!node) return [];
  if (node.type === "Identifier") return [node.name];
  if (node.type === "MemberExpression") {
    const isOwn = node.object.type === "ThisExpression" && !node.computed;
    const hasName = node.property.type === "Identifier";
    return isOwn && hasName ? [`this.${node.property.name}`] : namesIn(node.object);
  }
  if (!/Pattern|Declara|Property|RestElement/.test(node.type)) return [];
  const one = node.id ?? node.left ?? node.value ?? node.argument;
  return (node.declarations ?? node.elements ?? node.properties ?? [one]).flatMap(namesIn);
}

/** The i and j of table[i][j], if they can be worked out with no effect. @param {Node} node @param {string} code */
function keysOf(node, code) {
  const keys = [];
  for (; node.computed; node = node.object) {
    keys.unshift(
      code.slice(node.property.start, node.property.end).replace(/^(\w+)(\+\+|--)$/, "$1"),
    );
  }
  const isVariable = node.type === "Identifier" || node.object?.type === "ThisExpression";
  const isPlain = keys.every((key) => ARITHMETIC.test(key) && !/\+\+|--|\n|[\w$)] *\(/.test(key));
  return isVariable && isPlain ? keys : undefined;
}

/** @param {Node} expression @param {any} walk @param {string} code */
function changedBy(expression, walk, code) {
  /** @type {Set<string>} */
  const variables = new Set();
  /** @param {Node} target @param {string[]} [keys] */
  const add = (target, keys) =>
    namesIn(target).forEach((name) => variables.add(variable(name, keys)));
  /** @type {Record<string, (node: Node) => void>} */
  const visitors = {
    AssignmentExpression: ({ left }) => add(left, keysOf(left, code)),
    UpdateExpression: ({ argument }) => add(argument, keysOf(argument, code)),
    CallExpression({ callee: { object, property } }) {
      const isPush = property?.name === "push" && object.type === "Identifier";
      add(object, isPush ? [`$probe.member(${object.name}, "length")`] : undefined);
    },
  };
  walk.simple(expression, visitors, { ...walk.base, Function() {} });
  return [...variables];
}
