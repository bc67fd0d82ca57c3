find_package(GTest REQUIRED)
include(GoogleTest)

linefall_library(support USES linefall_wire linefall_ai linefall_catalogues GTest::gtest)
target_compile_definitions(linefall_support PUBLIC $<$<CONFIG:Release>:LINEFALL_OPTIMISED>)
set_source_files_properties(support/source_file.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
  COMPILE_DEFINITIONS "LINEFALL_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\"")

linefall_precompile(tests HEADERS <gmock/gmock.h> <nlohmann/json.hpp> <fstream> <future>
  USES GTest::gmock nlohmann_json::nlohmann_json OPTIONS -O0)

# linefall_tests(NAME DIRECTORY dir... USES target...)
# One test program from the sources directly in each dir. Tests are compiled without optimisation,
# which would take longer than it saves.
function(linefall_tests name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "DIRECTORY;USES")
  list(TRANSFORM arg_DIRECTORY APPEND "/*.cpp")
  file(GLOB sources CONFIGURE_DEPENDS ${arg_DIRECTORY})
  add_executable(${name} ${sources})
  target_link_libraries(${name} PRIVATE linefall_support ${arg_USES} GTest::gmock GTest::gtest_main)
  target_compile_options(${name} PRIVATE -O0)
  target_precompile_headers(${name} REUSE_FROM linefall_precompiled_tests)
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)
endfunction()

linefall_library(trials USES linefall_practice)

add_subdirectory(ai)
add_subdirectory(bot)
add_subdirectory(web)

linefall_library(fake USES linefall_support linefall_lobby linefall_session)
linefall_library(simulation USES linefall_fake linefall_club)
add_executable(linefall-simulate simulation/main.cpp)
target_link_libraries(linefall-simulate PRIVATE linefall_simulation)
linefall_library(load USES linefall_support linefall_session linefall_store)
add_subdirectory(bench)
add_subdirectory(fuzz)

linefall_tests(linefall-tests-shared DIRECTORY engine language match predict wire
  USES linefall_predict linefall_ai)
linefall_tests(linefall-tests-coach DIRECTORY coach USES linefall_trials linefall_storage)
add_dependencies(linefall-tests-coach linefall-cli)
linefall_tests(linefall-tests-rooms DIRECTORY rooms USES linefall_simulation)
linefall_tests(linefall-tests-server DIRECTORY store net daemon tournament club USES linefall_fake linefall_daemon)
add_dependencies(linefall-tests-server linefall-server)
linefall_tests(linefall-tests-clients DIRECTORY session cli USES linefall_simulation linefall_cli)
linefall_tests(linefall-tests-programs DIRECTORY end_to_end
  USES linefall_load linefall_program)
add_dependencies(linefall-tests-programs linefall-server linefall-bot linefall-cli)
linefall_tests(linefall-tests-cluster DIRECTORY cluster USES linefall_fake linefall_cluster
  linefall_load)
add_dependencies(linefall-tests-cluster linefall-server linefall-bot linefall-cli)

if(LINEFALL_GAME)
  add_subdirectory(game)
endif()
