# Builds client/browser with its own toolchain, and sets LINEFALL_WASM to the module. The server and
# the game embed it. Without LINEFALL_BROWSER_SOURCES, their pages say that it is missing.
set(LINEFALL_BROWSER_SOURCES "" CACHE PATH "What scripts/browser_sources.sh has fetched")
set(LINEFALL_BROWSER_BUILD "${PROJECT_BINARY_DIR}/browser" CACHE PATH
  "Where the module is built. Several builds can share it")
if(NOT LINEFALL_BROWSER_SOURCES)
  return()
endif()

include(ExternalProject)
include(ProcessorCount)
ProcessorCount(cores)
set(LINEFALL_WASM "${LINEFALL_BROWSER_BUILD}/game.wasm")
ExternalProject_Add(linefall_browser
  SOURCE_DIR "${PROJECT_SOURCE_DIR}/client/browser"
  BINARY_DIR "${LINEFALL_BROWSER_BUILD}"
  CMAKE_ARGS --toolchain "${PROJECT_SOURCE_DIR}/cmake/WebAssembly.cmake"
    "-DLINEFALL_SOURCES=${LINEFALL_BROWSER_SOURCES}" "-DLINEFALL_VERSION=${PROJECT_VERSION}"
    "-DLINEFALL_WERROR=${LINEFALL_WERROR}" "-DLINEFALL_TESTS=${LINEFALL_TESTS}"
  BUILD_COMMAND "${CMAKE_COMMAND}" --build . --parallel ${cores}
  BUILD_ALWAYS ON
  BUILD_BYPRODUCTS "${LINEFALL_WASM}"
  INSTALL_COMMAND "")
