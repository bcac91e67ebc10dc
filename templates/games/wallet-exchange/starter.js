const lines = require("fs").readFileSync(0, "utf8").trim().split("\n");
for (const line of lines.slice(1)) {
    const [a, b] = line.split(" ").map(Number);
    // Work out who wins, and print "Alice" or "Bob".
    console.log("Alice");
}
