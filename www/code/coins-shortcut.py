# Burning Coins by Tomasz Idziaszek's method: O(n) time and memory.
# Reads a count of cases, then for each n and n coins. Prints the first player's total.

import sys


def best_total(v):
    """A peak and its two neighbours count as one coin. With no peak left, greedy is perfect."""
    # @begin
    row = []
    for z in v:
        while len(row) > 1 and row[-2] <= row[-1] >= z:
            y, x = row.pop(), row.pop()
            z = x - y + z  # @fuse
        row.append(z)
    s, e = 0, len(row) - 1  # @valley
    lead, sign = 0, 1
    while s <= e:
        if row[s] >= row[e]:
            lead += sign * row[s]  # @left
            s += 1
        else:
            lead += sign * row[e]  # @right
            e -= 1
        sign = -sign
    return (sum(v) + lead) // 2  # @total
    # @end


def main():
    numbers = map(int, sys.stdin.read().split())
    for _ in range(next(numbers)):
        n = next(numbers)
        v = [next(numbers) for _ in range(n)]
        print(best_total(v))


if __name__ == "__main__":
    main()
