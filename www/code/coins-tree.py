# Burning Coins by plain recursion: O(2^n) time, so only for short rows.
# Reads a count of cases, then for each n and n coins. Prints the first player's total.

import sys


def best_total(v):
    """f(s, e) is the most that the player to move can be sure of from coins s to e."""

    # @begin
    def f(s, e):  # @call
        if e - s < 2:
            return max(v[s], v[e])  # @base
        left = v[s] + min(f(s + 2, e), f(s + 1, e - 1))  # @left
        right = v[e] + min(f(s + 1, e - 1), f(s, e - 2))  # @right
        return max(left, right)  # @best
    # @end

    return f(0, len(v) - 1)


def main():
    numbers = map(int, sys.stdin.read().split())
    for _ in range(next(numbers)):
        n = next(numbers)
        v = [next(numbers) for _ in range(n)]
        print(best_total(v) if v else 0)


if __name__ == "__main__":
    main()
