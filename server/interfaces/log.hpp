// What the server tells its operator: a fixed sentence, and named values. No secret is ever a
// value.
#pragma once

#include <cstdint>
#include <functional>
#include <initializer_list>
#include <span>
#include <string_view>
#include <variant>

namespace linefall::server {

enum class Severity : std::uint8_t { debug, info, warning, error };

struct LogField {
  std::string_view name;
  std::variant<std::string_view, std::int64_t> value;
};

class Log {
public:
  /// It may be called from any thread.
  using Writer = std::function<void(Severity, std::string_view, std::span<const LogField>)>;

  /// Writes nothing.
  Log() = default;
  explicit Log(Writer writer) : writer_{std::move(writer)} {}

  void operator()(Severity severity, std::string_view message,
                  std::initializer_list<LogField> fields = {}) const {
    if (writer_) {
      writer_(severity, message, {fields.begin(), fields.size()});
    }
  }

private:
  Writer writer_;
};

} // namespace linefall::server
