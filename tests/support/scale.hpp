// How much work a test takes on. In a debug or sanitizer build code runs some thirty times slower.
#pragma once

namespace linefall::test {

constexpr int scaled([[maybe_unused]] int usual, [[maybe_unused]] int unoptimised) {
#ifdef LINEFALL_OPTIMISED
  return usual;
#else
  return unoptimised;
#endif
}

} // namespace linefall::test
