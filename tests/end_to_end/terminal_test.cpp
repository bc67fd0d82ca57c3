#include "program/terminal.hpp"

#include <gtest/gtest.h>

namespace linefall::test {
namespace {

template <typename Work> std::string printed_by(const Work& work) {
  testing::internal::CaptureStdout();
  work();
  return testing::internal::GetCapturedStdout();
}

TEST(FullScreen, RewritesOnlyTheLinesThatChangeAndGivesTheTerminalBack) {
  FullScreen screen;
  EXPECT_EQ(printed_by([&] {
              screen.show({"a", "b", "c"});
            }),
            "\x1b[?1049h\x1b[?25l\x1b[2J"
            "\x1b[1;1H\x1b[2Ka\x1b[2;1H\x1b[2Kb\x1b[3;1H\x1b[2Kc");
  EXPECT_EQ(printed_by([&] { screen.show({"a", "x"}); }), "\x1b[2;1H\x1b[2Kx\x1b[3;1H\x1b[2K");
  EXPECT_EQ(printed_by([&] { screen.close(); }), "\x1b[?25h\x1b[?1049l");
  EXPECT_EQ(printed_by([&] { screen.close(); }), "");
}

} // namespace
} // namespace linefall::test
