// Only answers go to the file. What your code prints goes to the screen.
const writeAnswer = process.stdout.write.bind(process.stdout);
process.stdout.write = process.stderr.write.bind(process.stderr);
// LeetCode has lodash. If your code uses it, run `npm install lodash` here first.
Object.defineProperty(globalThis, "_", { get: () => require("lodash") });

// YOUR CODE HERE

;{
    const method = typeof winningPlayer === "function" ? winningPlayer : losingPlayer;
    for (let x = 1; x <= 100; x++) {
        for (let y = 1; y <= 100; y++) {
            let answer;
            try {
                answer = method(x, y);
                // Quotes show a space, or an empty string.
                if (answer !== "Alice" && answer !== "Bob") answer = JSON.stringify(answer);
            } catch (error) {
                answer = `! ${error}`;
            }
            writeAnswer(String(answer).slice(0, 44).replace(/[\r\n]/g, " ") + "\n");
        }
    }
}
