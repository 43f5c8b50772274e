# Defines gomoku::gomoku, for find_package and FetchContent alike, and lists its files in gomoku_files.
# It is static unless GOMOKU_SHARED is on, which defaults to BUILD_SHARED_LIBS.
function(gomoku_define_target include_dir lib_dir)
  if(NOT DEFINED GOMOKU_SHARED)
    set(GOMOKU_SHARED "${BUILD_SHARED_LIBS}")
  endif()

  if(GOMOKU_SHARED)
    add_library(gomoku::gomoku SHARED IMPORTED ${ARGN})
    if(WIN32)
      set(library "${lib_dir}/gomoku_ffi.dll")
      set(import_library "${lib_dir}/${CMAKE_STATIC_LIBRARY_PREFIX}gomoku_ffi.dll${CMAKE_STATIC_LIBRARY_SUFFIX}")
      set_target_properties(gomoku::gomoku PROPERTIES IMPORTED_IMPLIB "${import_library}")
    else()
      # These are the names that build.rs gives.
      file(STRINGS "${include_dir}/gomoku.h" major REGEX "^#define GOMOKU_VERSION_MAJOR ")
      string(REGEX MATCH "[0-9]+" major "${major}")
      if(CMAKE_SYSTEM_NAME MATCHES "^(Linux|FreeBSD)$")
        set(soname "libgomoku_ffi.so.${major}")
      elseif(CMAKE_SYSTEM_NAME STREQUAL "Darwin")
        set(soname "libgomoku_ffi.${major}.dylib")
      else()
        set(soname "libgomoku_ffi${CMAKE_SHARED_LIBRARY_SUFFIX}")
      endif()
      set(library "${lib_dir}/${soname}")
      # CMake gives a program an rpath on macOS only if it knows that the library's name needs one.
      if(APPLE)
        set(soname "@rpath/${soname}")
      endif()
      set_target_properties(gomoku::gomoku PROPERTIES IMPORTED_SONAME "${soname}")
    endif()
  else()
    add_library(gomoku::gomoku STATIC IMPORTED ${ARGN})
    set(library "${lib_dir}/${CMAKE_STATIC_LIBRARY_PREFIX}gomoku_ffi${CMAKE_STATIC_LIBRARY_SUFFIX}")
    # What Rust's standard library needs.
    if(WIN32)
      target_link_libraries(gomoku::gomoku INTERFACE ntdll userenv ws2_32 dbghelp)
    elseif(ANDROID OR APPLE OR EMSCRIPTEN)
      target_link_libraries(gomoku::gomoku INTERFACE ${CMAKE_DL_LIBS} m)
    else()
      target_link_libraries(gomoku::gomoku INTERFACE pthread ${CMAKE_DL_LIBS} m)
    endif()
  endif()

  set_target_properties(gomoku::gomoku PROPERTIES
    IMPORTED_LOCATION "${library}"
    INTERFACE_INCLUDE_DIRECTORIES "${include_dir}")
  set(gomoku_files "${library}" ${import_library} PARENT_SCOPE)
endfunction()
