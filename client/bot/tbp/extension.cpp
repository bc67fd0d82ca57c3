#include "bot/tbp/extension.hpp"

#include "wire/json.hpp"
#include "wire/rules_wire.hpp"

namespace linefall::bot::tbp {
namespace {

constexpr int extension_version = 1;
constexpr int largest_count = 100'000;

Json rows_of(const Grid& grid) {
  Json rows = Json::array();
  for (int y = 0; y < height_of(grid); ++y) {
    Json& row = rows.emplace_back(Json::array());
    for (int x = 0; x < field_width; ++x) {
      row.push_back(blocked(grid, {x, y}) ? Json("G") : Json{});
    }
  }
  return rows;
}

/// A field that is left out counts as `usual`.
Result<int> count_at(const Json& object, const char* field, int usual = 0) {
  const Json& value = field_of(object, field);
  const auto count = value.is_null() ? usual : whole_number(value, 0, largest_count);
  return count ? Result<int>{*count} : wrong(field, value, "a whole number from 0 to 100000");
}

Result<std::vector<ai::Incoming>> read_garbage(const Json& list) {
  if (!list.is_null() && (!list.is_array() || list.size() > PendingGarbage::capacity)) {
    return wrong("garbage", list, "a list of up to 32 attacks");
  }
  std::vector<ai::Incoming> incoming;
  for (const Json& attack : list) {
    const auto rows = count_at(attack, "rows");
    const auto ripe_after = count_at(attack, "ripe_after");
    if (!rows || !ripe_after) {
      return !rows ? rows.problem() : ripe_after.problem();
    }
    incoming.push_back({*rows, *ripe_after});
  }
  return incoming;
}

Result<std::optional<ai::Rival>> read_opponent(const Json& opponent) {
  if (opponent.is_null()) {
    return std::optional<ai::Rival>{};
  }
  const auto grid = read_board(field_of(opponent, "board"));
  const auto pending = count_at(opponent, "pending");
  if (!grid || !pending) {
    return Problem{"in opponent, " + (!grid ? grid.why() : pending.why())};
  }
  return std::optional{ai::rival_of(*grid, *pending)};
}

} // namespace

Json rules_extension(const Rules& rules) {
  return {{"version", extension_version},
          {"rules", Json::parse(linefall::to_json(to_wire(rules)))}};
}

Json battle_extension(const ai::Situation& situation) {
  Json garbage = Json::array();
  for (const ai::Incoming& attack : situation.incoming) {
    garbage.push_back({{"rows", attack.rows}, {"ripe_after", attack.ripe_after}});
  }
  const auto& rival = situation.rival;
  return {{"garbage", garbage},
          {"opponent",
           rival ? Json{{"board", rows_of(rival->grid)}, {"pending", rival->pending}} : Json{}},
          {"back_to_back_run", situation.streak.back_to_back_run},
          {"attack_percent", situation.attack_percent}};
}

Result<Rules> read_rules_extension(const Json& extension) {
  const Json& rules = field_of(extension, "rules");
  if (!rules.is_object()) {
    return wrong("rules", rules, "an object");
  }
  pb::Rules message;
  const auto problem =
      linefall::from_json(message, rules.dump(), UnknownFields::ignored, max_nesting);
  return problem ? Result<Rules>{*problem} : from_wire(message);
}

std::optional<Problem> read_battle_extension(const Json& extension, ai::Situation& situation) {
  const auto incoming = read_garbage(field_of(extension, "garbage"));
  const auto rival = read_opponent(field_of(extension, "opponent"));
  if (!incoming || !rival) {
    return !incoming ? incoming.problem() : rival.problem();
  }
  const auto run = count_at(extension, "back_to_back_run");
  const auto percent = count_at(extension, "attack_percent", 100);
  if (!run || !percent) {
    return !run ? run.problem() : percent.problem();
  }
  situation.incoming = *incoming;
  situation.rival = *rival;
  situation.streak.back_to_back_run = *run;
  situation.attack_percent = std::min(*percent, 10 * max_attack_percent);
  situation.threat = ai::threat_in(situation);
  return std::nullopt;
}

} // namespace linefall::bot::tbp
