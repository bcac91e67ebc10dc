// The two ways to say that the code has met a part of Node that we do not copy.

// Code often asks for these, and Node does not have them either.
const NOT_IN_NODE = ["then", "toJSON", "__esModule", "isTTY", "browser"];

/** The members that the code has asked a stand-in for in vain. @type {Set<string>} */
export const missed = new Set();

/** @param {string} what @returns {never} */
export function lack(what) {
  throw new Error(`Our runner lacks ${what}`);
}

/** It does not throw, as templates name much that they never use. @param {object} standIn */
export function noteMisses(standIn) {
  const parent = new Proxy(Object.create(Object.getPrototypeOf(standIn)), {
    get(target, key, receiver) {
      if (typeof key === "string" && !(key in target) && !NOT_IN_NODE.includes(key))
        missed.add(key);
      return Reflect.get(target, key, receiver);
    },
  });
  Object.setPrototypeOf(standIn, parent);
}
