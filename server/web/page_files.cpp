#include "web/page_files.hpp"

#include "catalogues/built_in.hpp"
#include "web/language_files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <span>

namespace linefall::web {

// server/CMakeLists.txt embeds these: the files of web/page, and the large ones that seldom change.
namespace texts {
std::string_view embedded(std::string_view name);
std::span<const std::string_view> embedded_names();
} // namespace texts
namespace binaries {
std::string_view embedded(std::string_view name);
std::span<const std::string_view> embedded_names();
} // namespace binaries

namespace {

using namespace std::string_view_literals;
using Files = std::map<std::string, PageFile, std::less<>>;

constexpr std::string_view file_prefix = "/page/";

/// These agree with the routes of page/main.js.
constexpr std::array plain_routes{"/"sv,     "/leaderboard"sv, "/matches"sv,   "/players"sv,
                                  "/join"sv, "/tournaments"sv, "/moderation"sv};
constexpr std::array named_routes{"/room/"sv,  "/player/"sv, "/leaderboard/"sv,
                                  "/match/"sv, "/series/"sv, "/tournament/"sv};

bool is_route(std::string_view path) {
  const auto leads_to_a_name = [path](std::string_view prefix) {
    return path.starts_with(prefix) && path != prefix;
  };
  return std::ranges::find(plain_routes, path) != plain_routes.end() ||
         std::ranges::any_of(named_routes, leads_to_a_name);
}

PageFile file_of(std::string_view name, std::string_view bytes, std::string_view gzipped) {
  static const std::map<std::string_view, std::string_view> types{
      {".html", "text/html; charset=utf-8"},
      {".css", "text/css; charset=utf-8"},
      {".js", "text/javascript; charset=utf-8"},
      {".txt", "text/plain; charset=utf-8"},
      {".json", "application/json"},
      {".webmanifest", "application/manifest+json"},
      {".wasm", "application/wasm"},
      {".bin", "application/octet-stream"},
      {".mo", "application/octet-stream"},
      {".png", "image/png"},
      {".svg", "image/svg+xml"},
      {".ttf", "font/ttf"},
      {".otf", "font/otf"}};
  return {types.at(name.substr(name.rfind('.'))), bytes, gzipped,
          fmt::format("{:x}", std::hash<std::string_view>{}(bytes))};
}

/// Tells this build from any other, and gives the size of each file.
std::string manifest_of(const Files& files) {
  std::string hashes;
  std::string sizes;
  for (const auto& [name, file] : files) {
    hashes += file.hash;
    sizes += fmt::format(R"({}"{}":{})", sizes.empty() ? "" : ",", name, file.bytes.size());
  }
  return fmt::format(R"({{"build":"{:x}","files":{{{}}}}})", std::hash<std::string>{}(hashes),
                     sizes);
}

void add_language_files(Files& files) {
  for (const auto& [language, bytes, gzipped] : built_in_catalogues()) {
    const std::string name = fmt::format("languages/{}.mo", language.tag);
    files.emplace(name, file_of(name, bytes, gzipped));
  }
  static const std::string languages = languages_json();
  static const std::string sentences = sentences_json();
  files.emplace("languages.json", file_of("languages.json", languages, {}));
  files.emplace("languages/sentences.json", file_of("sentences.json", sentences, {}));
}

Files all_files() {
  Files files;
  for (const auto& [names, find] : {std::pair{texts::embedded_names(), &texts::embedded},
                                    std::pair{binaries::embedded_names(), &binaries::embedded}}) {
    for (const std::string_view name : names) {
      files.emplace(name, file_of(name, find(name), find(std::string{name} + ".gz")));
    }
  }
  add_language_files(files);
  static const std::string manifest = manifest_of(files);
  files.emplace("build.json", file_of("build.json", manifest, {}));
  // A browser installs a service worker anew when its text has changed.
  PageFile& worker = files.at("service_worker.js");
  static const std::string stamped =
      fmt::format("{}// {}\n", worker.bytes, files.at("build.json").hash);
  worker = file_of("service_worker.js", stamped, {});
  return files;
}

std::string_view name_for(std::string_view path) {
  if (path.starts_with(file_prefix)) {
    return path.substr(file_prefix.size());
  }
  if (path == "/play" || path.starts_with("/play/")) {
    return "play.html";
  }
  if (path == "/service_worker.js") { // It can serve only addresses below its own folder.
    return path.substr(1);
  }
  return is_route(path) ? "index.html" : "";
}

} // namespace

const PageFile* page_file(std::string_view path) {
  static const Files files = all_files();
  const auto found = files.find(name_for(path));
  return found == files.end() ? nullptr : &found->second;
}

} // namespace linefall::web
