// Burning Coins by recursion with a memo: O(n^2) time and memory.
// Reads a count of cases, then for each n and n coins. Prints the first player's total.

#include <algorithm>
#include <cstdint>
#include <iostream>
#include <optional>
#include <vector>

using namespace std;

vector<int64_t> v;
// An empty optional means "not known yet", since 0 and -1 are values like any other.
vector<vector<optional<int64_t>>> memo;

// f(s, e) is the most that the player to move can be sure of from coins s to e.
// @begin
int64_t f(int s, int e) {
    if (e - s < 2) return max(v[s], v[e]); // @base
    if (memo[s][e].has_value()) return *memo[s][e]; // @hit
    auto left = v[s] + min(f(s + 2, e), f(s + 1, e - 1)); // @call
    auto right = v[e] + min(f(s + 1, e - 1), f(s, e - 2));
    memo[s][e] = max(left, right); // @best
    return *memo[s][e];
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
        memo.assign(n, vector<optional<int64_t>>(n));
        cout << (n > 0 ? f(0, n - 1) : 0) << '\n';
    }
}
