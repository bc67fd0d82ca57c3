#include "api/api.hpp"
#include "web/page_files.hpp"

#include <fmt/core.h>

namespace linefall::server {
namespace {

constexpr std::string_view page_policy =
    "default-src 'self'; connect-src 'self' ws: wss:; img-src 'self' data:";

Reply file_reply(const web::PageFile& file, const Request& request) {
  const std::string tag = fmt::format("\"{:x}\"", std::hash<std::string_view>{}(file.bytes));
  const bool cached = request.cached.find(tag) != std::string::npos;
  return {.status = cached ? status::not_modified : status::ok,
          .content_type = std::string{file.content_type},
          .body = std::string{cached ? "" : file.bytes},
          .headers = {{"Content-Security-Policy", std::string{page_policy}}, {"ETag", tag}}};
}

} // namespace

Route page_routes() {
  return [](const Request& request, const Respond& respond) {
    const auto file = request.method == "GET" ? web::page_file(request.path) : std::nullopt;
    if (file) {
      respond(file_reply(*file, request));
    }
    return file.has_value();
  };
}

} // namespace linefall::server
