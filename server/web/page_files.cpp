#include "web/page_files.hpp"

#include "web/page_table.hpp"

#include <algorithm>
#include <array>

namespace linefall::web {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view file_prefix = "/page/";

/// These agree with the routes of page/main.js.
constexpr std::array plain_routes{"/"sv, "/leaderboard"sv, "/matches"sv, "/join"sv};
constexpr std::array named_routes{"/room/"sv, "/player/"sv, "/leaderboard/"sv, "/match/"sv};

bool is_route(std::string_view path) {
  const auto leads_to_a_name = [path](std::string_view prefix) {
    return path.starts_with(prefix) && path != prefix;
  };
  return std::ranges::find(plain_routes, path) != plain_routes.end() ||
         std::ranges::any_of(named_routes, leads_to_a_name);
}

std::optional<PageFile> file_named(std::string_view name) {
  const auto table = page_table();
  const auto found = std::ranges::find(table, name, &NamedFile::name);
  return found == table.end() ? std::nullopt : std::optional{found->file};
}

} // namespace

std::optional<PageFile> page_file(std::string_view path) {
  if (path.starts_with(file_prefix)) {
    return file_named(path.substr(file_prefix.size()));
  }
  return is_route(path) ? file_named("index.html") : std::nullopt;
}

} // namespace linefall::web
