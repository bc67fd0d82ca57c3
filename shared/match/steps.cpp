#include "match/steps.hpp"

#include "engine/overloaded.hpp"

#include <limits>
#include <utility>

namespace linefall {
namespace {

enum class Code : std::uint8_t { wait = 11, accept, rare, board };
enum class Rare : std::uint8_t {
  start,
  forfeit,
  pause,
  resume,
  targeting,
  handling,
  more_handling
};

static_assert(action_names.size() == index_of(Code::wait), "a new action needs a new format");

constexpr unsigned code_bits = 4;
constexpr Millis latest_step{std::numeric_limits<std::int32_t>::max()};

class StepReader {
public:
  explicit StepReader(std::string_view bytes) : bytes_{bytes} {}

  bool more() const { return good_ && !bytes_.empty(); }
  bool good() const { return good_; }
  void require(bool condition) { good_ = good_ && condition; }

  std::uint64_t number() {
    constexpr unsigned longest = 42;
    std::uint64_t value = 0;
    for (unsigned shift = 0; shift < longest && !bytes_.empty(); shift += 7) {
      const auto byte = static_cast<unsigned char>(bytes_.front());
      bytes_.remove_prefix(1);
      value |= std::uint64_t{byte & 0x7FU} << shift;
      if (byte < 0x80) {
        return value;
      }
    }
    good_ = false;
    return 0;
  }

  template <typename Enum> Enum choice(Enum last) {
    const std::uint64_t value = number();
    require(value <= index_of(last));
    return good_ ? static_cast<Enum>(value) : last;
  }

  Millis handling_time() {
    const Millis time{number()};
    require(time <= Handling::longest);
    return time;
  }

  bool flag() {
    const std::uint64_t value = number();
    require(value <= 1);
    return value == 1;
  }

  decltype(Step::what) rare_step() {
    const Rare kind = choice(Rare::more_handling);
    switch (kind) {
    case Rare::start:
      return Step::Start{};
    case Rare::forfeit:
      return Step::Forfeit{};
    case Rare::pause:
      return Pause{};
    case Rare::resume:
      return Resume{};
    case Rare::targeting:
      return choice(Targeting::even);
    case Rare::handling:
    case Rare::more_handling:
      break;
    }
    Handling handling{.das = handling_time(), .arr = handling_time(), .soft_drop = handling_time()};
    if (kind == Rare::more_handling) {
      handling.das_cut = handling_time();
      handling.keep_charge = flag();
      handling.soft_drop_guard = flag();
    }
    return handling;
  }

private:
  std::string_view bytes_;
  bool good_ = true;
};

} // namespace

void StepWriter::put(std::uint64_t number) {
  for (; number >= 0x80; number >>= 7U) {
    bytes_ += static_cast<char>(number | 0x80U);
  }
  bytes_ += static_cast<char>(number);
}

void StepWriter::add(const Step& step) {
  if (incomplete()) {
    return;
  }
  if (std::exchange(board_, step.board) != step.board) {
    put(index_of(step.board) << code_bits | index_of(Code::board));
  }
  const Millis waited = step.at - std::exchange(times_[index_of(step.board)], step.at);
  assert(waited >= 0ms);
  const auto head = [&](auto code) {
    put(static_cast<std::uint64_t>(waited.count()) << code_bits | index_of(code));
  };
  const auto rare = [&](Rare kind) {
    head(Code::rare);
    put(index_of(kind));
  };
  std::visit(
      Overloaded{[&](Action action) { head(action); }, [&](Step::Wait) { head(Code::wait); },
                 [&](Step::AcceptNext) { head(Code::accept); },
                 [&](Step::Start) { rare(Rare::start); },
                 [&](Step::Forfeit) { rare(Rare::forfeit); }, [&](Pause) { rare(Rare::pause); },
                 [&](Resume) { rare(Rare::resume); },
                 [&](Targeting targeting) {
                   rare(Rare::targeting);
                   put(index_of(targeting));
                 },
                 [&](const Handling& handling) {
                   const bool more = handling != handling.basic();
                   rare(more ? Rare::more_handling : Rare::handling);
                   for (const Millis time : {handling.das, handling.arr, handling.soft_drop}) {
                     put(time.count());
                   }
                   if (more) {
                     put(handling.das_cut.count());
                     put(handling.keep_charge ? 1 : 0);
                     put(handling.soft_drop_guard ? 1 : 0);
                     basic_handling_ = false;
                   }
                 }},
      step.what);
}

bool for_each_step(std::string_view bytes, std::size_t boards,
                   const std::function<void(const Step&)>& visit) {
  StepReader read{bytes};
  std::vector<Millis> times(boards);
  std::size_t board = 0;
  while (read.more()) {
    const std::uint64_t head = read.number();
    const auto code = static_cast<Code>(head & ((1U << code_bits) - 1));
    if (code == Code::board) {
      board = head >> code_bits;
      read.require(board < boards);
      continue;
    }
    times[board] += Millis{head >> code_bits};
    read.require(times[board] <= latest_step && code <= Code::rare);
    Step step{static_cast<BoardId>(board), times[board], Step::Wait{}};
    if (code < Code::wait) {
      step.what = static_cast<Action>(code);
    } else if (code == Code::accept) {
      step.what = Step::AcceptNext{};
    } else if (code == Code::rare) {
      step.what = read.rare_step();
    }
    if (read.good()) {
      visit(step);
    }
  }
  return read.good();
}

} // namespace linefall
