# The auto-players. The networks' weights are embedded.
linefall_library(ai USES linefall_engine Threads::Threads)

foreach(goal attack score)
  set(weights "${CMAKE_CURRENT_LIST_DIR}/value/${goal}.bin")
  set(embedded "${CMAKE_CURRENT_BINARY_DIR}/${goal}_network.cpp")
  add_custom_command(OUTPUT "${embedded}"
    COMMAND "${CMAKE_COMMAND}" "-Doutput=${embedded}" "-Dweights=${weights}"
      "-Dname=${goal}_network" -P "${CMAKE_CURRENT_LIST_DIR}/embed_network.cmake"
    DEPENDS "${CMAKE_CURRENT_LIST_DIR}/embed_network.cmake" "${weights}"
    COMMENT "Embedding the expert's ${goal} network" VERBATIM)
  target_sources(linefall_ai PRIVATE "${embedded}")
endforeach()

if(NOT MSVC)
  # Vectors are passed only to functions that are always inlined, so their ABI never matters.
  target_compile_options(linefall_ai PUBLIC -Wno-psabi)
  # The kernels rely on their short loops being unrolled.
  set_source_files_properties(ai/moves/generator.cpp ai/value/network.cpp ai/value/position.cpp
    PROPERTIES COMPILE_OPTIONS $<$<NOT:$<CONFIG:Debug>>:-O3> SKIP_UNITY_BUILD_INCLUSION ON)
endif()
