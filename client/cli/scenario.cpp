#include "cli/scenario.hpp"

#include "cli/board_text.hpp"
#include "wire/json.hpp"
#include "wire/rules_wire.hpp"
#include "wire/text.hpp"
#include "wire/timeline_wire.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

namespace linefall::cli {
namespace {

constexpr int longest_scenario = 86'400'000;
constexpr int most_lines = 1'000'000;

/// A value of the document, with the way to it. Whatever is wrong with one is thrown as a Problem,
/// which parse_scenario() returns.
class Field {
public:
  Field(const nlohmann::json& value, std::string path) : value_{value}, path_{std::move(path)} {}

  [[noreturn]] void fail(std::string_view why) const {
    throw Problem{fmt::format("{}: {}", path_.empty() ? "the scenario" : path_, why)};
  }

  template <typename Value> Value need(const Result<Value>& result) const {
    if (!result) {
      fail(result.why());
    }
    return *result;
  }

  void allow_only(std::initializer_list<std::string_view> keys) const {
    if (!value_.is_object()) {
      fail("it must be an object, in { }");
    }
    for (const auto& item : value_.items()) {
      if (std::ranges::find(keys, item.key()) == keys.end()) {
        fail(fmt::format("{} is not a field; the fields are {}", in_quotes(item.key()),
                         fmt::join(keys, ", ")));
      }
    }
  }

  /// Null counts as left out.
  std::optional<Field> find(const std::string& key) const {
    const auto found = value_.find(key);
    if (found == value_.end() || found->is_null()) {
      return std::nullopt;
    }
    return Field{*found, path_.empty() ? key : path_ + "." + key};
  }

  Field at(const std::string& key) const {
    const auto field = find(key);
    if (!field) {
      fail(fmt::format("it needs \"{}\"", key));
    }
    return *field;
  }

  int number(int least, int most) const {
    const double number = value_.is_number() ? value_.get<double>() : least - 1;
    if (number < least || number > most || number != std::floor(number)) {
      fail(fmt::format("it must be a whole number from {} to {}, without quotes", least, most));
    }
    return static_cast<int>(number);
  }

  int number_or(const std::string& key, int least, int most, std::int64_t otherwise) const {
    const auto field = find(key);
    return field ? field->number(least, most) : static_cast<int>(otherwise);
  }

  bool flag(const std::string& key) const {
    const auto field = find(key);
    if (field && !field->value_.is_boolean()) {
      field->fail("it must be true or false, without quotes");
    }
    return field && field->value_.get<bool>();
  }

  std::string text() const {
    if (!value_.is_string()) {
      fail("it must be text, in quotes");
    }
    return std::string{trimmed(value_.get_ref<const std::string&>())};
  }

  /// Only of an object whose values nest no deeper than the protocol's.
  std::string json() const {
    const auto is_flat = [](const nlohmann::json& value) {
      return std::ranges::all_of(value, &nlohmann::json::is_primitive);
    };
    if (!value_.is_object() || !std::ranges::all_of(value_, is_flat)) {
      fail("it must be an object, in { }, of values and lists of numbers");
    }
    return value_.dump();
  }

