// The web page's files, which the build puts into the server's binary.
#pragma once

#include <string>
#include <string_view>

namespace linefall::web {

struct PageFile {
  std::string_view content_type;
  std::string_view bytes;
  std::string_view gzipped; ///< Empty if it has not been compressed.
  std::string hash;
};

/// The file for a request's path, which has no query. "/page/NAME" is a file of web/page, or of the
/// game for browsers, and each of the page's own routes is its HTML. Null for any other path.
const PageFile* page_file(std::string_view path);

} // namespace linefall::web
