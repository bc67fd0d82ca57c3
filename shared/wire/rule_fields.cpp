#include "wire/rule_fields.hpp"

#include "language/translate.hpp"
#include "wire/rules_wire.hpp"

#include <algorithm>

namespace linefall {
namespace {

template <typename Value> constexpr bool is_list = requires(Value list) {
  list.fill(0);
};
template <typename Value> constexpr bool is_optional = requires(Value maybe) {
  maybe.has_value();
};

template <typename Value> constexpr RuleKind kind_of() {
  if (is_list<Value>) {
    return RuleKind::list;
  }
  if (std::is_enum_v<Value>) {
    return RuleKind::choice;
  }
  return std::is_same_v<Value, bool> ? RuleKind::toggle : RuleKind::number;
}

template <typename Value> int number_of(const Value& value) {
  if constexpr (is_optional<Value>) {
    return value ? number_of(*value) : 0;
  } else if constexpr (std::is_same_v<Value, Millis>) {
    return to_wire(value);
  } else {
    return static_cast<int>(value);
  }
}

template <auto Member> RuleValue get_member(const Rules& rules) {
  const auto& member = rules.*Member;
  if constexpr (is_list<std::remove_cvref_t<decltype(member)>>) {
    RuleValue value;
    std::ranges::for_each(member, [&](int number) { value.push_back(number); });
    return value;
  } else {
    return rule_value(number_of(member));
  }
}

template <auto Member> void set_member(Rules& rules, const RuleValue& value) {
  auto& member = rules.*Member;
  using Value = std::remove_reference_t<decltype(member)>;
  if constexpr (is_list<Value>) {
    for (std::size_t index = 0; index < member.size(); ++index) {
      member[index] = static_cast<std::uint8_t>(value[std::min(index, value.size() - 1)]);
    }
  } else if constexpr (is_optional<Value>) {
    member = value[0] == 0 ? Value{} : Value{typename Value::value_type{value[0]}};
  } else {
    member = static_cast<Value>(value[0]);
  }
}

/// A wire enum has its UNSPECIFIED first.
template <typename Wire> constexpr int first_on_wire = std::is_enum_v<Wire> ? 1 : 0;

template <typename Wire> std::vector<int> numbers_from(bool present, Wire value) {
  const int number = std::max(static_cast<int>(value), -std::numeric_limits<int>::max());
  return present ? std::vector{number - first_on_wire<Wire>} : std::vector<int>{};
}

template <typename Wire> Wire wire_from(const RuleValue& value) {
  return static_cast<Wire>(value[0] + first_on_wire<Wire>);
}

// The browser's protobuf has no reflection, so a field can be reached only by its own functions.
#define LINEFALL_RULE(name)                                                                        \
  RuleAccess {                                                                                     \
#name, kind_of<decltype(Rules::name)>(), get_member<&Rules::name>, set_member<&Rules::name>, \
   [](const pb::Rules& in) { return numbers_from(in.has_##name(), in.name()); }, \
   [](pb::Rules& out, const RuleValue& value) { out.set_##name(wire_from<decltype(out.name())>(value)); }     \
  }
#define LINEFALL_RULE_LIST(name)                                                                   \
  RuleAccess {                                                                                     \
#name, RuleKind::list, get_member<&Rules::name>, set_member<&Rules::name>, \
   [](const pb::Rules& in) { return std::vector<int>(in.name().begin(), in.name().end()); }, \
   [](pb::Rules& out, const RuleValue& value) { out.mutable_##name()->Add(value.begin(), value.end()); }                       \
  }

// Each is in the order of its enum.
constexpr auto objectives = std::to_array<RuleChoice>({{"outlast", translatable("outlasting")},
                                                       {"fastest", translatable("best time")},
                                                       {"score", translatable("best score")}});
constexpr auto scorings = std::to_array<RuleChoice>({{"plain", translatable("plain")},
                                                     {"classic", translatable("classic")},
                                                     {"modern", translatable("modern")}});
constexpr auto randomizers =
    std::to_array<RuleChoice>({{"bag", translatable("in bags of 7")},
                               {"independent", translatable("independent")},
                               {"double_bag", translatable("in bags of 14")}});
constexpr auto kick_tables = std::to_array<RuleChoice>({{"standard", translatable("standard")},
                                                        {"sideways", translatable("sideways")},
                                                        {"symmetric", translatable("symmetric")}});
constexpr auto levellings = std::to_array<RuleChoice>({{"fixed", translatable("never")},
                                                       {"by_lines", translatable("by lines")},
                                                       {"by_time", translatable("by time")}});
constexpr auto spinners = std::to_array<RuleChoice>({{"none", translatable("off")},
                                                     {"t_only", translatable("of T only")},
                                                     {"all", translatable("of all pieces")}});
constexpr auto combo_kinds = std::to_array<RuleChoice>({{"table", translatable("by table")},
                                                        {"multiplied", translatable("multiplied")},
                                                        {"off", translatable("off")}});

constexpr int hour = 3'600'000;
constexpr RuleRange attack_rows{0, 20};
constexpr RuleRange chance{0, 100, 5, "%"};

using enum RuleGroup;

constexpr auto fields = std::to_array<RuleField>({
    {LINEFALL_RULE(objective),
     goal,
     translatable("Won by"),
     translatable("Boards attack each other only when the aim is to outlast."),
     {},
     objectives},
    {LINEFALL_RULE(line_goal),
     goal,
     translatable("Lines to clear"),
     translatable("The goal of a game that goes by time."),
     {0, 1000, 5, "", translatable("none")}},
    {LINEFALL_RULE(garbage_goal),
     goal,
     translatable("Rows to dig"),
     translatable("The goal of a dig. More rows come up as you clear them."),
     {0, max_garbage_goal, 1, "", translatable("none")}},
    {LINEFALL_RULE(time_goal),
     goal,
     translatable("Time limit"),
     translatable("Those who are still in are placed by attack, then by lines."),
     {0, hour, 30'000, translatable(" s"), translatable("none")}},
    {LINEFALL_RULE(scoring),
     goal,
     translatable("Scoring"),
     translatable("Classic adds drops, combos and levels; modern adds bonuses too."),
     {},
     scorings},
    {LINEFALL_RULE(pausable), goal, translatable("Pausing"),
     translatable("A round with opponents is never paused.")},

    {LINEFALL_RULE(randomizer),
     pieces,
     translatable("Order of pieces"),
     translatable("A bag deals each piece once, or twice, before the next begins."),
     {},
     randomizers},
    {LINEFALL_RULE(previews),
     pieces,
     translatable("Previews"),
     translatable("How many of the next pieces show."),
     {0, max_previews}},
    {LINEFALL_RULE(hold), pieces, translatable("Hold"),
     translatable("A piece can be put aside for later.")},
    {LINEFALL_RULE(half_turn), pieces, translatable("Half turn"),
     translatable("One key turns a piece by 180°.")},
    {LINEFALL_RULE(kicks),
     pieces,
     translatable("Kicks"),
     translatable(
         "Where a blocked turn tries next. Symmetric has an I that is alike on both sides."),
     {},
     kick_tables},
    {LINEFALL_RULE(spins),
     pieces,
     translatable("Spins"),
     translatable("With all pieces, a turn that leaves a piece unable to move is a mini spin."),
     {},
     spinners},

    {LINEFALL_RULE(start_level),
     speed,
     translatable("Starting level"),
     translatable("Pieces fall faster at each level, and at once from 19."),
     {1, max_start_level}},
    {LINEFALL_RULE(levelling),
     speed,
     translatable("Level rises"),
     translatable("By lines, it rises every 10."),
     {},
     levellings},
    {LINEFALL_RULE(level_grace),
     speed,
     translatable("Level rises after"),
     translatable("For a level that rises by time: when the count begins."),
     {0, hour, 10'000, translatable(" s")}},
    {LINEFALL_RULE(level_time),
     speed,
     translatable("Level rises every"),
     translatable("For a level that rises by time."),
     {1000, 600'000, 1000, translatable(" s")}},
    {LINEFALL_RULE(row_time),
     speed,
     translatable("Gravity"),
     translatable("The time that a piece takes to fall one row."),
     {0, 5000, 50, translatable(" ms"), translatable("by level")}},
    {LINEFALL_RULE(lock_delay),
     speed,
     translatable("Lock delay"),
     translatable("How long a piece rests before it locks. At 0 it locks as it lands."),
     {0, 5000, 50, translatable(" ms")}},
    {LINEFALL_RULE(clear_time),
     speed,
     translatable("Clear time"),
     translatable("The wait after a clear."),
     {0, 1000, 50, translatable(" ms")}},
    {LINEFALL_RULE(piece_limit),
     speed,
     translatable("Time for a piece"),
     translatable("After this it is dropped and locked."),
     {0, 60'000, 1000, translatable(" s"), translatable("no limit")}},

    {LINEFALL_RULE(attack_percent),
     attack,
     translatable("Attack"),
     translatable("Scales every attack."),
     {0, max_attack_percent, 10, "%"}},
    {LINEFALL_RULE(combos),
     attack,
     translatable("Combos"),
     translatable("Multiplied: each clear in a row adds a quarter of its attack."),
     {},
     combo_kinds},
    {LINEFALL_RULE(back_to_back), attack, translatable("Back-to-back"),
     translatable("A quad or a spin after another earns more.")},
    {LINEFALL_RULE(surge_from),
     attack,
     translatable("Surge from"),
     translatable("A run of this many back-to-backs sends its length when it ends."),
     {0, 20, 1, "", translatable("never")}},
    {LINEFALL_RULE(all_clear_is_hard), attack, translatable("All clear is hard"),
     translatable("It counts for back-to-back, as a quad does.")},
    {LINEFALL_RULE_LIST(clear_attack), attack, translatable("Clears send"),
     translatable("Rows for a single, a double, a triple and a quad."), attack_rows},
    {LINEFALL_RULE_LIST(spin_attack), attack, translatable("T-spins send"),
     translatable("Rows for 1, 2 and 3 lines."), attack_rows},
    {LINEFALL_RULE_LIST(mini_attack), attack, translatable("Mini spins send"),
     translatable("Rows for 1, 2, 3 and 4 lines."), attack_rows},
    {LINEFALL_RULE_LIST(combo_attack), attack, translatable("Combo table"),
     translatable("Rows added to each clear in a row, up to the 12th. The last goes on."),
     attack_rows},
    {LINEFALL_RULE(back_to_back_attack), attack, translatable("Back-to-back adds"),
     translatable("Rows."), attack_rows},
    {LINEFALL_RULE(all_clear_attack), attack, translatable("All clear adds"), translatable("Rows."),
     attack_rows},
    {LINEFALL_RULE(attack_growth),
     attack,
     translatable("Attack grows by"),
     translatable("Thousandths each second. Without growth, a round is limited to 15 minutes."),
     {0, 100, 1, "", translatable("nothing")}},
    {LINEFALL_RULE(attack_growth_from),
     attack,
     translatable("Attack grows after"),
     translatable("Until then attacks have their plain size."),
     {0, hour, 10'000, translatable(" s")}},

    {LINEFALL_RULE(starting_garbage),
     garbage,
     translatable("Starting garbage"),
     translatable("Rows that each board begins with."),
     {0, max_starting_garbage}},
    {LINEFALL_RULE(garbage_delay),
     garbage,
     translatable("Garbage delay"),
     translatable("How long an attack waits before it can enter."),
     {0, 5000, 100, translatable(" ms")}},
    {LINEFALL_RULE(garbage_cap),
     garbage,
     translatable("Garbage cap"),
     translatable("The most rows that enter after one piece."),
     {1, 20}},
    {LINEFALL_RULE(cancelling), garbage, translatable("Cancelling"),
     translatable("An attack first cancels the garbage that is waiting for you.")},
    {LINEFALL_RULE(messiness_within), garbage, translatable("Messy within attacks"),
     translatable("The chance that the hole moves from one row to the next."), chance},
    {LINEFALL_RULE(messiness_between), garbage, translatable("Messy between attacks"),
     translatable("The chance that an attack has a new hole."), chance},
});

} // namespace

bool RuleField::in_first_release() const {
  constexpr auto names = std::to_array<std::string_view>(
      {"start_level", "previews", "hold", "half_turn", "randomizer", "lock_delay", "clear_time",
       "starting_garbage", "garbage_delay", "garbage_cap", "attack_percent"});
  return std::ranges::find(names, name) != names.end();
}

std::span<const RuleField> rule_fields() {
  return fields;
}

} // namespace linefall
