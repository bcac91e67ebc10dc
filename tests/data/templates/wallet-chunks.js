#!/usr/bin/env node
"use strict"
const chunks = []
Array.prototype.sum = function () { return this.reduce((a, b) => a + b, 0) }
process.stdin.on("data", (chunk) => chunks.push(chunk))
process.stdin.on("end", () => {
  const [, ...rows] = chunks.join("").trim().split(/\r?\n/)
  outer: for (const row of rows.filter((each) => { const ok = each.length; return ok })) {
    switch (row.split(" ").map(Number).sum() % 2) {
      case 1: console.log("Alice"); continue outer
      default: console.log("Bob")
    }
  }
})
