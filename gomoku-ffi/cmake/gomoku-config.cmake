# Found by find_package(gomoku). Paths are relative, so the installed tree can be moved.
if(NOT TARGET gomoku::gomoku)
  include("${CMAKE_CURRENT_LIST_DIR}/gomoku-target.cmake")
  get_filename_component(gomoku_prefix "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
  gomoku_define_target("${gomoku_prefix}/include" "${gomoku_prefix}/lib")
endif()
