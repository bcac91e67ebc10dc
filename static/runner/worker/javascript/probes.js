// Puts calls into a learner's JavaScript that count its steps and memory, and follow its lines.
// Nothing that is put in has a line break, so the lines keep their numbers.
/* global language, meter, steps, Fault */
/* exported withProbes, probes */

const LOOP = /^(While|DoWhile|For|ForIn|ForOf)Statement$/;
const STORES = /^(push|unshift|add|set)$/,
  TAKES = /^(pop|shift|delete)$/;
const READER = /^(read|input|next|get)(line|int|num|str|word|token|arr|input|$)/i;

/** Collects text to go around nodes. A walk reaches inner nodes first. */
class Inserts {
  places = new Map();

  around(node, before, after) {
    this.at(node.start).opens.unshift(before);
    this.at(node.end).closes.push(after);
  }

  at(place) {
    if (!this.places.has(place)) this.places.set(place, { closes: [], opens: [] });
    return this.places.get(place);
  }

  /** Makes `statement` the first thing that a loop's or a function's body does. */
  atTopOf(body, statement) {
    if (body.type !== "BlockStatement") return this.around(body, `{${statement};`, "}");
    const directive = body.body.findLast((each) => each.directive);
    this.at(directive?.end ?? body.start + 1).closes.push(`;${statement};`);
  }

  into(code) {
    let done = "",
      read = 0;
    for (const [place, { closes, opens }] of [...this.places].sort(
      ([one], [other]) => one - other,
    )) {
      done += code.slice(read, place) + closes.join("") + opens.join("");
      read = place;
    }
    return done + code.slice(read);
  }
}

function withProbes(code, tree, isFollowed) {
  const inserts = new Inserts();
  language.walk.fullAncestor(tree, (node, _, ancestors) => {
    if (isFollowed && !ancestors.some(isReader)) addFollowing(inserts, node, ancestors.at(-2));
    addMetering(inserts, node);
  });
  return inserts.into(code);
}

function addMetering(inserts, node) {
  const line = node.loc.start.line;
  const method = node.callee?.property?.name ?? "";
  if (LOOP.test(node.type)) inserts.atTopOf(node.body, `$probe.step(${line})`);
  else if (node.expression === true) inserts.around(node.body, "($probe.step(0), ", ")");
  else if (node.params) inserts.atTopOf(node.body, "$probe.step(0)");
  else if (STORES.test(method) && node.arguments.length)
    inserts.around(node, " $probe.store(1, ", ")");
  else if (TAKES.test(method)) inserts.around(node, " $probe.store(-1, ", ")");
  else if (/Array$/.test(node.callee?.name) || method === "from") {
    const [size] = node.arguments;
    const isPlain = size && size.type !== "SpreadElement";
    if (isPlain) inserts.around(size, `$probe.allocate(${line}, (`, "))");
  }
}

/** A template's own way to read is noise. */
function isReader(node) {
  const isFunction = node.params || node.init?.params || node.value?.params;
  return Boolean(isFunction) && READER.test((node.id ?? node.key)?.name ?? "");
}

function addFollowing(inserts, node, parent) {
  const follow = (part, method = "after") => {
    if (!part) return;
    const line = part.loc.start.line;
    inserts.around(
      part,
      ` $probe.${method}($probe.before(${line}, ${getters(changedBy(part))}), (`,
      "))",
    );
  };
  const set = (names) => `$probe.set(${node.loc.start.line}, ${getters(names)})`;
  const isExpression = (part) => part && part.type !== "VariableDeclaration";

  if (node.type === "ExpressionStatement" && !node.directive) follow(node.expression);
  else if (node.type === "ReturnStatement") follow(node.argument, "returns");
  else if (/^(If|While|DoWhile)Statement$/.test(node.type)) follow(node.test);
  else if (node.type === "SwitchStatement") follow(node.discriminant);
  else if (node.type === "ForStatement") {
    for (const part of [node.init, node.test, node.update].filter(isExpression)) follow(part);
  } else if (LOOP.test(node.type)) inserts.atTopOf(node.body, set(namesIn(node.left)));
  else if (/^(Break|Continue)Statement$/.test(node.type)) inserts.around(node, `{${set([])};`, "}");
  else if (node.type === "VariableDeclaration" && parent.left !== node) {
    const last = node.declarations.at(-1);
    // One more declarator, which declares nothing.
    if (!last.init?.params) inserts.at(last.end).closes.push(`, {} = ${set(namesIn(node))}`);
  } else if (node.expression === true) {
    // A short function that is only handed on, as to map(), is a part of its line.
    if (parent.type !== "VariableDeclarator") return;
    follow(node.body, "returns");
    inserts.around(node.body, `(${set(node.params.flatMap(namesIn))}, `, ")");
  } else if (node.params) inserts.atTopOf(node.body, set(node.params.flatMap(namesIn)));
}

