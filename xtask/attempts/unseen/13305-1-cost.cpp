#include <iostream>
using namespace std;
int dist[100000], price[100000];
int main() {
    int n;
    cin >> n;
    for (int i = 0; i < n - 1; i++) cin >> dist[i];
    for (int i = 0; i < n; i++) cin >> price[i];
    long long total = 0;
    int cheapest = price[0];
    for (int i = 0; i < n - 1; i++) {
        if (price[i] < cheapest) cheapest = price[i];
        total += cheapest * dist[i];
    }
    cout << total;
}
