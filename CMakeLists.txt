cmake_minimum_required(VERSION 3.28)
project(Tenfoot C CXX)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(TENFOOT_PREFIX "" CACHE PATH "Where the nlohmann and fmt headers are installed")

option(TENFOOT_FUZZ "Instrument the engine for libFuzzer")
option(TENFOOT_SOAK "Compile natively for speed, without sanitizers")

# Only these two folders are exposed: the prefix's other headers are for the host, and break wasm builds.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/libraries)
foreach(library nlohmann fmt)
  file(CREATE_LINK ${TENFOOT_PREFIX}/include/${library} ${PROJECT_BINARY_DIR}/libraries/${library} SYMBOLIC)
endforeach()

add_library(conventions INTERFACE)
target_include_directories(conventions SYSTEM INTERFACE ${PROJECT_BINARY_DIR}/libraries)
target_compile_definitions(conventions INTERFACE FMT_USE_LOCALE=0 JSON_NO_IO)
target_compile_options(conventions INTERFACE
  -Wall -Wextra -Werror -Wno-missing-field-initializers -Wno-missing-designated-field-initializers -ffp-contract=off)
set(common_headers <algorithm> <array> <cmath> <deque> <functional> <map> <memory> <optional> <queue> <set> <span> <string>
  <unordered_map> <vector>)

if(EMSCRIPTEN)
  add_compile_options(-Oz -flto -fno-rtti -fwasm-exceptions -fno-c++-static-destructors -Wno-version-check)
  add_compile_definitions(NDEBUG EMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)
  add_link_options(-Oz -flto -fno-rtti -fwasm-exceptions -Wno-version-check)
elseif(TENFOOT_SOAK)
  add_compile_options(-O2 -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fuse-ld=lld)
else()
  add_compile_options(-O1 -gline-tables-only -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined -fuse-ld=lld)
  if(TENFOOT_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link)
  endif()
endif()

# Compiles each folder as one file, which is about three times as fast. So within a folder, private names must differ too.
function(compile_by_folder target)
  target_sources(${target} PRIVATE ${ARGN})
  target_precompile_headers(${target} PRIVATE ${common_headers})
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  foreach(source IN LISTS ARGN)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()

# For the page. Code that cleans up as an exception passes is a twentieth of the download, so only the folders that match
# `unwinding` have it. The rest go into <target>-plain: there a refusal leaks the few locals that it passes, and nothing
# can be caught but by refusalOf().
function(add_by_unwinding target unwinding)
  set(careful ${ARGN})
  set(plain ${ARGN})
  list(FILTER careful INCLUDE REGEX "/(engine|app)/(${unwinding})/")
  list(REMOVE_ITEM plain ${careful})
  foreach(source IN LISTS plain)
    file(STRINGS ${source} catches REGEX "} catch [(]")
    if(catches)
      message(FATAL_ERROR "${source} cannot catch in the page's build: use refusalOf()")
    endif()
  endforeach()
  add_library(${target}-plain OBJECT)
  target_compile_options(${target}-plain PRIVATE -fignore-exceptions)
  compile_by_folder(${target}-plain ${plain})
  compile_by_folder(${target} ${careful})
  target_sources(${target} PRIVATE $<TARGET_OBJECTS:${target}-plain>)
endfunction()

include(FetchContent)
FetchContent_Declare(clipper URL https://downloads.sourceforge.net/project/polyclipping/clipper_ver6.4.2.zip
  SOURCE_SUBDIR no-cmake)
FetchContent_Declare(md4c GIT_REPOSITORY https://github.com/mity/md4c.git GIT_TAG release-0.5.2 GIT_SHALLOW ON
  SOURCE_SUBDIR no-cmake)
FetchContent_MakeAvailable(clipper md4c)

add_subdirectory(engine)
if(EMSCRIPTEN)
  add_subdirectory(wasm)
else()
  add_subdirectory(tests/engine)
  add_subdirectory(tests/fuzz EXCLUDE_FROM_ALL)
  add_subdirectory(tests/soak EXCLUDE_FROM_ALL)
endif()
