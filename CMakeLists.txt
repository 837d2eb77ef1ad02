cmake_minimum_required(VERSION 3.18...3.28)
project(tilewise VERSION 1.2.0 LANGUAGES C)

# A game that takes this folder in gets the library alone, and none of its own settings change.
string(COMPARE EQUAL "${PROJECT_SOURCE_DIR}" "${CMAKE_SOURCE_DIR}" top_level)
string(COMPARE EQUAL "${CMAKE_SYSTEM_NAME}" Linux linux)
include(CMakeDependentOption)
cmake_dependent_option(TILEWISE_SERVER "Build the whole program" ON "top_level;linux" OFF)
option(TILEWISE_LIBRARY "Build the library" ON)
option(TILEWISE_IMPORT "Include map/import in the library" ON)
cmake_dependent_option(TILEWISE_SYSTEM_LIBRARIES "Link the system's libraries for map/import" OFF
  "NOT TILEWISE_SERVER" ON)
cmake_dependent_option(TILEWISE_COMMAND "Build the program without its server" OFF
  "NOT TILEWISE_SERVER;TILEWISE_IMPORT" OFF)
if(top_level)
  option(BUILD_TESTING "Build the tests" ON)
  option(TILEWISE_STRICT "Make warnings in the source errors" OFF)
  option(TILEWISE_BENCH "Build the benchmark and its peers" OFF)
  option(TILEWISE_FUZZ "Build the libFuzzer targets (needs clang)" OFF)
  set(TILEWISE_SANITIZE "" CACHE STRING "Sanitizers: address,undefined or thread")
  if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
  endif()
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  include(GNUInstallDirs)
endif()

set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_UNITY_BUILD OFF)
add_compile_definitions(_GNU_SOURCE)
include_directories(BEFORE ${PROJECT_SOURCE_DIR})
# Fused or reordered arithmetic rounds differently, and a request must get one reply everywhere.
if(MSVC)
  add_compile_options(/fp:precise /utf-8 /experimental:c11atomics)
else()
  add_compile_options(-fno-fast-math -ffp-contract=off)
endif()

# Warnings are for those who work on the source. MSVC has no arrays of variable length.
set(warnings -Wall -Wextra -Wconversion -Wvla)
if(NOT TILEWISE_SERVER)
  set(warnings -w)
elseif(TILEWISE_STRICT)
  # A library's update may deprecate a call, and that must not stop a build.
  list(APPEND warnings -Werror -Wno-error=deprecated-declarations)
endif()

if((BUILD_TESTING AND TILEWISE_SERVER) OR TILEWISE_SANITIZE)
  add_compile_definitions(TILEWISE_ASSERTIONS)
endif()
if(TILEWISE_SANITIZE)
  add_compile_options(-fsanitize=${TILEWISE_SANITIZE} -fno-sanitize-recover=all -g -O1 -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${TILEWISE_SANITIZE})
endif()
if(TILEWISE_FUZZ)
  # The stack's depth varies with its address, and a pass must be repeatable.
  add_compile_options(-fsanitize=fuzzer-no-link -fno-sanitize-coverage=stack-depth)
endif()

file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS core/*.c)
file(GLOB_RECURSE api_sources CONFIGURE_DEPENDS api/*.c)
if(TILEWISE_SYSTEM_LIBRARIES)
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(level_files REQUIRED expat libutf8proc libzstd zlib)
  list(APPEND level_files_LDFLAGS -lb64)
endif()

if(TILEWISE_LIBRARY)
  add_subdirectory(bindings)
endif()
if(NOT TILEWISE_SERVER)
  return()
endif()

find_package(Threads REQUIRED)
pkg_check_modules(jansson REQUIRED IMPORTED_TARGET jansson>=2.13)
pkg_check_modules(microhttpd REQUIRED IMPORTED_TARGET libmicrohttpd>=0.9.71)
pkg_check_modules(yaml REQUIRED IMPORTED_TARGET yaml-0.1)

add_library(tilewise_core STATIC ${core_sources})
target_link_libraries(tilewise_core PUBLIC m)
add_library(tilewise_api STATIC ${api_sources})
target_include_directories(tilewise_api SYSTEM PUBLIC ${level_files_INCLUDE_DIRS})
target_link_libraries(tilewise_api PUBLIC tilewise_core PkgConfig::jansson ${level_files_LDFLAGS} csv)

# The playground and the contract, as C arrays.
add_executable(yaml_to_json server/embed/yaml_to_json.c)
target_link_libraries(yaml_to_json PkgConfig::yaml PkgConfig::jansson)
file(GLOB_RECURSE web_files CONFIGURE_DEPENDS server/web/* examples/levels/*.json examples/rules/*.json)
add_custom_command(
  OUTPUT built_in_files.c openapi.json examples.json
  COMMAND yaml_to_json ${PROJECT_SOURCE_DIR}/openapi.yaml openapi.json
  COMMAND ${CMAKE_COMMAND} -DOUTPUT=built_in_files.c -DWEB=${PROJECT_SOURCE_DIR}/server/web
          -DEXAMPLES=${PROJECT_SOURCE_DIR}/examples
          -DEXTRA=${PROJECT_SOURCE_DIR}/openapi.yaml,${PROJECT_BINARY_DIR}/openapi.json
          -P ${PROJECT_SOURCE_DIR}/server/embed/embed.cmake
  DEPENDS yaml_to_json openapi.yaml server/embed/embed.cmake ${web_files}
  VERBATIM)

file(GLOB_RECURSE server_sources CONFIGURE_DEPENDS server/*.c)
list(FILTER server_sources EXCLUDE REGEX "/server/(main\\.c|embed/[^/]*)$")

add_library(tilewise_server STATIC ${server_sources} built_in_files.c)
target_link_libraries(tilewise_server PUBLIC tilewise_api PkgConfig::microhttpd Threads::Threads)
add_executable(tilewise server/main.c)
target_link_libraries(tilewise tilewise_server)
target_compile_definitions(tilewise PRIVATE TILEWISE_VERSION="${PROJECT_VERSION}")

foreach(target tilewise_core tilewise_api tilewise_server tilewise yaml_to_json)
  target_compile_options(${target} PRIVATE ${warnings})
endforeach()

install(TARGETS tilewise)

if(BUILD_TESTING)
  add_subdirectory(tests)
endif()
if(TILEWISE_FUZZ)
  add_subdirectory(tests/fuzz)
endif()
if(TILEWISE_BENCH)
  add_subdirectory(tests/bench)
endif()
