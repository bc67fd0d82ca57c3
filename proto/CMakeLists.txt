file(GLOB protos CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" linefall/v1/*.proto)
list(TRANSFORM protos REPLACE "\\.proto$" ".pb.cc" OUTPUT_VARIABLE sources)
list(TRANSFORM protos REPLACE "\\.proto$" ".pb.h" OUTPUT_VARIABLE headers)

add_custom_command(
  OUTPUT ${sources} ${headers}
  COMMAND protobuf::protoc --proto_path=. "--cpp_out=${CMAKE_CURRENT_BINARY_DIR}" ${protos}
  WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
  DEPENDS ${protos}
  COMMENT "Generating the protocol's code"
  VERBATIM)

add_library(linefall_proto STATIC ${sources})
# Generated files reuse their static names, so they cannot share a unity batch.
set_target_properties(linefall_proto PROPERTIES UNITY_BUILD OFF LINEFALL_LINKED_FOLDERS linefall/v1)
# g++ takes a precompiled header only if -Wpedantic agrees.
target_compile_options(linefall_proto PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wpedantic>)
target_precompile_headers(linefall_proto REUSE_FROM linefall_precompiled_libraries)
target_include_directories(linefall_proto SYSTEM PUBLIC "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(linefall_proto PUBLIC protobuf::libprotobuf Threads::Threads
  PRIVATE fmt::fmt) # For the precompiled header.

# All that a linter needs of the build.
add_custom_target(generated)
add_dependencies(generated linefall_proto)
if(TARGET linefall_browser)
  add_dependencies(generated linefall_browser)
endif()