  std::vector<Field> list() const {
    if (!value_.is_array()) {
      fail("it must be a list, in [ ]");
    }
    std::vector<Field> items;
    for (const nlohmann::json& item : value_) {
      items.emplace_back(item, fmt::format("{}[{}]", path_, items.size()));
    }
    return items;
  }

private:
  const nlohmann::json& value_;
  std::string path_;
};

Handling read_handling(const Field& field) {
  field.allow_only({"das", "arr", "softDrop", "dasCut", "keepCharge", "softDropGuard"});
  const int most = to_wire(Handling::longest);
  const Handling usual;
  return {.das = Millis{field.number_or("das", 0, most, usual.das.count())},
          .arr = Millis{field.number_or("arr", 0, most, usual.arr.count())},
          .soft_drop = Millis{field.number_or("softDrop", 0, most, usual.soft_drop.count())},
          .das_cut = Millis{field.number_or("dasCut", 0, most, usual.das_cut.count())},
          .keep_charge = field.flag("keepCharge"),
          .soft_drop_guard = field.flag("softDropGuard")};
}

Stack read_board(const Field& field) {
  std::vector<std::string> rows;
  for (const Field& row : field.list()) {
    rows.push_back(row.text());
  }
  return field.need(parse_stack(rows));
}

Piece read_piece(const Field& field) {
  const std::vector<Piece> pieces = field.need(parse_queue(field.text()));
  if (pieces.size() != 1) {
    field.fail("it must be one piece");
  }
  return pieces.front();
}

Placement read_start(const Field& field, const Scenario& scenario) {
  field.allow_only({"orientation", "x", "y"});
  const Field orientation = field.at("orientation");
  const auto* name = std::ranges::find(orientation_names, case_folded(orientation.text()));
  if (name == orientation_names.end()) {
    orientation.fail(fmt::format("it must be one of {}", fmt::join(orientation_names, ", ")));
  }
  const Placement start{.piece = scenario.queue.front(),
                        .orientation = all_orientations[name - orientation_names.begin()],
                        .centre = {field.at("x").number(0, field_width - 1),
                                   field.at("y").number(0, field_height - 1)}};
  if (!fits(scenario.state.stack.grid(), start)) {
    field.fail("the first piece does not fit there");
  }
  return start;
}

Scenario::Step read_step(const Field& field, const Scenario& so_far) {
  field.allow_only({"at", "action", "garbage"});
  const Millis at{field.at("at").number(0, longest_scenario)};
  if (!so_far.steps.empty() && at < so_far.steps.back().at) {
    field.fail("it comes before the input above it; inputs go in order of time");
  }
  const auto action = field.find("action");
  const auto garbage = field.find("garbage");
  if (action.has_value() == garbage.has_value()) {
    field.fail(R"(it needs either "action" or "garbage")");
  }
  if (action) {
    return {at, action->need(parse_action(action->text()))};
  }
  garbage->allow_only({"rows", "hole"});
  return {at, ReceiveGarbage{.attack = static_cast<AttackId>(so_far.steps.size()),
                             .rows = garbage->at("rows").number(1, 1000),
                             .hole = garbage->at("hole").number(0, field_width - 1)}};
}

/// "rules" may name the mode too. With neither name it is marathon, or for "rules" versus, as in
/// the protocol.
Rules read_rules(const Field& root) {
  const auto named = root.find("mode");
  const Mode mode = named ? named->need(parse_mode(case_folded(named->text()))) : Mode::marathon;
  const auto field = root.find("rules");
  if (!field) {
    return rules_for(mode);
  }
  pb::Rules rules;
  if (const auto problem = from_json(rules, field->json(), UnknownFields::refused, max_nesting)) {
    field->fail(problem->why);
  }
  if (named && !rules.mode().empty() && rules.mode() != name_of(mode)) {
    field->fail(R"(its mode is not the one in "mode")");
  }
  if (named) {
    rules.set_mode(std::string{name_of(mode)});
  }
  return field->need(from_wire(rules));
}

Scenario read_scenario(const Field& root) {
  root.allow_only({"mode", "rules", "level", "lines", "handling", "board", "queue", "hold", "start",
                   "inputs", "until"});
  Scenario scenario{.rules = read_rules(root),
                    .queue = root.at("queue").need(parse_queue(root.at("queue").text()))};
  scenario.rules.start_level = root.number_or("level", 1, 1000, scenario.rules.start_level);
  scenario.state.stats.lines = root.number_or("lines", 0, most_lines, 0);
  if (const auto handling = root.find("handling")) {
    scenario.state.handling = read_handling(*handling);
  }
  if (const auto board = root.find("board")) {
    scenario.state.stack = read_board(*board);
  }
  if (const auto hold = root.find("hold"); hold && !hold->text().empty()) {
    scenario.state.hold = read_piece(*hold);
  }
  if (const auto start = root.find("start")) {
    scenario.start = read_start(*start, scenario);
  }
  if (const auto inputs = root.find("inputs")) {
    for (const Field& input : inputs->list()) {
      scenario.steps.push_back(read_step(input, scenario));
    }
  }
  const Millis last = scenario.steps.empty() ? 0ms : scenario.steps.back().at;
  scenario.until = Millis{root.number_or("until", 0, longest_scenario, last.count())};
  return scenario;
}

} // namespace

Result<Scenario> parse_scenario(std::string_view json) {
  if (json.starts_with("\xFF\xFE") || json.starts_with("\xFE\xFF")) {
    return Problem{"the scenario is in UTF-16; save it as UTF-8"};
  }
  try {
    const auto document = nlohmann::json::parse(json, nullptr, /*allow_exceptions=*/true,
                                                /*ignore_comments=*/true);
    return read_scenario({document, ""});
  } catch (const nlohmann::json::exception& error) {
    const std::string_view why = error.what();
    return Problem{fmt::format("the scenario is not JSON: {}", why.substr(why.find("] ") + 2))};
  } catch (const Problem& problem) {
    return problem;
  }
}

} // namespace linefall::cli
