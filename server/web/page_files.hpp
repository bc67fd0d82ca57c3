// The web page's files, which the build puts into the server's binary.
#pragma once

#include <optional>
#include <string_view>

namespace linefall::web {

struct PageFile {
  std::string_view content_type;
  std::string_view bytes;
};

/// The file for a request's path, which has no query. "/page/NAME" is a file of web/page, and each
/// of the page's own routes is its index.html.
std::optional<PageFile> page_file(std::string_view path);

} // namespace linefall::web
