// Burning Coins by plain recursion: O(2^n) time, so only for short rows.
// Reads a count of cases, then for each n and n coins. Prints the first player's total.

import static java.lang.Math.max;
import static java.lang.Math.min;

import java.util.Scanner;

public class Main {
    static long[] v;

    // f(s, e) is the most that the player to move can be sure of from coins s to e.
    // @begin
    static long f(int s, int e) { // @call
        if (e - s < 2) return max(v[s], v[e]); // @base
        long left = v[s] + min(f(s + 2, e), f(s + 1, e - 1)); // @left
        long right = v[e] + min(f(s + 1, e - 1), f(s, e - 2)); // @right
        return max(left, right); // @best
    }
    // @end

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int cases = in.nextInt(); cases > 0; cases--) {
            int n = in.nextInt();
            v = new long[n];
            for (int i = 0; i < n; i++) v[i] = in.nextLong();
            System.out.println(n > 0 ? f(0, n - 1) : 0);
        }
    }
}
