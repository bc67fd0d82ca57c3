#include "bot/tbp/messages.hpp"

#include "wire/text.hpp"

#include <fmt/core.h>

namespace linefall::bot::tbp {
namespace {

/// Messages nest three or four deep. Far deeper ones would overflow the stack when copied.
constexpr int deepest_nesting = 32;

constexpr int farthest_coordinate = 1000;
constexpr int longest_combo = 1000;

template <typename Enum>
std::optional<Enum> named(std::span<const std::string_view> names, const Json& value) {
  return enum_named<Enum>(names, value.is_string() ? value.get<std::string>() : "");
}

Json board_of(const Stack& stack) {
  Json board = Json::array();
  for (int y = 0; y < field_height; ++y) {
    Json& row = board.emplace_back(Json::array());
    for (int x = 0; x < field_width; ++x) {
      const Tile tile = stack.at({x, y});
      row.push_back(tile == Tile::empty     ? Json{}
                    : tile == Tile::garbage ? Json("G")
                                            : to_json(static_cast<Piece>(tile)));
    }
  }
  return board;
}

Json randomizer_of(const std::optional<ai::Bag>& bag) {
  if (!bag) {
    return {{"type", "uniform"}};
  }
  Json left = Json::array();
  for (const Piece piece : all_pieces) {
    if (bag->has(piece)) {
      left.push_back(to_json(piece));
    }
  }
  return {{"type", "seven_bag"}, {"bag_state", left}};
}

Result<std::vector<Piece>> read_pieces(std::string_view what, const Json& list) {
  if (!list.is_array()) {
    return wrong(what, list, "a list of pieces");
  }
  std::vector<Piece> pieces;
  for (const Json& item : list) {
    const auto piece = read_piece(item);
    if (!piece) {
      return Problem{fmt::format("in {}, {}", what, piece.why())};
    }
    pieces.push_back(*piece);
  }
  return pieces;
}

Result<std::optional<ai::Bag>> read_randomizer(const Json& randomizer) {
  if (text_at(randomizer, "type") != "seven_bag") {
    return std::optional<ai::Bag>{};
  }
  const auto left = read_pieces("bag_state", field_of(randomizer, "bag_state"));
  if (!left) {
    return left.problem();
  }
  ai::Bag bag;
  for (const Piece piece : all_pieces) {
    if (std::ranges::find(*left, piece) == left->end()) {
      bag.take(piece);
    }
  }
  return std::optional{bag};
}

} // namespace

Result<Json> parse_message(std::string_view line) {
  const auto shallow = [](int depth, Json::parse_event_t, const Json&) {
    return depth <= deepest_nesting;
  };
  Json message = Json::parse(line, shallow, /*allow_exceptions=*/false);
  if (!message.is_object() || !field_of(message, "type").is_string()) {
    return Problem{in_quotes(line) + " is not a JSON object with a type"};
  }
  return message;
}

Json to_json(Piece piece) {
  return std::string(1, letter_of(piece));
}

Json to_json(const ai::Move& move) {
  const Placement& at = move.placement;
  return {{"location",
           {{"type", to_json(at.piece)},
            {"orientation", orientation_names[index_of(at.orientation)]},
            {"x", at.centre.x},
            {"y", at.centre.y}}},
          {"spin", spin_names[index_of(move.spin)]}};
}

Json start_message(const ai::Situation& situation, const Stack& stack) {
  Json queue = Json::array();
  for (const Piece piece : situation.queue) {
    queue.push_back(to_json(piece));
  }
  // A bot cannot be told that there is no hold. With the same piece held, a hold changes nothing.
  const auto hold = situation.hold_exists ? situation.hold : situation.queue.front();
  return {{"type", "start"},
          {"hold", hold ? to_json(*hold) : Json{}},
          {"queue", queue},
          {"combo", situation.streak.combo},
          {"back_to_back", situation.streak.back_to_back},
          {"board", board_of(stack)},
          {"randomizer", randomizer_of(situation.bag)}};
}

Result<Piece> read_piece(const Json& piece) {
  const std::string letter = piece.is_string() ? piece.get<std::string>() : "";
  if (const auto known = letter.size() == 1 ? piece_from_letter(letter[0]) : std::nullopt) {
    return *known;
  }
  return wrong("a piece", piece, "one of I O T S Z J L");
}

Result<ai::Move> read_move(const Json& move) {
  const Json& location = field_of(move, "location");
  if (!location.is_object()) {
    return wrong("location", location, "an object");
  }
  const auto piece = read_piece(field_of(location, "type"));
  if (!piece) {
    return piece.problem();
  }
  const Json& facing = field_of(location, "orientation");
  const auto orientation = named<Orientation>(orientation_names, facing);
  if (!orientation) {
    return wrong("orientation", facing, "north, east, south or west");
  }
  Cell centre;
  for (const auto& [name, coordinate] : {std::pair{"x", &centre.x}, {"y", &centre.y}}) {
    const Json& value = field_of(location, name);
    const auto number = whole_number(value, -farthest_coordinate, farthest_coordinate);
    if (!number) {
      return wrong(name, value, "a whole number in the field");
    }
    *coordinate = *number;
  }
  return ai::Move{{*piece, *orientation, centre},
                  named<Spin>(spin_names, field_of(move, "spin")).value_or(Spin::none)};
}

Result<ai::Situation> read_start(const Json& start) {
  const auto grid = read_board(field_of(start, "board"));
  const auto queue = read_pieces("queue", field_of(start, "queue"));
  const auto bag = read_randomizer(field_of(start, "randomizer"));
  if (!grid || !queue || !bag) {
    return !grid ? grid.problem() : (!queue ? queue.problem() : bag.problem());
  }
  ai::Situation situation{
      .grid = *grid,
      .queue = *queue,
      .bag = *bag,
      .streak = {.combo = whole_number(field_of(start, "combo"), 0, longest_combo).value_or(0),
                 .back_to_back = field_of(start, "back_to_back") == true}};
  if (const Json& hold = field_of(start, "hold"); !hold.is_null()) {
    const auto piece = read_piece(hold);
    if (!piece) {
      return Problem{"in hold, " + piece.why()};
    }
    situation.hold = *piece;
  }
  return situation;
}

std::string describe(const ai::Move& move) {
  const Placement& at = move.placement;
  return fmt::format("{} {} at ({}, {})", letter_of(at.piece),
                     orientation_names[index_of(at.orientation)], at.centre.x, at.centre.y);
}

} // namespace linefall::bot::tbp
