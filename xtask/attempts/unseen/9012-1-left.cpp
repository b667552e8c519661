#include <iostream>
#include <stack>
#include <string>
using namespace std;
int main() {
    int t;
    cin >> t;
    stack<char> st;
    while (t--) {
        string s;
        cin >> s;
        bool ok = true;
        for (char c : s) {
            if (c == '(') st.push(c);
            else if (st.empty()) ok = false;
            else st.pop();
        }
        cout << (ok && st.empty() ? "YES" : "NO") << "\n";
    }
}
