# Precompiled headers of other people's libraries.

# linefall_precompile(NAME HEADERS header... [USES target...] [OPTIONS option...])
# A target that uses it must be compiled with the same options.
function(linefall_precompile name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "HEADERS;USES;OPTIONS")
  set(target linefall_precompiled_${name})
  file(CONFIGURE OUTPUT "${CMAKE_CURRENT_BINARY_DIR}/${target}.cpp" CONTENT "")
  add_library(${target} OBJECT EXCLUDE_FROM_ALL "${CMAKE_CURRENT_BINARY_DIR}/${target}.cpp")
  set_target_properties(${target} PROPERTIES UNITY_BUILD OFF)
  target_link_libraries(${target} PRIVATE protobuf::libprotobuf fmt::fmt ${arg_USES})
  target_compile_options(${target} PRIVATE ${arg_OPTIONS})
  target_precompile_headers(${target} PRIVATE
    <algorithm> <array> <chrono> <deque> <filesystem> <functional> <list> <map> <memory> <optional>
    <set> <span> <string> <unordered_map> <variant> <vector> <fmt/format.h>
    <google/protobuf/generated_enum_reflection.h> <google/protobuf/generated_message_reflection.h>
    <google/protobuf/extension_set.h> <google/protobuf/message.h> ${arg_HEADERS})
endfunction()

# linefall_use_precompiled(TARGET NAME)
# Does nothing for a target that does not link the protocol, and so has no use for those headers.
function(linefall_use_precompiled target name)
  get_target_property(folders ${target} LINEFALL_LINKED_FOLDERS)
  if("wire" IN_LIST folders)
    set_target_properties(${target} PROPERTIES
      PRECOMPILE_HEADERS_REUSE_FROM linefall_precompiled_${name})
    add_dependencies(${target} linefall_precompiled_${name})
  endif()
endfunction()

linefall_precompile(libraries)
linefall_warnings(linefall_precompiled_libraries)
