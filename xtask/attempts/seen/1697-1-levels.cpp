#include <iostream>
#include <vector>
using namespace std;

int main() {
    int n, k;
    cin >> n >> k;
    vector<bool> seen(100001);
    vector<int> now = {n};
    seen[n] = true;
    int answer = 0;
    while (!seen[k]) {
        vector<int> next;
        for (int x : now) {
            for (int y : {x - 1, x + 1, x * 2}) {
                if (y < 0 || y > 100000 || seen[y]) continue;
                seen[y] = true;
                next.push_back(y);
            }
            answer++;
        }
        now = next;
    }
    cout << answer << "\n";
    return 0;
}