const getters = (names) =>
  `[${[...new Set(names)].map((name) => `["${name}", () => ${name}]`).join(", ")}]`;

/** The variables that a declaration or the left side of an assignment names. */
function namesIn(node) {
  if (!node) return [];
  if (node.type === "Identifier") return [node.name];
  if (node.type === "MemberExpression") {
    const isOwn = node.object.type === "ThisExpression" && !node.computed;
    return isOwn && node.property.type === "Identifier"
      ? [`this.${node.property.name}`]
      : namesIn(node.object);
  }
  if (!/Pattern|Declara|Property|RestElement/.test(node.type)) return [];
  const one = node.id ?? node.left ?? node.value ?? node.argument;
  return (node.declarations ?? node.elements ?? node.properties ?? [one]).flatMap(namesIn);
}

function changedBy(expression) {
  const names = [];
  const visitors = {
    AssignmentExpression: (node) => names.push(...namesIn(node.left)),
    UpdateExpression: (node) => names.push(...namesIn(node.argument)),
    CallExpression: (node) => names.push(...namesIn(node.callee.object)),
  };
  const outsideFunctions = { ...language.walk.base, Function() {} };
  language.walk.simple(expression, visitors, outsideFunctions);
  return names;
}

/** As JavaScript writes it, but never at length. Nothing for what is not data, such as Math. */
function describe(value, depth = 2) {
  const MOST_ITEMS = 20; // More than a row has room for.
  if (typeof value === "string") return JSON.stringify(value.slice(0, 200));
  if (typeof value === "bigint") return `${value}n`;
  if (!(value instanceof Object)) return String(value);
  const isList = Array.isArray(value) || ArrayBuffer.isView(value) || value instanceof Set;
  const isPlain = Object.getPrototypeOf(value) === Object.prototype && !value[Symbol.toStringTag];
  if (!isList && !isPlain && !(value instanceof Map)) return undefined;
  if (!depth) return "…";
  const items = [];
  for (const item of isPlain ? Object.entries(value) : value) {
    if (items.length === MOST_ITEMS) break;
    const [key, each] = isList ? [null, item] : item;
    if (typeof each === "function") return undefined;
    items.push((isList ? "" : `${String(key)}: `) + (describe(each, depth - 1) ?? "…"));
  }
  return isList ? `[${items.join(", ")}]` : `{${items.join(", ")}}`;
}

function valuesOf(variables) {
  return variables.map(([name, get]) => {
    try {
      return [name, describe(get())];
    } catch {
      return [name, undefined]; // It does not exist yet.
    }
  });
}

const probes = {
  ITEM_BYTES: 8,
  LARGE_ARRAY: 1000, // Smaller ones come and go in any loop.
  loopLine: 0,

  step(line) {
    if (line) this.loopLine = line;
    if (meter.count(1)) throw new Fault(meter.stop, "", this.loopLine);
  },

  // A browser neither limits nor measures a worker's memory, so these two keep an estimate.
  store(items, result) {
    if (meter.store(items * 4 * this.ITEM_BYTES)) throw new Fault(meter.stop, "", this.loopLine);
    return result;
  },

  allocate(line, size) {
    const items = typeof size === "number" ? size : size?.length;
    if (items >= this.LARGE_ARRAY && meter.store(items * this.ITEM_BYTES)) {
      throw new Fault(meter.stop, "", line);
    }
    return size;
  },

  before(line, variables) {
    return steps.wants(line) && { line, variables, values: valuesOf(variables) };
  },

  after(before, result, returned) {
    if (!before) return result;
    const isNew = ([, text], at) => text !== undefined && text !== before.values[at][1];
    steps.add(before.line, valuesOf(before.variables).filter(isNew), returned);
    return result;
  },

  returns(before, result) {
    return this.after(before, result, before ? describe(result) : undefined);
  },

  set(line, variables) {
    const hasValue = ([, text]) => text !== undefined && text !== "undefined";
    if (steps.wants(line)) steps.add(line, valuesOf(variables).filter(hasValue));
    return {};
  },
};
