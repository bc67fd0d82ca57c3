# Each script is one test of ctest's. They need Node.js, Chromium and the packages of package.json.
file(GLOB scripts CONFIGURE_DEPENDS *_test.js)
foreach(script IN LISTS scripts)
  cmake_path(GET script STEM name)
  string(REGEX REPLACE "_test$" "" name "${name}")
  add_test(NAME Page.${name} COMMAND node "${script}")
  # Chromium draws in software here, which takes both cores of a small machine.
  set_tests_properties(Page.${name} PROPERTIES TIMEOUT 900 PROCESSORS 3
    ENVIRONMENT "LINEFALL_BIN=$<TARGET_FILE_DIR:linefall-server>;LINEFALL_CHECKS=${LINEFALL_BROWSER_BUILD}/checks.wasm")
endforeach()

file(GENERATE OUTPUT "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/linefall-bench-browser"
  CONTENT "#!/bin/sh\nLINEFALL_BIN='${CMAKE_RUNTIME_OUTPUT_DIRECTORY}' exec node '${CMAKE_CURRENT_SOURCE_DIR}/bench.js'\n"
  FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
