# For FetchContent and add_subdirectory: has cargo build the library, and defines gomoku::gomoku.
cmake_minimum_required(VERSION 3.19)
project(gomoku LANGUAGES NONE)

# A C++ project's toolchain may name no C compiler, and CMake would then find this machine's own.
get_property(languages GLOBAL PROPERTY ENABLED_LANGUAGES)
if("CXX" IN_LIST languages AND NOT CMAKE_C_COMPILER_LOADED)
  foreach(part "" _ID _TARGET _ARCHITECTURE_ID)
    set(CMAKE_C_COMPILER${part} "${CMAKE_CXX_COMPILER${part}}")
  endforeach()
else()
  enable_language(C)
endif()

find_program(GOMOKU_CARGO cargo HINTS "$ENV{HOME}/.cargo/bin" REQUIRED)
set(GOMOKU_RUST_TARGET "" CACHE STRING "Rust's target triple, where it cannot be derived from the toolchain")

include(gomoku-ffi/cmake/gomoku-target.cmake)
include(gomoku-ffi/cmake/gomoku-triples.cmake)

set(cargo_dir "${CMAKE_CURRENT_BINARY_DIR}/cargo")
gomoku_define_target("${CMAKE_CURRENT_SOURCE_DIR}/include" "${CMAKE_CURRENT_BINARY_DIR}/lib" GLOBAL)

execute_process(COMMAND "${GOMOKU_CARGO}" --version --verbose OUTPUT_VARIABLE about COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCH "host: ([^\r\n]+)" about "${about}")
gomoku_triples(triples "${CMAKE_MATCH_1}")

# A variable of the enclosing project would be seen here.
set(format "")

# Only the kind that is asked for is built, since a static library needs no linker.
get_target_property(kind gomoku::gomoku TYPE)
if(kind STREQUAL "SHARED_LIBRARY")
  set(options --crate-type cdylib)
  if(CMAKE_CROSSCOMPILING AND NOT MSVC)
    list(APPEND options -- "-Clinker=${CMAKE_C_COMPILER}")
    if(CMAKE_C_COMPILER_TARGET AND CMAKE_C_COMPILER_ID MATCHES "Clang")
      list(APPEND options "-Clink-arg=--target=${CMAKE_C_COMPILER_TARGET}")
    endif()
    if(CMAKE_SYSROOT)
      list(APPEND options "-Clink-arg=--sysroot=${CMAKE_SYSROOT}")
    endif()
  endif()
else()
  set(options --crate-type staticlib)
  find_program(GOMOKU_SH sh NO_CMAKE_FIND_ROOT_PATH)
  if(GOMOKU_SH AND APPLE)
    set(format macho)
  elseif(GOMOKU_SH AND MINGW)
    set(format coff)
  elseif(GOMOKU_SH AND CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF" AND CMAKE_OBJCOPY)
    set(format elf)
  else()
    message(STATUS "gomoku: this toolchain cannot hide Rust's runtime in the static library. "
      "If the program has another Rust library, turn on GOMOKU_SHARED.")
  endif()
endif()

set(environment "CC=${CMAKE_C_COMPILER}" "NM=${CMAKE_NM}" "OBJCOPY=${CMAKE_OBJCOPY}" "AR=${CMAKE_AR}")
# Rust's standard library would need a privacy manifest on iOS, and under Emscripten a program that is
# linked to match its way to unwind. Android gets the same library as in our packages.
if(ANDROID OR IOS OR EMSCRIPTEN)
  list(PREPEND options --no-default-features)
  list(APPEND environment CARGO_PROFILE_RELEASE_PANIC=abort)
endif()
if(APPLE AND CMAKE_OSX_DEPLOYMENT_TARGET AND IOS)
  list(APPEND environment "IPHONEOS_DEPLOYMENT_TARGET=${CMAKE_OSX_DEPLOYMENT_TARGET}")
elseif(APPLE AND CMAKE_OSX_DEPLOYMENT_TARGET)
  list(APPEND environment "MACOSX_DEPLOYMENT_TARGET=${CMAKE_OSX_DEPLOYMENT_TARGET}")
endif()

set(settings "")
foreach(name
    APPLE XCODE CMAKE_SYSTEM_NAME CMAKE_C_COMPILER_ID CMAKE_C_COMPILER_TARGET GOMOKU_CARGO GOMOKU_RUST_TARGET GOMOKU_SH
    cargo_dir environment format gomoku_files options triples)
  string(APPEND settings "set(${name} [==[${${name}}]==])\n")
endforeach()
file(WRITE "${CMAKE_CURRENT_BINARY_DIR}/settings.cmake" "${settings}")
file(MAKE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/lib")

add_custom_target(gomoku_library ALL
  COMMAND "${CMAKE_COMMAND}" "-DSETTINGS=${CMAKE_CURRENT_BINARY_DIR}/settings.cmake"
    -P "${CMAKE_CURRENT_SOURCE_DIR}/gomoku-ffi/cmake/gomoku-build.cmake"
  BYPRODUCTS ${gomoku_files}
  VERBATIM)
add_dependencies(gomoku::gomoku gomoku_library)
