// Undoes what a run did to JavaScript's own objects, so that the next one starts clean.
/* global language */
/* exported rememberBuiltIns */

/** Returns the function that puts them back as they are now. */
function rememberBuiltIns() {
  // The code may replace these too.
  const { ownKeys, getOwnPropertyDescriptor, defineProperty, deleteProperty } = Reflect;
  const { keys, is, isExtensible } = Object;

  const classes = [
    Object,
    Function,
    Array,
    String,
    Number,
    Boolean,
    BigInt,
    Map,
    Set,
    RegExp,
    Promise,
    Date,
    Error,
  ];
  const holders = [Math, JSON, ...classes, ...classes.map((each) => each.prototype)];
  const saved = holders.map((holder) => {
    const names = ownKeys(holder);
    return { holder, names, properties: Object.getOwnPropertyDescriptors(holder) };
  });
  for (const { properties } of saved) Object.setPrototypeOf(properties, null);
  const globals = Object.assign(Object.create(null), self);
  const shared = { Math, JSON, parseInt, parseFloat, isNaN };
  for (const each of classes) shared[each.name] = each;

  function putBack({ holder, names, properties }) {
    let isClean = isExtensible(holder);
    const now = ownKeys(holder);
    for (let at = 0; at < now.length; at++) {
      if (!properties[now[at]]) isClean = deleteProperty(holder, now[at]) && isClean;
    }
    for (let at = 0; at < names.length; at++) {
      const was = properties[names[at]],
        found = getOwnPropertyDescriptor(holder, names[at]);
      if (!found || !is(found.value, was.value))
        isClean = defineProperty(holder, names[at], was) && isClean;
    }
    return isClean;
  }

  return () => {
    for (let at = 0; at < saved.length; at++) {
      // What is frozen cannot be put back. The page then starts a new worker.
      if (!putBack(saved[at])) language.isSpoilt = true;
    }
    for (const name in shared) self[name] = shared[name];
    // A variable that was never declared is global.
    for (const name of keys(self)) if (!(name in globals)) delete self[name];
  };
}
