// Burning Coins by Tomasz Idziaszek's method: O(n) time and memory.
// Reads a count of cases, then for each n and n coins. Prints the first player's total.

const { readFileSync } = require("node:fs");

// A peak and its two neighbours count as one coin. With no peak left, greedy is perfect.
function bestTotal(v) {
  const sum = v.reduce((total, coin) => total + coin, 0n);
  // @begin
  const row = [];
  for (let z of v) {
    while (row.length > 1 && row.at(-2) <= row.at(-1) && row.at(-1) >= z) {
      const [x, y] = row.splice(-2);
      z = x - y + z; // @fuse
    }
    row.push(z);
  }
  let [s, e] = [0, row.length - 1]; // @valley
  let lead = 0n;
  for (let sign = 1n; s <= e; sign = -sign) {
    if (row[s] >= row[e]) lead += sign * row[s++]; // @left
    else lead += sign * row[e--]; // @right
  }
  return (sum + lead) / 2n; // @total
  // @end
}

const words = readFileSync(0, "utf8").trim().split(/\s+/).values();
const next = () => words.next().value;
for (let cases = Number(next()); cases > 0; cases--) {
  const n = Number(next());
  // This method takes rows so long that their sums pass 2^53, where numbers round.
  const v = Array.from({ length: n }, () => BigInt(next()));
  console.log(String(bestTotal(v)));
}
