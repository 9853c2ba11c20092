# Burning Coins by interval DP, shortest runs first: O(n^2) time and memory.
# Reads a count of cases, then for each n and n coins. Prints the first player's total.

import sys


def best_total(v):
    """f[s][e] is the most that the player to move can be sure of from coins s to e."""
    n = len(v)
    f = [[0] * n for _ in v]
    # @begin
    for length in range(1, n + 1):
        for s in range(n - length + 1):
            e = s + length - 1
            if length <= 2:
                f[s][e] = max(v[s], v[e])  # @base
                continue
            mid = f[s + 1][e - 1]
            left = v[s] + min(mid, f[s + 2][e])
            right = v[e] + min(f[s][e - 2], mid)
            f[s][e] = max(left, right)  # @best
    # @end
    return f[0][n - 1]


def main():
    numbers = map(int, sys.stdin.read().split())
    for _ in range(next(numbers)):
        n = next(numbers)
        v = [next(numbers) for _ in range(n)]
        print(best_total(v) if v else 0)


if __name__ == "__main__":
    main()
