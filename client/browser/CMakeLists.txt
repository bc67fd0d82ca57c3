# The game for browsers: one WebAssembly module. cmake/Browser.cmake builds it as a project of its
# own, with the toolchain of cmake/WebAssembly.cmake.
cmake_minimum_required(VERSION 3.25)
project(LinefallForBrowsers LANGUAGES C CXX)

cmake_path(SET root NORMALIZE "${PROJECT_SOURCE_DIR}/../..")
string(REGEX REPLACE "/$" "" root "${root}")
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 24)

include("${root}/cmake/CompilerCache.cmake")
linefall_use_compiler_cache("${root}")
include("${root}/cmake/Targets.cmake")
include("${root}/cmake/Embed.cmake")
add_compile_options(-Oz -fno-exceptions -mbulk-memory -mnontrapping-fptoint
  "$<$<COMPILE_LANGUAGE:CXX>:SHELL:-include ${PROJECT_SOURCE_DIR}/missing/mutex.hpp>")
add_compile_definitions(NDEBUG FMT_HEADER_ONLY FMT_STATIC_THOUSANDS_SEPARATOR=44 BOOST_DISABLE_THREADS UTF8PROC_STATIC
  _LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_NONE LINEFALL_VERSION="${LINEFALL_VERSION}")
include(libraries.cmake)
include_directories(missing "${root}/shared" "${root}/server" "${root}/client")

# The native build has checked which folder may include which. These files need a system, and this
# folder has what takes their place.
set(native_only "/(ai/adviser_threads|storage/disk|wire/json|wire/json_printer|session/network)\\.cpp$")

add_library(precompiled OBJECT "${PROJECT_BINARY_DIR}/precompiled.cpp")
file(CONFIGURE OUTPUT precompiled.cpp CONTENT "")
target_precompile_headers(precompiled PRIVATE <algorithm> <chrono> <deque> <filesystem> <functional>
  <list> <map> <optional> <set> <span> <unordered_map> <variant> <fmt/format.h>
  <linefall/v1/client.pb.h> <linefall/v1/server.pb.h>)
add_dependencies(precompiled messages)

# linefall_folders(LIST FOLDER...): compiles each folder, and adds its target to LIST.
function(linefall_folders list)
  foreach(folder IN LISTS ARGN)
    string(MAKE_C_IDENTIFIER "${folder}" target)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${root}/${folder}/*.cpp")
    list(FILTER sources EXCLUDE REGEX "${native_only}")
    add_library(${target} OBJECT ${sources})
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON)
    linefall_warnings(${target})
    add_dependencies(${target} messages)
    list(APPEND ${list} ${target})
  endforeach()
  set(${list} ${${list}} PARENT_SCOPE)
endfunction()

# What runs for each cell, vertex, sample or position is compiled for speed, and the rest for size.
linefall_folders(hot shared/engine shared/ai client/game/audio client/game/render
  client/game/effects client/game/play)
linefall_folders(rest shared/match shared/predict shared/wire shared/storage shared/coach
  shared/language shared/practice client/game/practice server/matchmaking
  server/interfaces server/limits server/players server/round server/room server/lobby
  client/session client/game/input client/game/settings client/game/ui
  client/game/replays client/game/state client/game/screens client/game/watch client/game/app)
linefall_folders(platform client/browser)
linefall_embed(client_game_practice linefall::game::built_in
  "drills=${root}/client/game/practice/drills.toml")
foreach(target IN LISTS hot)
  target_compile_options(${target} PRIVATE -O2)
endforeach()
# Vectors make the search nearly three times as fast. Safari has had them since 16.4.
target_compile_options(shared_ai PRIVATE -O3 -msimd128)
foreach(target IN LISTS rest)
  target_precompile_headers(${target} REUSE_FROM precompiled)
endforeach()
set_source_files_properties(system.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_executable(game)
target_link_libraries(game PRIVATE ${hot} ${rest} ${platform} messages libraries)
target_link_options(game PRIVATE -mexec-model=reactor -Wl,--strip-all,--stack-first,-z,stack-size=1048576)

if(LINEFALL_TESTS)
  add_executable(checks "${root}/tests/web/checks/main.cpp")
  linefall_warnings(checks)
  target_include_directories(checks PRIVATE "${root}/tests")
  target_link_libraries(checks PRIVATE shared_engine shared_ai shared_match shared_language
    shared_wire messages libraries)
  target_link_options(checks PRIVATE -Wl,--strip-all,--stack-first,-z,stack-size=1048576)
endif()
