// Nim by Charles Bouton's rule: leave piles whose XOR is 0. O(n) time.
// Reads a count of cases, then for each n and n piles. Prints who wins: first or second.
// The winning move goes to standard error, which a judge does not read.

#include <cstdint>
#include <iostream>
#include <optional>
#include <vector>

using namespace std;

using Piles = vector<uint64_t>;

struct Move {
    size_t pile;
    uint64_t take;
};

// @begin
optional<Move> winning_move(const Piles& piles) {
    uint64_t nim_sum = 0;
    for (uint64_t pile : piles) // @split
        nim_sum ^= pile; // @pair
    if (nim_sum == 0) // @verdict
        return nullopt; // @lost
    for (size_t i = 0;; i++) {
        uint64_t keep = piles[i] ^ nim_sum; // @keep
        if (keep < piles[i]) // @pick
            return Move{i, piles[i] - keep}; // @take
    }
}
// @end

int main() {
    ios::sync_with_stdio(false);
    int cases;
    cin >> cases;
    while (cases-- > 0) {
        int n;
        cin >> n;
        Piles piles(n);
        for (auto& pile : piles) cin >> pile;
        auto best = winning_move(piles);
        cout << (best ? "first" : "second") << '\n';
        if (best) cerr << "take " << best->take << " from pile " << best->pile << '\n';
    }
}
