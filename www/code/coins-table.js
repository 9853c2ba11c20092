// Burning Coins by interval DP, shortest runs first: O(n^2) time and memory.
// Reads a count of cases, then for each n and n coins. Prints the first player's total.

const { readFileSync } = require("node:fs");

const { max, min } = Math;

// f[s][e] is the most that the player to move can be sure of from coins s to e.
function bestTotal(v) {
  const n = v.length;
  const f = v.map(() => new Float64Array(n));
  // @begin
  for (let len = 1; len <= n; len++) {
    for (let s = 0, e = len - 1; e < n; s++, e++) {
      if (len <= 2) {
        f[s][e] = max(v[s], v[e]); // @base
        continue;
      }
      const mid = f[s + 1][e - 1];
      const left = v[s] + min(mid, f[s + 2][e]);
      const right = v[e] + min(f[s][e - 2], mid);
      f[s][e] = max(left, right); // @best
    }
  }
  // @end
  return f[0][n - 1];
}

const words = readFileSync(0, "utf8").trim().split(/\s+/).values();
const next = () => words.next().value;
for (let cases = Number(next()); cases > 0; cases--) {
  const n = Number(next());
  // A number is a 64-bit float, so sums are exact up to 2^53.
  const v = Array.from({ length: n }, () => Number(next()));
  console.log(n > 0 ? bestTotal(v) : 0);
}
