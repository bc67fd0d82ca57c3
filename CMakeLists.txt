cmake_minimum_required(VERSION 3.25)
project(Linefall VERSION 0.1.0 LANGUAGES CXX)

option(LINEFALL_GAME "Build the game window, which needs SFML" ON)
option(LINEFALL_TESTS "Build the tests and the benchmarks" OFF)
option(LINEFALL_FUZZ "Build the fuzzers, which need clang" OFF)
option(LINEFALL_WERROR "Treat warnings as errors" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

include(cmake/Targets.cmake)
include(cmake/Embed.cmake)
include(cmake/Dependencies.cmake)

add_subdirectory(proto)
add_subdirectory(shared)
add_subdirectory(server)
add_subdirectory(client)
include(cmake/Install.cmake)

if(LINEFALL_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
