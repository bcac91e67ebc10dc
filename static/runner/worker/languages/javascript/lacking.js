// What we lack of Node must never give a wrong value in silence. What Node lacks too is undefined.
import { Fault } from "../../language.js";
import { NotedProxy } from "./values.js";

/** @type {Record<string, string>} What a real Node has, by holder. judges_names.py asks it. */
export const nodeNames = {};
/** @param {string} holder */
export const namesOf = (holder) => nodeNames[holder]?.split(" ") ?? [];

/** @type {{ first?: Fault }} The code may catch the fault, so it is also kept here. */
export const lacked = {};

/** The learner's line in an error's stack, or 0. @param {{ stack?: string } | undefined} error */
export const lineOf = (error) => Number(/learner\.js:(\d+)/.exec(error?.stack ?? "")?.[1] ?? 0);

/** @param {string} what @returns {never} */
export function refuse(what) {
  lacked.first ??= new Fault("unsupported", what, lineOf(new Error()));
  throw lacked.first;
}

/**
 * `parts`, and for Node's other names something that stops the run when it is used. Only naming it
 * does no harm, since a template may load much that it never uses.
 * @template {object} Parts
 * @param {string} name
 * @param {Parts} parts
 * @returns {Parts}
 */
export function partly(name, parts) {
  return new NotedProxy(parts, {
    get(target, key, receiver) {
      const isLacked = typeof key === "string" && !(key in target) && namesOf(name).includes(key);
      return isLacked ? missing(`${name}.${key}`) : Reflect.get(target, key, receiver);
    },
  });
}

/** @param {string} name @returns {object} */
export function missing(name) {
  return new NotedProxy(function () {}, {
    get: (_, key) => (typeof key === "string" ? missing(`${name}.${key}`) : refuse(name)),
    apply: () => refuse(name),
    construct: () => refuse(name),
  });
}
