# linefall_embed(TARGET NAMESPACE NAME=PATH...)
# Puts files into the target, behind `std::string_view NAMESPACE::embedded(std::string_view name)`,
# which is empty for any other name. The build runs this same file as a script to write that source.
function(linefall_embed target namespace)
  set(source "${CMAKE_CURRENT_BINARY_DIR}/${target}_embedded.cpp")
  list(TRANSFORM ARGN REPLACE "^[^=]+=(.*)" "\\1" OUTPUT_VARIABLE paths)
  # This changes when a file is removed, which no time stamp shows.
  file(CONFIGURE OUTPUT "${source}.list" CONTENT "${ARGN}")
  add_custom_command(OUTPUT "${source}"
    COMMAND "${CMAKE_COMMAND}" "-Dsource=${source}" "-Dnamespace=${namespace}"
      -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
    DEPENDS ${paths} "${source}.list" "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
    COMMENT "Embedding the files of ${target}" VERBATIM)
  target_sources(${target} PRIVATE "${source}")
  set_source_files_properties("${source}" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()

if(NOT CMAKE_SCRIPT_MODE_FILE)
  return()
endif()

# Bytes go in as 64-bit words, which compile eight times as fast as single bytes and need no long
# string literal.
string(REPEAT "(..)" 8 eight_bytes)
file(WRITE "${source}" "#include <bit>\n#include <cstdint>\n#include <string_view>\n\n"
  "static_assert(std::endian::native == std::endian::little);\n\n"
  "namespace ${namespace} {\nstd::string_view embedded(std::string_view name) {\n")
file(READ "${source}.list" files)
string(STRIP "${files}" files)
foreach(each IN LISTS files)
  string(REGEX MATCH "^([^=]+)=(.*)" each "${each}")
  set(name "${CMAKE_MATCH_1}")
  file(SIZE "${CMAKE_MATCH_2}" size)
  file(READ "${CMAKE_MATCH_2}" hex HEX)
  math(EXPR padding "8 - ${size} % 8")
  string(REPEAT "00" ${padding} zeros)
  string(REGEX REPLACE "${eight_bytes}" "0x\\8\\7\\6\\5\\4\\3\\2\\1,\n" words "${hex}${zeros}")
  file(APPEND "${source}" "if (name == \"${name}\") {\nstatic const std::uint64_t words[] = {\n"
    "${words}};\nreturn {reinterpret_cast<const char*>(words), ${size}};\n}\n")
endforeach()
file(APPEND "${source}" "return {};\n}\n}\n")
