# linefall_use_compiler_cache(ROOT): compiles through ccache, if it is there. With the checkout's
# path ROOT left out, a fresh clone in any folder finds the objects of the last.
macro(linefall_use_compiler_cache root)
  find_program(LINEFALL_CCACHE ccache DOC "The compiler cache, if there is one")
  if(LINEFALL_CCACHE AND NOT MSVC AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # The sloppiness is what ccache asks for with precompiled headers.
    set(CMAKE_CXX_COMPILER_LAUNCHER "${CMAKE_COMMAND}" -E env "CCACHE_BASEDIR=${root}" CCACHE_NOHASHDIR=1
      CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime
      "${LINEFALL_CCACHE}")
    set(CMAKE_C_COMPILER_LAUNCHER ${CMAKE_CXX_COMPILER_LAUNCHER})
    add_compile_options("-fmacro-prefix-map=${root}/="
      "$<$<CXX_COMPILER_ID:GNU>:-fpch-preprocess>"
      "$<$<CXX_COMPILER_ID:Clang>:SHELL:-Xclang -fno-pch-timestamp>")
  endif()
endmacro()
