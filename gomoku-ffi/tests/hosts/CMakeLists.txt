# A host project that gets gomoku by FetchContent if GOMOKU_SOURCE is set, and else by find_package.
cmake_minimum_required(VERSION 3.19)
project(host LANGUAGES CXX)
set(CMAKE_CXX_STANDARD 17)
if(NOT MSVC)
  add_compile_options(-Wall -Wextra -pedantic -Wshadow -Wconversion -Werror)
endif()

if(GOMOKU_SOURCE)
  include(FetchContent)
  FetchContent_Declare(gomoku SOURCE_DIR "${GOMOKU_SOURCE}")
  FetchContent_MakeAvailable(gomoku)
else()
  find_package(gomoku 2.0 REQUIRED)
endif()

# An imported target's headers count as system headers, whose warnings would be hidden.
set(CMAKE_NO_SYSTEM_FROM_IMPORTED ON)
foreach(name host host_without_exceptions)
  add_executable(${name} host.cpp)
  target_link_libraries(${name} PRIVATE gomoku::gomoku)
endforeach()
target_compile_options(host_without_exceptions PRIVATE -fno-exceptions -fno-rtti)
