# How every target of ours is declared. A folder is one target, and can use only what it links.

function(linefall_warnings target)
  if(MSVC)
    target_compile_options(${target} PRIVATE /W4 /utf-8 $<$<BOOL:${LINEFALL_WERROR}>:/WX>)
  else()
    # A designated initialiser leaves members at their defaults on purpose, and g++ 12 sees an
    # overlap in every "text" + std::string.
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic
      -Wno-missing-field-initializers $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>
      $<$<BOOL:${LINEFALL_WERROR}>:-Werror>)
  endif()
endfunction()

# linefall_library(FOLDER [USES target...])
# Builds the sources below FOLDER, but for main.cpp, as linefall_FOLDER; a slash becomes an
# underscore. Its headers are included as "FOLDER/name.hpp".
function(linefall_library folder)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES")
  string(REPLACE "/" "_" target "linefall_${folder}")
  file(GLOB_RECURSE files CONFIGURE_DEPENDS "${folder}/*.cpp" "${folder}/*.hpp")
  list(FILTER files EXCLUDE REGEX "/main\\.cpp$")
  set(scope PUBLIC)
  if(files MATCHES "\\.cpp(;|$)")
    add_library(${target} STATIC ${files})
    linefall_warnings(${target})
  else()
    add_library(${target} INTERFACE ${files})
    set(scope INTERFACE)
  endif()
  target_include_directories(${target} ${scope} "${CMAKE_CURRENT_SOURCE_DIR}")
  target_link_libraries(${target} ${scope} ${arg_USES})
  set_target_properties(${target} PROPERTIES LINEFALL_FOLDER "${folder}")
  linefall_check_includes(${target} FILES ${files} USES ${arg_USES})
  if(scope STREQUAL PUBLIC)
    linefall_use_precompiled(${target} libraries)
  endif()
endfunction()

# linefall_program(NAME MAIN [USES target...])
function(linefall_program name main)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "USES")
  add_executable(${name} ${main})
  target_link_libraries(${name} PRIVATE linefall_program ${arg_USES})
  linefall_warnings(${name})
  linefall_check_includes(${name} FILES ${main} USES linefall_program ${arg_USES})
  # Parsing flags is never hot, and CLI11 takes long to optimise.
  if(NOT MSVC)
    target_compile_options(${name} PRIVATE -O0)
  endif()
endfunction()
