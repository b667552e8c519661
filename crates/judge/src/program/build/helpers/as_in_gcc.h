// Gives libc++, which Apple's clang uses, the private names of GCC's library that learners use.
#include <algorithm>
#include <numeric>

#ifdef _LIBCPP_VERSION
namespace std {
// libc++ has a `__gcd` of its own, which refuses signed numbers.
template <class T>
T gcd_as_in_gcc(T a, T b) {
    return b ? gcd_as_in_gcc<T>(b, a % b) : a;
}
template <class T>
constexpr T __lg(T number) {
    return 63 - __builtin_clzll(number);
}
}  // namespace std
#define __gcd gcd_as_in_gcc
#endif
