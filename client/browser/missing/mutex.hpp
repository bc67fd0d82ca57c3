// The C++ library for WebAssembly has no threads, and so no mutex. Protobuf wants one all the same,
// so the build puts this before each source.
#pragma once

#include <mutex>

namespace std { // NOLINT(bugprone-std-namespace-modification)

struct mutex { // NOLINT(readability-identifier-naming)
  void lock() {}
  void unlock() {}
};

} // namespace std
