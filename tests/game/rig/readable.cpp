#include "rig/readable.hpp"

#include "rig/printing.hpp"

#include <gtest/gtest.h>

namespace linefall::test {

using game::Point;
using game::Rect;

void expect_apart_and_inside(const std::vector<Part>& parts, Point size) {
  for (auto part = parts.begin(); part != parts.end(); ++part) {
    EXPECT_TRUE((Rect{0, 0, size.x, size.y}.contains(part->rect)))
        << part->name << " is " << part->rect << " in " << size;
    for (auto other = parts.begin(); other != part; ++other) {
      if (part->rect.overlaps(other->rect)) {
        ADD_FAILURE() << part->name << " overlaps " << other->name << " in " << size;
      }
    }
  }
}

void expect_readable(GameHarness& harness, std::string_view typed) {
  SCOPED_TRACE(harness.screen());
  for (const Point size : window_sizes) {
    harness.size = size;
    harness.frame();
    std::vector<Part> parts;
    for (const game::Label& label : harness.labels()) {
      parts.push_back({label.text, label.box});
      const bool theirs = label.text.find(typed.substr(0, 2)) != std::string::npos;
      EXPECT_TRUE(theirs || !label.shortened) << label.text << " in " << size;
    }
    EXPECT_GE(parts.size(), 3U);
    EXPECT_FALSE(harness.app().canvas().atlas().full()) << size;
    expect_apart_and_inside(parts, size);
  }
  harness.size = {1280, 720};
  harness.frame();
}

} // namespace linefall::test
