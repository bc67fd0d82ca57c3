// A list of bounded length that lives inside its owner, so that a Game needs no heap.
#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstddef>

namespace linefall {

template <typename T, std::size_t Capacity> class FixedVector {
public:
  static constexpr std::size_t capacity = Capacity;

  constexpr std::size_t size() const { return size_; }
  constexpr bool empty() const { return size_ == 0; }
  constexpr bool full() const { return size_ == Capacity; }

  constexpr T* begin() { return items_.data(); }
  constexpr T* end() { return items_.data() + size_; }
  constexpr const T* begin() const { return items_.data(); }
  constexpr const T* end() const { return items_.data() + size_; }

  constexpr T& operator[](std::size_t index) { return items_[index]; }
  constexpr const T& operator[](std::size_t index) const { return items_[index]; }
  constexpr T& back() { return items_[size_ - 1]; }

  constexpr void push_back(const T& item) {
    assert(!full());
    items_[size_++] = item;
  }

  constexpr void erase(T* item) {
    assert(item >= begin() && item < end());
    std::copy(item + 1, end(), item);
    --size_;
  }

  friend constexpr bool operator==(const FixedVector& a, const FixedVector& b) {
    return std::equal(a.begin(), a.end(), b.begin(), b.end());
  }

private:
  std::array<T, Capacity> items_{};
  std::size_t size_ = 0;
};

} // namespace linefall
