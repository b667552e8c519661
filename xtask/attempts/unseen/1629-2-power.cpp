#include <iostream>
using namespace std;
long long a, b, c;
long long power(long long e) {
    if (e == 1) return a;
    long long half = power(e / 2);
    if (e % 2 == 0) return half * half % c;
    return half * half * a % c;
}
int main() {
    cin >> a >> b >> c;
    cout << power(b);
}
