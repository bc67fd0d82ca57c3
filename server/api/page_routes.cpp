#include "api/api.hpp"
#include "web/page_files.hpp"

namespace linefall::server {
namespace {

constexpr std::string_view page_policy =
    "default-src 'self'; connect-src 'self' ws: wss:; img-src 'self' data:";

} // namespace

Route page_routes() {
  return [](const Request& request, const Respond& respond) {
    const auto file = request.method == "GET" ? web::page_file(request.path) : std::nullopt;
    if (file) {
      respond({.content_type = std::string{file->content_type},
               .body = std::string{file->bytes},
               .headers = {{"Content-Security-Policy", std::string{page_policy}}}});
    }
    return file.has_value();
  };
}

} // namespace linefall::server
