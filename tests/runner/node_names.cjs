// Prints the names that this Node has. Node 6 must be able to run it too.
const names = (holder) => {
  const found = [];
  for (; holder && holder !== Object.prototype; holder = Object.getPrototypeOf(holder)) {
    found.push(...Object.getOwnPropertyNames(holder).filter((name) => /^[A-Za-z]\w*$/.test(name)));
  }
  return Array.from(new Set(found)).sort();
};
const holders = {
  global,
  console,
  process,
  Buffer,
  bytes: Buffer.prototype,
  stdin: process.stdin,
  stdout: process.stdout,
  lines: require("readline").Interface.prototype,
  "fs.promises": require("fs").promises,
};
for (const name of ["fs", "readline", "os", "util", "buffer", "assert"]) {
  holders[name] = require(name);
}
const classes = [Object, Array, String, Number, Set, Map, Promise, Int32Array, RegExp];
const builtIn = [Math, JSON, ...classes, ...classes.map((each) => each.prototype)];
const found = { modules: require("module").builtinModules || [] };
found.members = Array.from(new Set([].concat(...builtIn.map(names)))).sort();
for (const name of Object.keys(holders)) found[name] = names(holders[name]);
try {
  found.prefix = Object.keys(require("node:os"));
} catch (error) {
  found.prefix = error ? [] : null;
}
console.log(JSON.stringify(found));
