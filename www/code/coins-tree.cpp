// Burning Coins by plain recursion: O(2^n) time, so only for short rows.
// Reads a count of cases, then for each n and n coins. Prints the first player's total.

#include <algorithm>
#include <cstdint>
#include <iostream>
#include <vector>

using namespace std;

vector<int64_t> v;

// f(s, e) is the most that the player to move can be sure of from coins s to e.
// @begin
int64_t f(int s, int e) { // @call
    if (e - s < 2) return max(v[s], v[e]); // @base
    auto left = v[s] + min(f(s + 2, e), f(s + 1, e - 1)); // @left
    auto right = v[e] + min(f(s + 1, e - 1), f(s, e - 2)); // @right
    return max(left, right); // @best
}
// @end

int main() {
    ios::sync_with_stdio(false);
    int cases;
    cin >> cases;
    while (cases-- > 0) {
        int n;
        cin >> n;
        v.resize(n);
        for (auto& coin : v) cin >> coin;
        cout << (n > 0 ? f(0, n - 1) : 0) << '\n';
    }
}
