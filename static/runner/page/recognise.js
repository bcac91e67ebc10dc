// Tells a program's language from its code alone.

// The comments and strings of all of them. Python's // is cut off too, which hides no sign.
const NOT_CODE = new RegExp(
  [
    /(^[ \t]*#[ \t]*include[ \t]*[<"].*?[>"])/,
    /"""[^]*?"""|'''[^]*?'''|`[^`]*`|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/,
    /\/\*[^]*?\*\/|\/\/.*|#.*/,
  ]
    .map((part) => part.source)
    .join("|"),
  "gm",
);

/** The first that fits counts, so each sign need only tell a language from those below it. @type {[string[], RegExp][]} */
const SIGNS = [
  [
    ["cpp"],
    /^\s*#\s*include\s*<(\w+|bits\/.*)>|\busing namespace\b|^\s*public\s*:|\{\s*public\s*:/m,
  ],
  [["Rust"], /^\s*(impl Solution|use std::|(pub )?fn\s+\w+\s*[(<].*\{)/m],
  [["PHP"], /<\?php|\bfunction\s+\w+\(\$\w/],
  [["C#"], /^\s*using System|\bConsole\.(Write|Read)|\bpublic string [A-Z]\w*\(int/m],
  [["Java"], /^\s*import java|\bSystem\.(out|in)\b|\bpublic\s+(static\s+)?(class|void|String)\b/m],
  [["cpp"], /\bstd::|\bc(in\s*>>|out\s*<<)|\btemplate\s*<|\bstring\s+\w+\s*\(int|\bconstexpr\b/],
  [
    ["cpp"],
    /\b(int|long)\s*&\s*\w+\s*[,)]|\bauto\s+\w+\s*=|\b(class|struct) Solution[^]*\(int [^]*\};/,
  ],
  [["c"], /^char\s*\*\s*\w+Player\s*\(|=\s*[cm]alloc\s*\(|<stdbool\.h>|\b_Bool\b/m],
  [["c", "cpp"], /^\s*#\s*include|\bchar\s*\*\s*\w+\s*\(|^(int|signed)\s+main\s*\(/m],
  [["Java"], /\bclass Solution\s*\{\s*String\s+\w+\(int/],
  [["Kotlin"], /^\s*(private )?fun\s+\w+\s*\(/m],
  [["Scala"], /^\s*object\s+\w+\s*(\{|extends)/m],
  [["Go"], /^\s*package main|^func\s+\w+\(/m],
  [["Swift"], /^\s*(import Foundation|func\s+\w+\(_)|\breadLine\(\)!/m],
  [["Ruby"], /^\s*end\s*$[^]*^\s*end\s*$|\bgets\.|^def\s+\w+(\(.*\))?\s*$[^]*^end\b/m],
  [["Pascal"], /^\s*end\.\s*$/im],
  [["Haskell"], /^main\s*(::|=\s*(do|interact))/m],
  [
    ["py"],
    /^\s*(def\s+\w+\s*\(|class\s+\w+(\(.*\))?:|for\s+[\w, ]+\s+in\s|from\s+[\w.]+\s+import\s)/m,
  ],
  [["TypeScript"], /\(\s*\w+\s*:\s*(number|string)\b|\b(const|let)\s+\w+\s*:\s*(number|string)\b/],
  [["js"], /^\s*(const|let|var)\s+[\w$[{]|\bfunction\b[\s\w]*\(|=>|\bconsole\.log\b|\brequire\(/m],
  [["py"], /\b(int|map)\(.*input\(\)|^import\s+\w+(\s*,\s*\w+)*\s*$|\bopen\(0\)/m],
];

/**
 * The languages that the code may be in, the likeliest first: extensions for those that we run,
 * and a name for any other. None if we cannot tell.
 * @param {string} code
 */
export function recognise(code) {
  const lines = code.replace(NOT_CODE, "$1").split("\n");
  const bare = lines.filter((line) => line.trim()).join("\n"); // Empty lines make the signs slow.
  return SIGNS.find(([, sign]) => sign.test(bare))?.[0] ?? [];
}
