// Clang reads this before every C++ program: what solutions take from GCC's library, and libc++ lacks.

#include <version>

#ifdef _LIBCPP_VERSION

namespace std {

template <class T> T __gcd(T a, T b) { return b == 0 ? a : __gcd<T>(b, a % b); }

template <class T> T __lg(T n) { return 63 - __builtin_clzll(n); }

} // namespace std

// GCC's sort compares what it holds as it is, and libc++'s as constants. So a member operator< that is
// not const gets a twin. One that is const is preferred to this.
template <class T, class = decltype(static_cast<T *>(nullptr)->operator<(*static_cast<T *>(nullptr)))>
bool operator<(const T &a, const T &b) {
  return const_cast<T &>(a).operator<(const_cast<T &>(b));
}

#endif
