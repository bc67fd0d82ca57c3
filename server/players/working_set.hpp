// The memory that a client's next frame of play is likely to need. With thousands of clients, none
// of it is still in the processor's cache by then, and waiting for it one pointer after another
// takes longer than the work. Fetched all at once, it arrives while the socket is read.
#pragma once

#include "engine/fixed_vector.hpp"

#include <cstddef>
#include <cstdint>
#include <vector>

namespace linefall::server {

/// It is only a hint: nothing is ever read through it, so memory that has been freed does no harm.
class WorkingSet {
public:
  void add_bytes(const void* start, std::size_t size) {
    const auto address = reinterpret_cast<std::uintptr_t>(start);
    if (address != 0 && !ranges_.full()) {
      const std::uintptr_t lines = (address % line_bytes + size + line_bytes - 1) / line_bytes;
      ranges_.push_back(address - address % line_bytes + std::min(lines, line_bytes - 1));
    }
  }
  template <typename Object> void add(const Object& object) { add_bytes(&object, sizeof object); }

  /// An empty one is about to get its first element.
  template <typename Element> void add_elements(const std::vector<Element>& elements) {
    add_bytes(elements.data(), std::max<std::size_t>(elements.size(), 1) * sizeof(Element));
  }

  void prefetch() const {
#ifdef __GNUC__
    for (const std::uintptr_t range : ranges_) {
      const std::uintptr_t lines = range % line_bytes;
      for (std::uintptr_t line = 0; line < lines; ++line) {
        // NOLINTNEXTLINE(performance-no-int-to-ptr)
        __builtin_prefetch(reinterpret_cast<const void*>(range + line * line_bytes), 0, 2);
      }
    }
#endif
  }

private:
  static constexpr std::uintptr_t line_bytes = 64;

  // Each is the address of a cache line, with the number of lines in its low bits.
  FixedVector<std::uintptr_t, 39> ranges_;
};

} // namespace linefall::server
