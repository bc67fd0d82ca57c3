#include "wire/replay_file.hpp"

#include "wire/fields.hpp"
#include "wire/frames.hpp"
#include "wire/rules_wire.hpp"
#include "wire/text.hpp"

#include <boost/crc.hpp>
#include <fmt/format.h>

namespace linefall {
namespace {

constexpr std::string_view replay_magic = "LFREPLAY";
constexpr std::size_t checksum_bytes = 4;

std::string checksum_of(std::string_view bytes) {
  boost::crc_32_type crc;
  crc.process_bytes(bytes.data(), bytes.size());
  std::string lowest_first;
  for (std::size_t index = 0; index < checksum_bytes; ++index) {
    lowest_first += static_cast<char>(crc.checksum() >> (8 * index));
  }
  return lowest_first;
}

/// Takes the steps out of `in`.
Result<Replay> from_wire(pb::Replay& in) {
  FieldReader read;
  Replay replay{
      .seed = Seed{in.seed()}, .date = Millis{in.date()}, .steps = std::move(*in.mutable_steps())};
  if (replay.date < 0ms || replay.date > latest_time) {
    read.fail("its date is out of range");
  }
  const int count = read.number("the count of boards", in.boards_size(), 1, max_boards);
  const auto start = linefall::from_wire(in.start());
  if (!start) {
    return start.problem();
  }
  Result<Rules> rules = Problem{"its first board has no rules"};
  for (int index = 0; index < std::min(count, in.boards_size()); ++index) {
    const pb::ReplayBoard& board = in.boards(index);
    if (board.has_rules()) {
      rules = linefall::from_wire(board.rules());
    }
    if (!rules) {
      return rules.problem();
    }
    replay.boards.push_back({.name = printable(shortened(board.name(), player_name_limit.longest)),
                             .bot = board.bot(),
                             .auto_mode = board.auto_mode(),
                             .entry = {.rules = *rules,
                                       .team = read.number("team", board.team(), 0, max_boards),
                                       .start = *start},
                             .finish = {.place = read.number("place", board.place(), 0, max_boards),
                                        .time = read.time(board.time()),
                                        .stats = read.stats(board.stats()),
                                        .hash = board.hash()}});
  }
  const auto note_handling = [&](const Step& step) {
    if (const auto* handling = std::get_if<Handling>(&step.what);
        handling != nullptr && *handling != handling->basic()) {
      replay.basic_handling = false;
    }
  };
  if (replay.steps.size() > max_step_bytes ||
      !for_each_step(replay.steps, std::max(count, 1), note_handling)) {
    read.fail("its steps cannot be read");
  }
  return read.finish(std::move(replay));
}

std::string file_of(const pb::Replay& replay, int format) {
  std::string file;
  file.reserve(replay_magic.size() + 1 + replay.ByteSizeLong() + checksum_bytes);
  file.append(replay_magic).push_back(static_cast<char>(format));
  replay.AppendToString(&file);
  file += checksum_of(file);
  return file;
}

/// Returns the file's format.
Result<int> open_file(std::string_view file, pb::Replay& replay) {
  const std::size_t header = replay_magic.size() + 1;
  if (file.empty() || !replay_magic.starts_with(file.substr(0, replay_magic.size()))) {
    return Problem{file.empty() ? "it is empty" : "it is not a Linefall replay"};
  }
  const int format = file.size() < header ? 0 : static_cast<unsigned char>(file[header - 1]);
  if (format > replay_format) {
    return Problem{fmt::format("it is a replay of format {}, and this version reads up to format "
                               "{}. Update Linefall",
                               format, replay_format)};
  }
  const std::string_view body = file.substr(0, file.size() - checksum_bytes);
  if (file.size() < header + checksum_bytes || file.substr(body.size()) != checksum_of(body)) {
    return Problem{"the replay is damaged or cut short: its checksum is wrong. Fetch it again"};
  }
  if (!parse_binary(body.substr(header), replay)) {
    return Problem{"the replay is damaged: its protobuf cannot be read"};
  }
  return format;
}

} // namespace

std::string encode_replay(const Replay& replay) {
  pb::Replay out;
  out.set_seed(static_cast<std::uint64_t>(replay.seed));
  out.set_date(replay.date.count());
  out.set_steps(replay.steps);
  const SharedStart start = replay.boards.empty() ? nullptr : replay.boards[0].entry.start;
  if (start) {
    *out.mutable_start() = to_wire(*start);
  }
  const bool first_format = !start && replay.basic_handling &&
                            std::ranges::all_of(replay.boards, [](const ReplayBoard& board) {
                              return known_to_first_release(board.entry.rules);
                            });
  std::optional<Rules> rules;
  for (const ReplayBoard& board : replay.boards) {
    pb::ReplayBoard& each = *out.add_boards();
    each.set_name(board.name);
    each.set_bot(board.bot);
    each.set_auto_mode(board.auto_mode);
    each.set_team(board.entry.team);
    if (std::exchange(rules, board.entry.rules) != board.entry.rules) {
      *each.mutable_rules() = first_format ? first_release_part(to_wire(*rules)) : to_wire(*rules);
    }
    each.set_place(board.finish.place);
    each.set_time(to_wire(board.finish.time));
    write(board.finish.stats, *each.mutable_stats());
    each.set_hash(board.finish.hash);
  }
  return file_of(out, first_format ? 1 : replay_format);
}

Result<Replay> decode_replay(std::string_view file) {
  pb::Replay in;
  if (const auto format = open_file(file, in); !format) {
    return format.problem();
  }
  auto replay = from_wire(in);
  if (!replay) {
    return Problem{"the replay is damaged: " + replay.why()};
  }
  return replay;
}

Result<std::string> with_names(std::string file, const std::vector<std::string>& names) {
  pb::Replay replay;
  const auto format = open_file(std::exchange(file, {}), replay);
  if (!format) {
    return format.problem();
  }
  for (int board = 0; board < replay.boards_size() && board < std::ssize(names); ++board) {
    replay.mutable_boards(board)->set_name(names[board]);
  }
  return file_of(replay, *format);
}

} // namespace linefall
