// Values as JavaScript writes them. No getter or method of the learner's is called, so looking
// changes nothing.

const MOST_ITEMS = 10;
const TypedArray = Object.getPrototypeOf(Uint8Array);

/** Proxies cannot be told from plain objects, so they are noted as they are made. */
const proxies = new WeakSet();
export const NotedProxy = new Proxy(Proxy, {
  construct(_, [target, handler]) {
    const made = new Proxy(target, handler);
    proxies.add(made);
    return made;
  },
});

/** Undefined for a getter. @param {any} holder @param {PropertyKey} key */
export function ownValue(holder, key) {
  if (Object(holder) !== holder || proxies.has(holder)) return undefined;
  return Object.getOwnPropertyDescriptor(holder, key)?.value;
}

/** How many items a list, set or map has. @param {any} value @returns {number | undefined} */
export function sizeOf(value) {
  if (Object(value) !== value || proxies.has(value)) return undefined;
  if (Array.isArray(value)) return value.length;
  if (value instanceof TypedArray) return Reflect.get(TypedArray.prototype, "length", value);
  const base = [Set, Map].find((each) => value instanceof each);
  return base && Reflect.get(base.prototype, "size", value);
}

/**
 * Never at length. Undefined for what is not data, such as a function or Math.
 * @param {any} value
 * @returns {string | undefined}
 */
export function describe(value, depth = 2) {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 200));
  if (typeof value === "bigint") return `${value}n`;
  if (Object(value) !== value) return Object.is(value, -0) ? "-0" : String(value);
  if (typeof value === "function" || proxies.has(value)) return undefined;
  /** @param {unknown} item */
  const inner = (item) => describe(item, depth - 1) ?? "…";

  const size = sizeOf(value);
  if (size === undefined) return describeObject(value, depth, inner);
  /** @type {string[]} */
  const items = [];
  const shown = depth ? Math.min(size, MOST_ITEMS) : 0;
  if (value instanceof Set || value instanceof Map) {
    const isMap = value instanceof Map;
    for (const [key, item] of Reflect.apply((isMap ? Map : Set).prototype.entries, value, [])) {
      if (items.length === shown) break;
      items.push(isMap ? `${inner(key)} => ${inner(item)}` : inner(key));
    }
    return `${isMap ? "Map" : "Set"}(${size}) {${listOf(items, size)}}`;
  }
  for (let at = 0; at < shown; at++) items.push(inner(ownValue(value, at)));
  return `[${listOf(items, size)}]`;
}

/** @param {object} value @param {number} depth @param {(item: unknown) => string} inner */
function describeObject(value, depth, inner) {
  const keys = Object.keys(value);
  const parent = Object.getPrototypeOf(value);
  const isPlain = parent === Object.prototype || !parent;
  const hasMethods = keys.some((key) => typeof ownValue(value, key) === "function");
  if (hasMethods || Symbol.toStringTag in value || (!isPlain && !keys.length)) return undefined;
  const items = keys.slice(0, depth ? MOST_ITEMS : 0).map((key) => {
    const property = Object.getOwnPropertyDescriptor(value, key);
    return `${key}: ${property?.get ? "[Getter]" : inner(property?.value)}`;
  });
  const name = isPlain ? "" : ownValue(ownValue(parent, "constructor"), "name");
  return `${name ? `${name} ` : ""}{${listOf(items, keys.length)}}`;
}

/** @param {string[]} items @param {number} size */
function listOf(items, size) {
  if (size === items.length) return items.join(", ");
  return items.length
    ? `${items.join(", ")}, … ${(size - items.length).toLocaleString("en")} more`
    : "…";
}

/** As Node's util.format, which console.log uses. @param {unknown[]} values */
export function format(...values) {
  /** @param {unknown} value */
  const plain = (value) =>
    typeof value === "string" ? value : (describe(value) ?? Object.prototype.toString.call(value));
  /** @type {Record<string, (value: any) => string>} */
  const codes = {
    // Node asks an object that has its own way to become text.
    s: (value) => (isOwnText(value) ? String(value) : plain(value)),
    d: (value) => plain(typeof value === "bigint" ? value : Number(value)),
    i: (value) => plain(typeof value === "bigint" ? value : parseInt(value)),
    f: (value) => plain(parseFloat(value)),
    j: (value) => JSON.stringify(value),
    o: (value) => describe(value) ?? "",
    O: (value) => describe(value) ?? "",
    c: () => "",
  };
  const [first, ...rest] = values;
  if (typeof first !== "string" || !rest.length) return values.map(plain).join(" ");
  const filled = first.replace(/%([%sdifjoOc])/g, (whole, code) => {
    if (code === "%") return "%";
    return rest.length ? codes[code](rest.shift()) : whole;
  });
  return [filled, ...rest.map(plain)].join(" ");
}

/** @param {any} value */
function isOwnText(value) {
  const builtIn = [Object.prototype.toString, Array.prototype.toString];
  return value instanceof Object && !builtIn.includes(value.toString);
}
