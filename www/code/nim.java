// Nim by Charles Bouton's rule: leave piles whose XOR is 0. O(n) time.
// Reads a count of cases, then for each n and n piles. Prints who wins: first or second.
// The winning move goes to standard error, which a judge does not read.

import java.util.Scanner;

public class Main {
    record Move(int pile, long take) {}

    // A pile may need all 64 bits, so each long is read as unsigned.
    // @begin
    static Move winningMove(long[] piles) {
        long nimSum = 0;
        for (long pile : piles) // @split
            nimSum ^= pile; // @pair
        if (nimSum == 0) // @verdict
            return null; // @lost
        for (int i = 0; ; i++) {
            long keep = piles[i] ^ nimSum; // @keep
            if (Long.compareUnsigned(keep, piles[i]) < 0) // @pick
                return new Move(i, piles[i] - keep); // @take
        }
    }
    // @end

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int cases = in.nextInt(); cases > 0; cases--) {
            int n = in.nextInt();
            long[] piles = new long[n];
            for (int i = 0; i < n; i++) piles[i] = Long.parseUnsignedLong(in.next());
            Move move = winningMove(piles);
            System.out.println(move != null ? "first" : "second");
            if (move != null) {
                String take = Long.toUnsignedString(move.take());
                System.err.println("take " + take + " from pile " + move.pile());
            }
        }
    }
}
