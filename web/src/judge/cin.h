// Stands before a program that uses cin. Here libc++ reads an integer thirty times as slowly as scanf
// does, which alone would use up the time on the largest pattern.

#include <cstdio>
#include <iostream>
#include <limits>

// A reserved name, since the arduino's solutions have things called kraj.
namespace __kraj {

struct PlainIntegers : std::num_get<char> {
  using Stream = std::ios_base;

  template <class T>
  iter_type read(iter_type at, iter_type end, Stream &stream, Stream::iostate &state, T &value) const {
    if ((stream.flags() & Stream::basefield) != Stream::dec) return num_get::do_get(at, end, stream, state, value);
    const auto peek = [&] { return at == end ? '\0' : *at; };
    char letter = peek();
    const int sign = letter == '-' ? -1 : 1;
    if (letter == '-' || letter == '+') ++at, letter = peek();
    bool has_digits = false, overflows = false;
    for (value = 0; letter >= '0' && letter <= '9'; ++at, letter = peek()) {
      has_digits = true;
      overflows |= __builtin_mul_overflow(value, 10, &value);
      overflows |= __builtin_add_overflow(value, sign * (letter - '0'), &value);
    }
    if (overflows) value = sign < 0 ? std::numeric_limits<T>::min() : std::numeric_limits<T>::max();
    if (overflows || !has_digits) state |= Stream::failbit;
    if (!letter && at == end) state |= Stream::eofbit;
    return at;
  }

  // An int is read as a long.
  iter_type do_get(iter_type at, iter_type end, Stream &stream, Stream::iostate &state, long &value) const override {
    return read(at, end, stream, state, value);
  }

  iter_type do_get(iter_type at, iter_type end, Stream &stream, Stream::iostate &state, long long &value) const override {
    return read(at, end, stream, state, value);
  }
};

static const std::locale before = std::cin.imbue(std::locale(std::cin.getloc(), new PlainIntegers));

// As with GCC, a cin that is out of step with stdio has a buffer of its own.
#ifdef KRAJ_UNSYNCED
static struct Buffer : std::streambuf {
  char letters[1 << 14];

  Buffer() { std::cin.rdbuf(this); }

  int_type underflow() override {
    const std::size_t count = std::fread(letters, 1, sizeof letters, stdin);
    setg(letters, letters, letters + count);
    return count ? traits_type::to_int_type(*letters) : traits_type::eof();
  }
} buffer;
#endif

} // namespace __kraj
