#include "cli/picture.hpp"

#include "wire/text.hpp"

#include <fmt/core.h>

namespace linefall::cli {
namespace {

using Picture = std::vector<std::string>;

/// Colours of the terminal's palette of 256, which more terminals have than true colour.
using Colour = int;
constexpr std::array<Colour, 9> tile_colours{75, 221, 135, 149, 166, 33, 208, 244, 233};
constexpr Colour ghost_colour = 238;
constexpr Colour ripe_colour = 196;
constexpr Colour unripe_colour = 178;
constexpr Colour meter_colour = 235;

constexpr int shown_rows = well_height + 2;
constexpr int caption_lines = 3;

/// Full size, a cell is two characters. At half size, a character is two cells, one above the
/// other.
enum class Scale : std::uint8_t { full, half };

constexpr int board_columns(Scale scale) {
  return (scale == Scale::full ? 2 : 1) * field_width + 1;
}

/// The well, with the garbage meter as one more column at its right.
using Pixels = std::array<std::array<Colour, field_width + 1>, shown_rows>;

Pixels pixels_of(const BoardView& view) {
  Pixels pixels{};
  for (int y = 0; y < shown_rows; ++y) {
    for (int x = 0; x < field_width; ++x) {
      const Tile tile = view.stack.at({x, y});
      const bool greyed = view.phase == Phase::gameover && tile != Tile::empty;
      pixels[y][x] = greyed ? ghost_colour : tile_colours[index_of(tile)];
    }
    pixels[y][field_width] = meter_colour;
  }
  const auto paint = [&](const Placement& placement, Colour colour) {
    for (const Cell cell : cells_of(placement)) {
      if (cell.y < shown_rows) {
        pixels[cell.y][cell.x] = colour;
      }
    }
  };
  if (view.piece) {
    paint(dropped(view.stack.grid(), *view.piece), ghost_colour);
    paint(*view.piece, tile_colours[index_of(view.piece->piece)]);
  }
  for (int y = 0; const Garbage& garbage : view.pending) {
    for (int row = 0; row < garbage.rows && y < shown_rows; ++row) {
      pixels[y++][field_width] = garbage.ripe_at <= view.time ? ripe_colour : unripe_colour;
    }
  }
  return pixels;
}

Picture draw_well(const Pixels& pixels, Scale scale) {
  Picture lines;
  for (int y = shown_rows - 1; y >= 0; y -= scale == Scale::full ? 1 : 2) {
    std::string& line = lines.emplace_back();
    for (int x = 0; x <= field_width; ++x) {
      line += scale == Scale::full
                  ? fmt::format("\x1b[48;5;{}m{}", pixels[y][x], x < field_width ? "  " : " ")
                  : fmt::format("\x1b[38;5;{};48;5;{}m▀", pixels[y][x], pixels[y - 1][x]);
    }
    line += "\x1b[0m";
  }
  return lines;
}

Picture draw_board(const client::Entrant& entrant, const BoardView& view, Scale scale) {
  const int columns = board_columns(scale);
  const Stats& stats = view.stats;
  std::string next;
  for (const Piece piece : view.previews) {
    next += letter_of(piece);
  }
  const char hold = view.hold ? letter_of(*view.hold) : ' ';
  const bool full = scale == Scale::full;
  const std::string team = entrant.team > 0 ? fmt::format("[{}] ", entrant.team) : "";
  Picture lines{"\x1b[1m" + fitted(team + entrant.name, columns) + "\x1b[0m"};
  for (std::string& line : draw_well(pixels_of(view), scale)) {
    lines.push_back(std::move(line));
  }
  lines.push_back(fitted(view.phase == Phase::paused ? "paused"
                         : full                      ? fmt::format("hold {}  next {}", hold, next)
                                                     : fmt::format("[{}] {}", hold, next),
                         columns));
  lines.push_back(fitted(full ? fmt::format("{} lines  {} attack", stats.lines, stats.attack)
                              : fmt::format("{}L {}A", stats.lines, stats.attack),
                         columns));
  return lines;
}

Picture draw_boards(const client::Round& round, PlayerId followed, TerminalSize room) {
  constexpr int gap = 2;
  std::vector<const client::Entrant*> order;
  for (const client::Entrant& entrant : round.entrants()) {
    order.push_back(&entrant);
  }
  const auto across = [&](Scale scale) {
    return (room.columns + gap) / (board_columns(scale) + gap);
  };
  const bool all_fit = std::ssize(order) <= across(Scale::full);
  const Scale scale =
      all_fit && room.rows >= shown_rows + caption_lines ? Scale::full : Scale::half;
  const int height = caption_lines + (scale == Scale::full ? shown_rows : shown_rows / 2);
  const int shown = across(scale) * (room.rows / height);
  std::ranges::stable_sort(order, {}, [&](const client::Entrant* entrant) {
    const bool out = entrant->board.view().phase == Phase::gameover && shown < std::ssize(order);
    return entrant->id == followed ? 0 : out ? 2 : 1;
  });
  Picture lines;
  for (int index = 0; index < std::min<int>(shown, order.size()); ++index) {
    const Picture board = draw_board(*order[index], round.view(*order[index]), scale);
    const bool first = index % across(scale) == 0;
    lines.resize(lines.size() + (first ? board.size() : 0));
    for (std::size_t line = 0; line < board.size(); ++line) {
      lines[lines.size() - board.size() + line].append(first ? 0 : gap, ' ').append(board[line]);
    }
  }
  return lines;
}

std::string situation(const client::Session& session, Millis now) {
  const client::Round* round = session.round();
  if (round == nullptr || round->result()) {
    const auto& members = session.room()->members();
    return fmt::format("waiting, {} seated",
                       std::ranges::count(members, pb::ROLE_SEATED, &pb::Member::role));
  }
  const Millis time = session.server_time(now) - round->starts_at();
  if (time < 0ms) {
    return fmt::format("starts in {}", std::chrono::ceil<std::chrono::seconds>(-time).count());
  }
  const auto alive = std::ranges::count_if(round->entrants(), [](const client::Entrant& entrant) {
    return entrant.board.view().phase != Phase::gameover;
  });
  return fmt::format("round {}, {} of {} playing, {}:{:02}", round->number(), alive,
                     round->entrants().size(), time / 1min, time / 1s % 60);
}

std::string status_line(const client::Session& session, Millis now) {
  if (!session.room()) {
    return "Connecting to " + authority_of(session.address());
  }
  std::string link = fmt::format("ping {} ms", session.ping().value_or(0ms).count());
  if (session.trouble(now) >= client::Trouble::stalled) {
    link = session.trouble(now) == client::Trouble::stalled ? "NO ANSWER" : "RECONNECTING";
  }
  return fmt::format("{} · {} · {} watching · {}", session.room()->name(), situation(session, now),
                     session.room()->spectators(), link);
}

} // namespace

Picture draw_room(const client::Session& session, PlayerId followed,
                  std::span<const std::string> commentary, TerminalSize size, Millis now) {
  constexpr int least_commentary = 3;
  Picture lines{"\x1b[7m" + fitted(" " + status_line(session, now), size.columns) + "\x1b[0m"};
  if (const client::Round* round = session.round()) {
    const Picture boards =
        draw_boards(*round, followed, {size.columns, size.rows - 1 - least_commentary});
    lines.insert(lines.end(), boards.begin(), boards.end());
  }
  const auto free = static_cast<std::size_t>(std::max<int>(size.rows - std::ssize(lines), 0));
  for (const std::string& line : commentary.last(std::min(free, commentary.size()))) {
    lines.push_back(fitted(line, size.columns));
  }
  return lines;
}

} // namespace linefall::cli
