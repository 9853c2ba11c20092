# Nim by Charles Bouton's rule: leave piles whose XOR is 0. O(n) time.
# Reads a count of cases, then for each n and n piles. Prints who wins: first or second.
# The winning move goes to standard error, which a judge does not read.

import sys


# @begin
def winning_move(piles):
    nim_sum = 0
    for pile in piles:  # @split
        nim_sum ^= pile  # @pair
    if nim_sum == 0:  # @verdict
        return None  # @lost
    for i, pile in enumerate(piles):
        keep = pile ^ nim_sum  # @keep
        if keep < pile:  # @pick
            return i, pile - keep  # @take
# @end


def main():
    numbers = map(int, sys.stdin.read().split())
    for _ in range(next(numbers)):
        n = next(numbers)
        move = winning_move([next(numbers) for _ in range(n)])
        print("first" if move else "second")
        if move:
            print(f"take {move[1]} from pile {move[0]}", file=sys.stderr)


if __name__ == "__main__":
    main()
