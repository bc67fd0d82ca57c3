#include "browser/options.hpp"

#include "browser/page.hpp"

#include <map>

namespace linefall::browser {
namespace {

std::map<std::string, std::string, std::less<>> options;

} // namespace

LINEFALL_EXPORT("setOption") void set_option() {
  const std::string name = take_text();
  options[name] = take_text();
}

std::string option(std::string_view name) {
  const auto found = options.find(name);
  return found == options.end() ? "" : found->second;
}

Result<game::Launch> basic_launch() {
  const auto origin = parse_address(option("origin"));
  if (!origin) {
    return origin.problem();
  }
  // To a browser, http with no port means port 80.
  return game::Launch{.home = fallback_of(*origin).value_or(*origin),
                      .device =
                          option("touch").empty() ? game::Device::keyboard : game::Device::touch,
                      .server_password = option("serverPassword"),
                      .language = option("language")};
}

} // namespace linefall::browser
