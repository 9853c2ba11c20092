# Burning Coins by recursion with a memo: O(n^2) time and memory.
# Reads a count of cases, then for each n and n coins. Prints the first player's total.

import sys


def best_total(v):
    """f(s, e) is the most that the player to move can be sure of from coins s to e."""
    # None means "not known yet", since 0 and -1 are values like any other.
    memo = [[None] * len(v) for _ in v]

    # @begin
    def f(s, e):
        if e - s < 2:
            return max(v[s], v[e])  # @base
        if memo[s][e] is not None:
            return memo[s][e]  # @hit
        left = v[s] + min(f(s + 2, e), f(s + 1, e - 1))  # @call
        right = v[e] + min(f(s + 1, e - 1), f(s, e - 2))
        memo[s][e] = max(left, right)  # @best
        return memo[s][e]
    # @end

    return f(0, len(v) - 1)


def main():
    sys.setrecursionlimit(10_000)
    numbers = map(int, sys.stdin.read().split())
    for _ in range(next(numbers)):
        n = next(numbers)
        v = [next(numbers) for _ in range(n)]
        print(best_total(v) if v else 0)


if __name__ == "__main__":
    main()
