# Has cargo build the library. It is a script that runs at build time, because Xcode chooses its SDK and
# its processors only then. SETTINGS names the file in which CMakeLists.txt left the other variables.
cmake_minimum_required(VERSION 3.19)
include("${SETTINGS}")
include("${CMAKE_CURRENT_LIST_DIR}/gomoku-triples.cmake")
set(root "${CMAKE_CURRENT_LIST_DIR}/../..")

function(run)
  execute_process(COMMAND "${CMAKE_COMMAND}" -E env ${environment} ${ARGN}
    WORKING_DIRECTORY "${root}" COMMAND_ERROR_IS_FATAL ANY)
endfunction()

if(XCODE)
  # Cargo also builds a program for the Mac itself, which a phone's SDK and Xcode's bare compiler cannot link.
  unset(ENV{SDKROOT})
  set(ENV{PATH} "/usr/bin:$ENV{PATH}")
  if(NOT GOMOKU_RUST_TARGET)
    set(CMAKE_OSX_SYSROOT "$ENV{PLATFORM_NAME}")
    string(REPLACE " " ";" CMAKE_OSX_ARCHITECTURES "$ENV{ARCHS}")
    gomoku_triples(triples "")
    if(NOT triples)
      message(FATAL_ERROR "Set GOMOKU_RUST_TARGET to Rust's triple for $ENV{PLATFORM_NAME} on $ENV{ARCHS}.")
    endif()
  endif()
endif()

foreach(triple IN LISTS triples)
  run("${GOMOKU_CARGO}" rustc --locked --release -p gomoku-ffi --target-dir "${cargo_dir}" --target ${triple} ${options})
endforeach()

# Each file goes from cargo's folder to lib/, with a static one's inner names hidden on the way.
# Several triples give the parts of one universal library.
foreach(library IN LISTS gomoku_files)
  get_filename_component(name "${library}" NAME)
  # Cargo's own file has no version in its name.
  string(REGEX REPLACE "\\.[0-9]+" "" name "${name}")
  set(parts "")
  foreach(triple IN LISTS triples)
    set(part "${cargo_dir}/${triple}/release/${name}")
    if(format)
      if("${part}" IS_NEWER_THAN "${part}.hidden")
        gomoku_target_flag(flag "${triple}")
        run("TARGET_FLAGS=${flag}" "${GOMOKU_SH}" "${root}/gomoku-ffi/hide-symbols.sh" ${format} "${part}" "${part}.hidden")
      endif()
      string(APPEND part .hidden)
    endif()
    list(APPEND parts "${part}")
  endforeach()
  if(parts MATCHES ";")
    run(lipo -create ${parts} -output "${cargo_dir}/${name}")
    set(parts "${cargo_dir}/${name}")
  endif()
  # An unchanged library keeps its time, so that nothing is linked again.
  run("${CMAKE_COMMAND}" -E copy_if_different "${parts}" "${library}")
endforeach()
