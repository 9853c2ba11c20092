// Burning Coins by plain recursion: O(2^n) time, so only for short rows.
// Reads a count of cases, then for each n and n coins. Prints the first player's total.

const { readFileSync } = require("node:fs");

const { max, min } = Math;

function bestTotal(v) {
  // f(s, e) is the most that the player to move can be sure of from coins s to e.
  // @begin
  function f(s, e) { // @call
    if (e - s < 2) return max(v[s], v[e]); // @base
    const left = v[s] + min(f(s + 2, e), f(s + 1, e - 1)); // @left
    const right = v[e] + min(f(s + 1, e - 1), f(s, e - 2)); // @right
    return max(left, right); // @best
  }
  // @end
  return f(0, v.length - 1);
}

const words = readFileSync(0, "utf8").trim().split(/\s+/).values();
const next = () => words.next().value;
for (let cases = Number(next()); cases > 0; cases--) {
  const n = Number(next());
  // A number is a 64-bit float, so sums are exact up to 2^53.
  const v = Array.from({ length: n }, () => Number(next()));
  console.log(n > 0 ? bestTotal(v) : 0);
}
