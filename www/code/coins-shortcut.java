// Burning Coins by Tomasz Idziaszek's method: O(n) time and memory.
// Reads a count of cases, then for each n and n coins. Prints the first player's total.

import java.util.Arrays;
import java.util.Scanner;

public class Main {
    // A peak and its two neighbours count as one coin. With no peak left, greedy is perfect.
    static long bestTotal(long[] v) {
        long sum = Arrays.stream(v).sum();
        // @begin
        long[] row = new long[v.length];
        int n = 0;
        for (long z : v) {
            while (n > 1 && row[n - 2] <= row[n - 1] && row[n - 1] >= z) {
                z = row[n - 2] - row[n - 1] + z; // @fuse
                n -= 2;
            }
            row[n++] = z;
        }
        int s = 0, e = n - 1; // @valley
        long lead = 0;
        for (int sign = 1; s <= e; sign = -sign) {
            if (row[s] >= row[e]) lead += sign * row[s++]; // @left
            else lead += sign * row[e--]; // @right
        }
        return (sum + lead) / 2; // @total
        // @end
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
