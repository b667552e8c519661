#include <iostream>
#include <queue>
using namespace std;
int main() {
    int n;
    cin >> n;
    priority_queue<int> heap;
    while (n--) {
        int x;
        cin >> x;
        if (x > 0) heap.push(-x);
        else if (heap.empty()) cout << 0 << endl;
        else {
            cout << heap.top() << endl;
            heap.pop();
        }
    }
}
