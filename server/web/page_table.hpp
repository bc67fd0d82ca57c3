// The table that embed_page.cmake writes from the files of web/page.
#pragma once

#include "web/page_files.hpp"

#include <span>

namespace linefall::web {

struct NamedFile {
  /// The path below web/page.
  std::string_view name;
  PageFile file;
};

std::span<const NamedFile> page_table();

} // namespace linefall::web
