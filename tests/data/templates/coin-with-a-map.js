/**
 * @param {number} x
 * @param {number} y
 * @return {string}
 */
const memo = new Map()
const wins = (x, y) => {
  const key = `${x},${y}`
  if (!memo.has(key)) memo.set(key, x >= 1 && y >= 4 && !wins(x - 1, y - 4))
  return memo.get(key)
}
const losingPlayer = (x, y) => ({ true: "Alice", false: "Bob" })[wins(x, y)]
