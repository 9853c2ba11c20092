// Burning Coins by recursion with a memo: O(n^2) time and memory.
// Reads a count of cases, then for each n and n coins. Prints the first player's total.

import static java.lang.Math.max;
import static java.lang.Math.min;

import java.util.Scanner;

public class Main {
    static long[] v;
    // null means "not known yet", since 0 and -1 are values like any other.
    static Long[][] memo;

    // f(s, e) is the most that the player to move can be sure of from coins s to e.
    // @begin
    static long f(int s, int e) {
        if (e - s < 2) return max(v[s], v[e]); // @base
        if (memo[s][e] != null) return memo[s][e]; // @hit
        long left = v[s] + min(f(s + 2, e), f(s + 1, e - 1)); // @call
        long right = v[e] + min(f(s + 1, e - 1), f(s, e - 2));
        memo[s][e] = max(left, right); // @best
        return memo[s][e];
    }
    // @end

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int cases = in.nextInt(); cases > 0; cases--) {
            int n = in.nextInt();
            v = new long[n];
            for (int i = 0; i < n; i++) v[i] = in.nextLong();
            memo = new Long[n][n];
            System.out.println(n > 0 ? f(0, n - 1) : 0);
        }
    }
}
