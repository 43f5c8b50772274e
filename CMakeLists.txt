# For FetchContent and add_subdirectory: has cargo build the library, and defines gomoku::gomoku.
cmake_minimum_required(VERSION 3.19)
project(gomoku LANGUAGES C)

find_program(GOMOKU_CARGO cargo HINTS "$ENV{HOME}/.cargo/bin" REQUIRED)
set(GOMOKU_RUST_TARGET "" CACHE STRING "The Rust target triple, when cross-compiling")

set(cargo_dir "${CMAKE_CURRENT_BINARY_DIR}/cargo")
if(GOMOKU_RUST_TARGET)
  set(target_option --target "${GOMOKU_RUST_TARGET}")
  set(lib_dir "${cargo_dir}/${GOMOKU_RUST_TARGET}/release")
else()
  set(target_option "")
  set(lib_dir "${cargo_dir}/release")
endif()

include(gomoku-ffi/cmake/gomoku-target.cmake)
gomoku_define_target("${CMAKE_CURRENT_SOURCE_DIR}/include" "${lib_dir}" GLOBAL)

add_custom_target(gomoku_cargo ALL
  COMMAND "${GOMOKU_CARGO}" build --locked --release -p gomoku-ffi --target-dir "${cargo_dir}" ${target_option}
  WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
  BYPRODUCTS ${gomoku_files}
  VERBATIM)
add_dependencies(gomoku::gomoku gomoku_cargo)
