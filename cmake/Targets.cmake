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
# Builds the sources below FOLDER, but for main.cpp, as linefall_FOLDER. Its headers are included
# as "FOLDER/name.hpp".
function(linefall_library folder)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${folder}/*.cpp")
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(linefall_${folder} STATIC ${sources})
  target_include_directories(linefall_${folder} PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
  target_link_libraries(linefall_${folder} PUBLIC ${arg_USES})
  linefall_warnings(linefall_${folder})
endfunction()

# linefall_program(NAME MAIN [USES target...])
function(linefall_program name main)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "USES")
  add_executable(${name} ${main})
  target_link_libraries(${name} PRIVATE linefall_program ${arg_USES})
  linefall_warnings(${name})
  # Parsing flags is never hot, and CLI11 takes long to optimise.
  if(NOT MSVC)
    target_compile_options(${name} PRIVATE -O0)
  endif()
endfunction()
