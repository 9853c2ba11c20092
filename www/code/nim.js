// Nim by Charles Bouton's rule: leave piles whose XOR is 0. O(n) time.
// Reads a count of cases, then for each n and n piles. Prints who wins: first or second.
// The winning move goes to standard error, which a judge does not read.

const { readFileSync } = require("node:fs");

// The piles are BigInts, because ^ on numbers keeps only 32 bits.
// @begin
function winningMove(piles) {
  let nimSum = 0n;
  for (const pile of piles) // @split
    nimSum ^= pile; // @pair
  if (nimSum === 0n) // @verdict
    return null; // @lost
  for (const [i, pile] of piles.entries()) {
    const keep = pile ^ nimSum; // @keep
    if (keep < pile) // @pick
      return [i, pile - keep]; // @take
  }
}
// @end

const words = readFileSync(0, "utf8").trim().split(/\s+/).values();
const next = () => words.next().value;
for (let cases = Number(next()); cases > 0; cases--) {
  const n = Number(next());
  const move = winningMove(Array.from({ length: n }, () => BigInt(next())));
  console.log(move ? "first" : "second");
  if (move) console.error(`take ${move[1]} from pile ${move[0]}`);
}
