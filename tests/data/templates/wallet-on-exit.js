class Scanner {
  #words = require("fs").readFileSync(0).toString().split(/\s+/);
  #at = 0;
  next() { return BigInt(this.#words[this.#at++]); }
}
const scanner = new Scanner();
let text = "";
process.on("exit", () => process.stdout.write(text));
for (let t = scanner.next(); t > 0n; t--) text += `${(scanner.next() + scanner.next()) % 2n ? "Alice" : "Bob"}\n`;
module.exports = { Scanner };
