// Burning Coins by interval DP, shortest runs first: O(n^2) time and memory.
// Reads a count of cases, then for each n and n coins. Prints the first player's total.

import static java.lang.Math.max;
import static java.lang.Math.min;

import java.util.Scanner;

public class Main {
    // f[s][e] is the most that the player to move can be sure of from coins s to e.
    static long bestTotal(long[] v) {
        int n = v.length;
        long[][] f = new long[n][n];
        // @begin
        for (int len = 1; len <= n; len++) {
            for (int s = 0, e = len - 1; e < n; s++, e++) {
                if (len <= 2) {
                    f[s][e] = max(v[s], v[e]); // @base
                    continue;
                }
                long mid = f[s + 1][e - 1];
                long left = v[s] + min(mid, f[s + 2][e]);
                long right = v[e] + min(f[s][e - 2], mid);
                f[s][e] = max(left, right); // @best
            }
        }
        // @end
        return f[0][n - 1];
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int cases = in.nextInt(); cases > 0; cases--) {
            int n = in.nextInt();
            long[] v = new long[n];
            for (int i = 0; i < n; i++) v[i] = in.nextLong();
            System.out.println(n > 0 ? bestTotal(v) : 0);
        }
    }
}
