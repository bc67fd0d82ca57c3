# linefall_page: the files of web/page as a library. The build runs this same file as a script to
# write the source behind page_table.hpp.
set(page_folder "${CMAKE_CURRENT_LIST_DIR}/page")
set(page_patterns html css js svg)
list(TRANSFORM page_patterns PREPEND "${page_folder}/*.")

if(NOT CMAKE_SCRIPT_MODE_FILE)
  file(GLOB_RECURSE page_files CONFIGURE_DEPENDS ${page_patterns})
  # The game's display font, with its licence. Without them the page uses the browser's own.
  find_file(LINEFALL_DISPLAY_FONT Play-Bold.ttf
    PATHS /usr/share/fonts PATH_SUFFIXES truetype/play DOC "The font of headings and numbers")
  find_file(LINEFALL_DISPLAY_LICENCE copyright NO_DEFAULT_PATH
    PATHS /usr/share/doc/fonts-play DOC "The licence of LINEFALL_DISPLAY_FONT")
  set(page_font "")
  if(LINEFALL_DISPLAY_FONT AND LINEFALL_DISPLAY_LICENCE)
    set(page_font "-Dpath.font.ttf=${LINEFALL_DISPLAY_FONT}"
      "-Dpath.font-licence.txt=${LINEFALL_DISPLAY_LICENCE}")
    list(APPEND page_files "${LINEFALL_DISPLAY_FONT}" "${LINEFALL_DISPLAY_LICENCE}")
  endif()
  set(page_table "${CMAKE_CURRENT_BINARY_DIR}/page_table.cpp")
  # The list of names changes when a file is removed, which no time stamp shows.
  file(CONFIGURE OUTPUT page_names.txt CONTENT "${page_files}")
  add_custom_command(OUTPUT "${page_table}"
    COMMAND "${CMAKE_COMMAND}" "-Doutput=${page_table}" ${page_font} -P "${CMAKE_CURRENT_LIST_FILE}"
    DEPENDS ${page_files} "${CMAKE_CURRENT_BINARY_DIR}/page_names.txt" "${CMAKE_CURRENT_LIST_FILE}"
    COMMENT "Embedding the web page" VERBATIM)
  add_library(linefall_page STATIC "${CMAKE_CURRENT_LIST_DIR}/page_files.cpp" "${page_table}")
  set_target_properties(linefall_page PROPERTIES UNITY_BUILD OFF)
  target_include_directories(linefall_page PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
  linefall_warnings(linefall_page)
  # The font is one string, and longer than the standard obliges a compiler to take.
  target_compile_options(linefall_page PRIVATE
    $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-Wno-overlength-strings>)
  return()
endif()

set(type.html "text/html; charset=utf-8")
set(type.css "text/css; charset=utf-8")
set(type.js "text/javascript; charset=utf-8")
set(type.svg "image/svg+xml")
set(type.ttf "font/ttf")
set(type.txt "text/plain; charset=utf-8")

file(GLOB_RECURSE names RELATIVE "${page_folder}" ${page_patterns})
foreach(name IN LISTS names)
  set(path.${name} "${page_folder}/${name}")
endforeach()
if(DEFINED path.font.ttf)
  list(APPEND names font.ttf font-licence.txt)
endif()

string(REPEAT "." 128 one_line)
set(rows "")
foreach(name IN LISTS names)
  cmake_path(GET name EXTENSION LAST_ONLY extension)
  file(SIZE "${path.${name}}" size)
  file(READ "${path.${name}}" hex HEX)
  string(REGEX REPLACE "(${one_line})" "\\1\"\n\"" lines "${hex}")
  string(REGEX REPLACE "([0-9a-f][0-9a-f])" "\\\\x\\1" bytes "${lines}")
  string(APPEND rows "{\"${name}\", {\"${type${extension}}\", {\n\"${bytes}\", ${size}}}},\n")
endforeach()
file(WRITE "${output}" "#include \"web/page_table.hpp\"\n\n"
  "std::span<const linefall::web::NamedFile> linefall::web::page_table() {\n"
  "static constexpr NamedFile files[] = {\n${rows}};\nreturn files;\n}\n")
