// Stands before every C and C++ program, whose sizes `src/judge/adapt/wide_size.rs` widens with these.

typedef unsigned long long __kraj_size_t;

// On the judge, printf takes an integer from another register than the one that a double is passed in.
typedef float __kraj_float;
typedef double __kraj_double;
typedef long double __kraj_long_double;
#define __kraj_integer(...) \
  _Generic((__VA_ARGS__), __kraj_float: -7777777, __kraj_double: -7777777, __kraj_long_double: -7777777, \
           default: (__VA_ARGS__))

#ifdef __cplusplus

// No real size has the highest bit, so one that has it is npos, or has gone below zero.
constexpr __kraj_size_t __kraj_size(unsigned long size) { return (long long)(long)size; }

// The program's own size() or find() may give anything.
template <class T> constexpr T __kraj_size(T other) { return other; }

// On the judge, a long of the library's and one of the program's are of one type. Here they are not.
template <class A, class B> struct __kraj_mixed {};
template <> struct __kraj_mixed<long, long long> { using type = long long; };
template <> struct __kraj_mixed<long long, long> { using type = long long; };
template <> struct __kraj_mixed<unsigned long, __kraj_size_t> { using type = __kraj_size_t; };
template <> struct __kraj_mixed<__kraj_size_t, unsigned long> { using type = __kraj_size_t; };

namespace std {

template <class A, class B, class Wide = typename __kraj_mixed<A, B>::type>
constexpr Wide min(A a, B b) { return b < a ? b : a; }

template <class A, class B, class Wide = typename __kraj_mixed<A, B>::type>
constexpr Wide max(A a, B b) { return a < b ? b : a; }

} // namespace std

#else

#define __kraj_size(size) ((size) * 1ULL)

#endif
