// Burning Coins by interval DP, shortest runs first: O(n^2) time and memory.
// Reads a count of cases, then for each n and n coins. Prints the first player's total.

#include <algorithm>
#include <cstdint>
#include <iostream>
#include <vector>

using namespace std;

// f[s][e] is the most that the player to move can be sure of from coins s to e.
int64_t best_total(const vector<int64_t>& v) {
    int n = v.size();
    vector<vector<int64_t>> f(n, vector<int64_t>(n));
    // @begin
    for (int len = 1; len <= n; len++) {
        for (int s = 0, e = len - 1; e < n; s++, e++) {
            if (len <= 2) {
                f[s][e] = max(v[s], v[e]); // @base
                continue;
            }
            int64_t mid = f[s + 1][e - 1];
            int64_t left = v[s] + min(mid, f[s + 2][e]);
            int64_t right = v[e] + min(f[s][e - 2], mid);
            f[s][e] = max(left, right); // @best
        }
    }
    // @end
    return f[0][n - 1];
}

int main() {
    ios::sync_with_stdio(false);
    int cases;
    cin >> cases;
    while (cases-- > 0) {
        int n;
        cin >> n;
        vector<int64_t> v(n);
        for (auto& coin : v) cin >> coin;
        cout << (n > 0 ? best_total(v) : 0) << '\n';
    }
}
