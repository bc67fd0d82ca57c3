// What goes into a query and what comes out of it, whatever the database.
#pragma once

#include "engine/time.hpp"

#include <algorithm>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <variant>
#include <vector>

namespace linefall::server {

/// The database works, but refuses these very values, so trying again cannot help.
struct RejectedData : std::runtime_error {
  using std::runtime_error::runtime_error;
};

struct DamagedDatabase : std::runtime_error {
  using std::runtime_error::runtime_error;
};

struct Blob {
  std::string_view bytes;
};

/// A value for $1, $2 and so on. Truth is 1 or 0, and a time is in milliseconds.
struct Argument {
  template <typename Whole>
  requires std::integral<Whole> || std::is_enum_v<Whole> Argument(Whole number)
      : value{static_cast<std::int64_t>(number)} {}
  Argument(double number) : value{number} {}
  Argument(Millis time) : Argument{time.count()} {}
  Argument(std::string_view text) : value{text} {}
  Argument(const std::string& text) : value{std::string_view{text}} {}
  Argument(Blob blob) : value{blob} {}
  template <typename Value> Argument(const std::optional<Value>& maybe) {
    if (maybe) {
      *this = *maybe;
    }
  }

  std::variant<std::monostate, std::int64_t, double, std::string_view, Blob> value;
};

class ResultRow {
public:
  using Cell = std::variant<std::monostate, std::int64_t, double, std::string>;
  using Names = std::shared_ptr<const std::vector<std::string>>;

  ResultRow(Names names, std::vector<Cell> cells)
      : names_{std::move(names)}, cells_{std::move(cells)} {}

  // These throw if the column is missing, or holds something else.
  bool has(std::string_view name) const {
    return !std::holds_alternative<std::monostate>(cell(name));
  }
  std::int64_t whole(std::string_view name) const { return std::get<std::int64_t>(cell(name)); }
  bool flag(std::string_view name) const { return whole(name) != 0; }
  double real(std::string_view name) const { return std::get<double>(cell(name)); }
  const std::string& text(std::string_view name) const { return std::get<std::string>(cell(name)); }

  std::string take_text(std::string_view name) {
    return std::get<std::string>(std::move(cells_.at(column(name))));
  }
  const std::vector<std::string>& names() const { return *names_; }
  const std::vector<Cell>& cells() const { return cells_; }

private:
  std::size_t column(std::string_view name) const {
    return std::find(names_->begin(), names_->end(), name) - names_->begin();
  }
  const Cell& cell(std::string_view name) const { return cells_.at(column(name)); }

  Names names_;
  std::vector<Cell> cells_;
};

using ResultRows = std::vector<ResultRow>;

} // namespace linefall::server
