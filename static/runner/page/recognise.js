// Tells a program's language from its text.
/* exported recognise */
"use strict";

/**
 * The languages that the code may be in, the likeliest first: extensions for those that we run,
 * and a name for any other. None if we cannot tell.
 */
const recognise = (() => {
  // The first that fits counts, so each sign need only tell a language from those below it.
  const SIGNS = [
    [["PHP"], /<\?php|\bfunction\s+\w+\(\$/],
    [["C#"], /^\s*using System|\bConsole\.(Write|Read)|\bpublic string [A-Z]\w*\(int/m],
    [["Kotlin"], /\bfun\s+\w+\s*\(/],
    [["Scala"], /^\s*object\s+\w+\s*(\{|extends)/m],
    [
      ["Java"],
      /^\s*import java|\bSystem\.(out|in)\b|\bpublic\s+(static\s+)?(class|void|String)\b|\bString\s+\w+\(int/m,
    ],
    [["Go"], /^\s*package main|^func\s+\w+\(/m],
    [["Swift"], /^\s*(import Foundation|func\s+\w+\(_)|\breadLine\(\)!/m],
    [["Rust"], /\bfn\s+\w+\s*[(<]|^\s*impl Solution/m],
    [
      ["cpp"],
      /^\s*#\s*include\s*<(\w+|bits\/.*)>|\busing namespace\b|\bstd::|\bc(in\s*>>|out\s*<<)|\bpublic\s*:/m,
    ],
    [
      ["cpp"],
      /\btemplate\s*<|\bstring\s+\w+\s*\(int|\b(constexpr|nullptr)\b|\b(int|long)\s*&\s*\w+\s*[,)]|\bauto\s+\w+\s*=/,
    ],
    [["c", "cpp"], /^\s*#\s*include\s*[<"]|\bchar\s*\*\s*\w+\s*\(|\b(int|void)\s+main\s*\(/m],
    [["Dart"], /^import\s*'?dart/m],
    [["Ruby"], /^\s*end\s*$[^]*^\s*end\s*$|\bgets\.|^def\s+\w+(\(.*\))?\s*$[^]*^end\b/m],
    [["Pascal"], /^\s*end\.\s*$/im],
    [["Haskell"], /^main\s*(::|=\s*(do|interact))/m],
    [
      ["py"],
      /^\s*(def\s+\w+\s*\(.*:|class\s+\w+(\(.*\))?:|for\s+[\w, ]+\s+in\s.*:|from\s+[\w.]+\s+import\s)/m,
    ],
    [["TypeScript"], /\w\s*:\s*(number|string)(\[\])?\s*[,)={;]/],
    [
      ["js"],
      /^\s*(const|let|var)\s+[\w$[{]|\bfunction\b[\s\w]*\(|=>|\bconsole\.log\b|\brequire\(/m,
    ],
    [["py"], /\b(int|map)\(.*input\(\)|^import\s+\w+(\s*,\s*\w+)*\s*$|\bopen\(0\)/m],
  ];
  // Comments and strings of all of them, roughly. A line of C that starts with # is neither.
  const NOT_CODE =
    /"""[^]*?"""|'''[^]*?'''|\/\*[^]*?\*\/|(?<!include\s*)"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|(?:^|[;{}])\s*\/\/.*|#(?!\s*include).*/gm;

  return (code) => {
    const bare = code.replace(NOT_CODE, "");
    return SIGNS.find(([, sign]) => sign.test(bare))?.[0] ?? [];
  };
})();
