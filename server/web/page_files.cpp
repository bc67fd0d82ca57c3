#include "web/page_files.hpp"

#include <algorithm>
#include <array>
#include <map>

namespace linefall::web {

/// The files of web/page, by their paths below it. server/CMakeLists.txt puts them there.
std::string_view embedded(std::string_view name);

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
  static const std::map<std::string_view, std::string_view> types{
      {".html", "text/html; charset=utf-8"},
      {".css", "text/css; charset=utf-8"},
      {".js", "text/javascript; charset=utf-8"},
      {".txt", "text/plain; charset=utf-8"},
      {".svg", "image/svg+xml"},
      {".ttf", "font/ttf"}};
  const std::string_view bytes = embedded(name);
  if (bytes.empty()) {
    return std::nullopt;
  }
  return PageFile{types.at(name.substr(name.rfind('.'))), bytes};
}

} // namespace

std::optional<PageFile> page_file(std::string_view path) {
  if (path.starts_with(file_prefix)) {
    return file_named(path.substr(file_prefix.size()));
  }
  return is_route(path) ? file_named("index.html") : std::nullopt;
}

} // namespace linefall::web
