# Other people's libraries, compiled for WebAssembly. LINEFALL_SOURCES has the sources of those that
# are more than headers; scripts/browser_sources.sh fetches them.

# The system's own headers must stay out of reach, so each library gets a link to its folder.
set(headers "${PROJECT_BINARY_DIR}/include")
file(MAKE_DIRECTORY "${headers}")
foreach(name boost fmt toml++ qrcodegen sodium sodium.h)
  unset(path)
  find_file(path "${name}" PATHS /usr/include /usr/local/include REQUIRED NO_CACHE NO_DEFAULT_PATH)
  file(CREATE_LINK "${path}" "${headers}/${name}" SYMBOLIC)
endforeach()

set(protobuf "${LINEFALL_SOURCES}/protobuf")
set(sodium "${LINEFALL_SOURCES}/libsodium/src/libsodium")
include_directories(SYSTEM "${headers}" "${protobuf}/src" "${LINEFALL_SOURCES}/utf8proc"
  "${PROJECT_BINARY_DIR}")

set(protobuf_sources any_lite arena arenastring arenaz_sampler extension_set generated_enum_util
  generated_message_util implicit_weak_message message_lite parse_context repeated_field
  repeated_ptr_field wire_format_lite io/coded_stream io/zero_copy_stream
  io/zero_copy_stream_impl io/zero_copy_stream_impl_lite io/strtod stubs/common stubs/int128 stubs/status
  stubs/stringpiece stubs/stringprintf stubs/structurally_valid stubs/strutil)
list(TRANSFORM protobuf_sources REPLACE ".+" "${protobuf}/src/google/protobuf/\\0.cc")

set(sodium_sources crypto_core/ed25519/ref10/ed25519_ref10 crypto_hash/sha256/cp/hash_sha256_cp
  crypto_hash/sha512/cp/hash_sha512_cp crypto_sign/ed25519/ref10/keypair
  crypto_sign/ed25519/ref10/open crypto_sign/ed25519/ref10/sign crypto_verify/sodium/verify
  sodium/codecs sodium/utils)
list(TRANSFORM sodium_sources REPLACE ".+" "${sodium}/\\0.c")
set_source_files_properties(${sodium_sources} PROPERTIES
  INCLUDE_DIRECTORIES "${sodium}/include/sodium;${headers}/sodium"
  COMPILE_DEFINITIONS "CONFIGURED;NATIVE_LITTLE_ENDIAN;_WASI_EMULATED_SIGNAL")

# Each of protobuf's sources parses the same large headers, so they are compiled as one.
set_source_files_properties(${protobuf_sources} PROPERTIES UNITY_GROUP protobuf)

add_library(libraries STATIC ${protobuf_sources} ${sodium_sources}
  "${LINEFALL_SOURCES}/utf8proc/utf8proc.c" "${LINEFALL_SOURCES}/qr-code-generator/c/qrcodegen.c")
set_target_properties(libraries PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP
  UNITY_BUILD_CODE_AFTER_INCLUDE
  "#ifdef PROTOBUF_NAMESPACE\n#include <google/protobuf/port_undef.inc>\n#endif")
target_compile_options(libraries PRIVATE -w)

# The protocol's messages, with no reflection.
find_program(protoc protoc REQUIRED)
file(GLOB protos CONFIGURE_DEPENDS RELATIVE "${root}/proto" "${root}/proto/linefall/v1/*.proto")
list(TRANSFORM protos REPLACE "\\.proto$" ".pb.cc" OUTPUT_VARIABLE generated)
list(TRANSFORM protos REPLACE "\\.proto$" ".pb.h" OUTPUT_VARIABLE generated_headers)
list(TRANSFORM protos PREPEND "${root}/proto/")
add_custom_command(OUTPUT ${generated} ${generated_headers}
  COMMAND "${protoc}" "--proto_path=${root}/proto" "--cpp_out=lite:${PROJECT_BINARY_DIR}" ${protos}
  DEPENDS ${protos} VERBATIM)
add_library(messages STATIC ${generated})
set_target_properties(messages PROPERTIES UNITY_BUILD ON)
