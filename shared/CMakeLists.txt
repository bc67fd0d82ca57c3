linefall_library(engine)
linefall_library(language USES fmt::fmt)
include(catalogues/catalogues.cmake)
linefall_library(match USES linefall_engine)
linefall_library(predict USES linefall_match)
include(ai/ai.cmake)
linefall_library(wire USES linefall_match linefall_language linefall_proto PkgConfig::utf8proc
  Boost::url PkgConfig::qrcodegen PkgConfig::sodium nlohmann_json::nlohmann_json)
target_compile_definitions(linefall_wire PUBLIC LINEFALL_VERSION="${PROJECT_VERSION}")

linefall_library(transport USES linefall_wire OpenSSL::SSL)
# So that only the programs that make HTTP requests link it.
set_source_files_properties(transport/http_client.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

linefall_library(clock)
linefall_library(storage USES linefall_wire)
linefall_library(program USES linefall_storage CLI11::CLI11)

linefall_library(coach USES linefall_ai linefall_match linefall_language)
linefall_library(practice USES linefall_coach linefall_wire)
