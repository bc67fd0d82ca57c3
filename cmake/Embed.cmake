# linefall_embed(TARGET NAMESPACE [GZIP] NAME=PATH...)
# Puts files into the target, behind `std::string_view NAMESPACE::embedded(std::string_view name)`,
# which is empty for any other name, and `embedded_names()`. With GZIP, each is also there
# compressed, as NAME.gz. The build runs this same file as a script to write that source.
function(linefall_embed target namespace)
  cmake_parse_arguments(PARSE_ARGV 2 arg "GZIP" "" "")
  string(MAKE_C_IDENTIFIER "${namespace}" stem)
  set(source "${CMAKE_CURRENT_BINARY_DIR}/${stem}_embedded.cpp")
  list(TRANSFORM arg_UNPARSED_ARGUMENTS REPLACE "^[^=]+=(.*)" "\\1" OUTPUT_VARIABLE paths)
  # This changes when a file is removed, which no time stamp shows.
  file(CONFIGURE OUTPUT "${source}.list" CONTENT "${arg_UNPARSED_ARGUMENTS}")
  add_custom_command(OUTPUT "${source}"
    COMMAND "${CMAKE_COMMAND}" "-Dsource=${source}" "-Dnamespace=${namespace}" "-Dgzip=${arg_GZIP}"
      -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
    DEPENDS ${paths} "${source}.list" "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
    COMMENT "Embedding the files of ${namespace}" VERBATIM)
  target_sources(${target} PRIVATE "${source}")
  set_source_files_properties("${source}" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
    SKIP_PRECOMPILE_HEADERS ON)
endfunction()

if(NOT CMAKE_SCRIPT_MODE_FILE)
  return()
endif()

# Bytes go in as 64-bit words, which compile eight times as fast as single bytes and need no long
# string literal.
function(append_file name path)
  string(REPEAT "(..)" 8 eight_bytes)
  file(SIZE "${path}" size)
  file(READ "${path}" hex HEX)
  math(EXPR padding "8 - ${size} % 8")
  string(REPEAT "00" ${padding} zeros)
  string(REGEX REPLACE "${eight_bytes}" "0x\\8\\7\\6\\5\\4\\3\\2\\1,\n" words "${hex}${zeros}")
  file(APPEND "${source}" "if (name == \"${name}\") {\nstatic const std::uint64_t words[] = {\n"
    "${words}};\nreturn {reinterpret_cast<const char*>(words), ${size}};\n}\n")
endfunction()

file(WRITE "${source}" "#include <bit>\n#include <cstdint>\n#include <span>\n#include <string_view>\n\n"
  "static_assert(std::endian::native == std::endian::little);\n\n"
  "namespace ${namespace} {\nstd::string_view embedded(std::string_view name) {\n")
file(READ "${source}.list" files)
string(STRIP "${files}" files)
foreach(each IN LISTS files)
  string(REGEX MATCH "^([^=]+)=(.*)" each "${each}")
  set(name "${CMAKE_MATCH_1}")
  set(path "${CMAKE_MATCH_2}")
  string(APPEND names "\"${name}\",\n")
  append_file("${name}" "${path}")
  if(gzip)
    execute_process(COMMAND gzip --best --no-name INPUT_FILE "${path}" OUTPUT_FILE "${source}.gz"
      COMMAND_ERROR_IS_FATAL ANY)
    append_file("${name}.gz" "${source}.gz")
  endif()
endforeach()
file(APPEND "${source}" "return {};\n}\nstd::span<const std::string_view> embedded_names() {\n"
  "static constexpr std::string_view names[] = {\n${names}};\nreturn names;\n}\n}\n")
