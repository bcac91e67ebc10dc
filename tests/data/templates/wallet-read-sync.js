const fs = require("fs");
const util = require("util");
const buffer = Buffer.alloc(1 << 20);
const size = fs.readSync(0, buffer, 0, buffer.length, null);
let at = 0;
function nextInt() {
  while (at < size && buffer[at] < 48) at++;
  let value = 0;
  while (at < size && buffer[at] >= 48) value = value * 10 + buffer[at++] - 48;
  return value;
}
const out = [];
for (let t = nextInt(); t--; ) out.push((nextInt() + nextInt()) % 2 ? "Alice" : "Bob");
fs.writeFileSync(1, out.join("\n") + "\n");
