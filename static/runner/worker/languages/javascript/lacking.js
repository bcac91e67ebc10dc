// What we lack of Node must never give a wrong value in silence.
import { Fault } from "../../language.js";
import { NotedProxy } from "./values.js";

/** @type {{ first?: Fault }} The code may catch the fault, so it is also kept here. */
export const lacked = {};

/** @param {string} what @returns {never} */
export function refuse(what) {
  lacked.first ??= new Fault("unsupported", what);
  throw lacked.first;
}

/**
 * `parts`, and for every other name something that stops the run when it is used. Only naming it
 * does no harm, since a template may load much that it never uses.
 * @template {object} Parts
 * @param {string} name
 * @param {Parts} parts
 * @returns {Parts}
 */
export function partly(name, parts) {
  return new NotedProxy(parts, {
    get(target, key) {
      const isAsked = typeof key === "string" && key !== "then" && !(key in target);
      return isAsked ? missing(`${name}.${key}`) : Reflect.get(target, key);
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
