// Burning Coins by recursion with a memo: O(n^2) time and memory.
// Reads a count of cases, then for each n and n coins. Prints the first player's total.

const { readFileSync } = require("node:fs");

const { max, min } = Math;

function bestTotal(v) {
  // undefined means "not known yet", since 0 and -1 are values like any other.
  const memo = v.map(() => new Array(v.length));

  // f(s, e) is the most that the player to move can be sure of from coins s to e.
  // @begin
  function f(s, e) {
    if (e - s < 2) return max(v[s], v[e]); // @base
    if (memo[s][e] !== undefined) return memo[s][e]; // @hit
    const left = v[s] + min(f(s + 2, e), f(s + 1, e - 1)); // @call
    const right = v[e] + min(f(s + 1, e - 1), f(s, e - 2));
    memo[s][e] = max(left, right); // @best
    return memo[s][e];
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
