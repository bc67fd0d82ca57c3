#include "store/lookalikes.hpp"

#include "interfaces/player_names.hpp"
#include "wire/text.hpp"

#include <unicode/errorcode.h>
#include <unicode/uspoof.h>

namespace linefall::server::lookalikes {
namespace {

constexpr int batch_size = 200;

/// Equal for texts that can be confused. It is no use for showing.
std::string skeleton_of(std::string_view text) {
  icu::ErrorCode error;
  thread_local const icu::LocalUSpoofCheckerPointer checker{uspoof_open(error)};
  icu::UnicodeString skeleton;
  uspoof_getSkeletonUnicodeString(checker.getAlias(), 0, icu::UnicodeString::fromUTF8(text),
                                  skeleton, error);
  if (error.isFailure() != 0) {
    throw std::runtime_error{std::string{"ICU cannot compare names: "} + error.errorName()};
  }
  std::string bytes;
  return skeleton.toUTF8String(bytes);
}

/// Letters can look alike in one case only: Cyrillic Т is like T, but т is not like t. So a name
/// has one key for how it was typed, and one for its lower case.
struct Keys {
  std::string typed;
  std::string folded;

  bool meet(const Keys& other) const { return typed == other.typed || folded == other.folded; }
};

Keys keys_of(std::string_view name) {
  const std::string spaced = with_single_spaces(printable(name));
  return {.typed = skeleton_of(case_folded(skeleton_of(spaced))),
          .folded = skeleton_of(case_folded(spaced))};
}

bool has_player(Database& database, std::string_view name, const Keys& keys,
                std::optional<AccountId> except) {
  return database
      .find(R"sql(
    SELECT 1 FROM players WHERE (folded_name = $1 OR typed_key = $2 OR folded_key = $3) AND id <> $4
    LIMIT 1)sql",
            {case_folded(printable(name)), keys.typed, keys.folded, except.value_or(AccountId{})})
      .has_value();
}

} // namespace

bool is_taken(Database& database, std::string_view name, std::optional<AccountId> except) {
  const Keys keys = keys_of(name);
  return std::ranges::any_of(reserved_names,
                             [&](auto reserved) { return keys.meet(keys_of(reserved)); }) ||
         has_player(database, name, keys, except);
}

bool would_mislead(Database& database, std::string_view name) {
  const Keys keys = keys_of(name);
  return keys.meet(keys_of(deleted_player_name)) || has_player(database, name, keys, {});
}

bool update_keys(Database& database) {
  database.run("UPDATE facts SET value = value WHERE name = 'schema'"); // This takes the lock.
  const ResultRows rows =
      database.run("SELECT id, name FROM players WHERE keyed_name <> name LIMIT $1", {batch_size});
  for (const ResultRow& row : rows) {
    const Keys keys = keys_of(row.text("name"));
    database.run(
        "UPDATE players SET keyed_name = $2, typed_key = $3, folded_key = $4 WHERE id = $1",
        {row.whole("id"), row.text("name"), keys.typed, keys.folded});
  }
  return std::ssize(rows) == batch_size;
}

} // namespace linefall::server::lookalikes
