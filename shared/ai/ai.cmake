# The auto-players. The networks' weights are embedded.
linefall_library(ai USES linefall_engine Threads::Threads)
file(GLOB weights CONFIGURE_DEPENDS "${CMAKE_CURRENT_LIST_DIR}/weights/*.bin")
list(TRANSFORM weights REPLACE "^.*/([a-z]+)\\.bin$" "\\1=\\0")
linefall_embed(linefall_ai linefall::ai ${weights})
if(NOT MSVC)
  # Vectors are passed only to functions that are always inlined, so their ABI never matters.
  target_compile_options(linefall_ai PUBLIC -Wno-psabi)
  # Unoptimised under the sanitizers, one review of a replay takes minutes.
  target_compile_options(linefall_ai PRIVATE $<$<BOOL:${LINEFALL_FUZZ}>:-O1>)
  # The kernels rely on their short loops being unrolled.
  set_source_files_properties(ai/moves/generator.cpp ai/value/network.cpp ai/value/position.cpp
    PROPERTIES COMPILE_OPTIONS $<$<NOT:$<CONFIG:Debug>>:-O3> SKIP_UNITY_BUILD_INCLUSION ON)
endif()
