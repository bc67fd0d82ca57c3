// All that is done to a match, in order, and its packed form. With the seed and the rules, the
// steps bring the whole match about again. proto/linefall/v1/replay.proto has the layout.
#pragma once

#include "match/board.hpp"

#include <functional>
#include <string>

namespace linefall {

struct Step {
  struct Wait {};
  struct AcceptNext {};
  struct Start {};
  struct Forfeit {};

  BoardId board{};
  Millis at{};
  std::variant<Action, Wait, AcceptNext, Start, Forfeit, Pause, Resume, Targeting, Handling> what;
};

/// Some hours of play for a hundred boards. A match that outgrows it has no replay.
inline constexpr std::size_t max_step_bytes = std::size_t{8} << 20U;

class StepWriter {
public:
  explicit StepWriter(std::size_t boards) : times_(boards) {}

  /// A board's steps come in order of time.
  void add(const Step& step);

  const std::string& bytes() const { return bytes_; }
  /// Some steps are missing.
  bool incomplete() const { return stopped_ || bytes_.size() > max_step_bytes; }
  void stop() { stopped_ = true; }

  /// No step has more than Handling::basic().
  bool basic_handling() const { return basic_handling_; }

private:
  void put(std::uint64_t number);

  std::string bytes_;
  std::vector<Millis> times_;
  BoardId board_{};
  bool stopped_ = false;
  bool basic_handling_ = true;
};

/// Calls `visit` with each step in order, and keeps none. False if the bytes are not the steps of a
/// match with that many boards; it then stops at the fault.
bool for_each_step(std::string_view bytes, std::size_t boards,
                   const std::function<void(const Step&)>& visit);

} // namespace linefall
