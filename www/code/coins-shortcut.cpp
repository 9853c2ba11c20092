// Burning Coins by Tomasz Idziaszek's method: O(n) time and memory.
// Reads a count of cases, then for each n and n coins. Prints the first player's total.

#include <cstdint>
#include <iostream>
#include <numeric>
#include <vector>

using namespace std;

// A peak and its two neighbours count as one coin. With no peak left, greedy is perfect.
int64_t best_total(const vector<int64_t>& v) {
    int64_t sum = accumulate(v.begin(), v.end(), int64_t{0});
    // @begin
    vector<int64_t> row(v.size());
    int n = 0;
    for (int64_t z : v) {
        while (n > 1 && row[n - 2] <= row[n - 1] && row[n - 1] >= z) {
            z = row[n - 2] - row[n - 1] + z; // @fuse
            n -= 2;
        }
        row[n++] = z;
    }
    int s = 0, e = n - 1; // @valley
    int64_t lead = 0;
    for (int sign = 1; s <= e; sign = -sign) {
        if (row[s] >= row[e]) lead += sign * row[s++]; // @left
        else lead += sign * row[e--]; // @right
    }
    return (sum + lead) / 2; // @total
    // @end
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
