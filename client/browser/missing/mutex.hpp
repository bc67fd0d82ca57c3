// The C++ library for WebAssembly has no threads, and so no mutex. Protobuf wants one all the same,
// so the build puts this before each source.
#pragma once

#include <mutex>

namespace std {

struct mutex { // NOLINT(readability-identifier-naming, bugprone-std-namespace-modification)
  void lock() {}
  void unlock() {}
};

} // namespace std
