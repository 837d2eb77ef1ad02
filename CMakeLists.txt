cmake_minimum_required(VERSION 3.18)
project(tilewise VERSION 1.1.0 LANGUAGES C)

option(TILEWISE_SERVER "Build the program, and not only the library" ON)
option(TILEWISE_IMPORT "Include map/import in a library built alone" ON)
option(BUILD_TESTING "Build the tests" ON)
option(TILEWISE_STRICT "Make warnings in the source errors" OFF)
option(TILEWISE_BENCH "Build the benchmark and its peers" OFF)
option(TILEWISE_FUZZ "Build the libFuzzer targets (needs clang)" OFF)
set(TILEWISE_SANITIZE "" CACHE STRING "Sanitizers: address,undefined or thread")

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_definitions(_GNU_SOURCE)
# Fused multiply-add rounds differently, and the same request must get the same reply everywhere.
add_compile_options(-ffp-contract=off)
include_directories(${PROJECT_SOURCE_DIR})

if((BUILD_TESTING AND TILEWISE_SERVER) OR TILEWISE_SANITIZE)
  add_compile_definitions(TILEWISE_ASSERTIONS)
endif()
if(TILEWISE_SANITIZE)
  add_compile_options(-fsanitize=${TILEWISE_SANITIZE} -fno-sanitize-recover=all -g -O1 -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${TILEWISE_SANITIZE})
endif()
if(TILEWISE_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

find_package(PkgConfig REQUIRED)
pkg_check_modules(jansson REQUIRED IMPORTED_TARGET jansson>=2.13)

file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS core/*.c)
file(GLOB_RECURSE api_sources CONFIGURE_DEPENDS api/*.c)
list(FILTER api_sources EXCLUDE REGEX "/api/import/")
add_library(tilewise_core STATIC ${core_sources})
target_link_libraries(tilewise_core PUBLIC m)
add_library(tilewise_api STATIC ${api_sources})
target_link_libraries(tilewise_api PUBLIC tilewise_core PkgConfig::jansson)
if(TILEWISE_IMPORT OR TILEWISE_SERVER)
  pkg_check_modules(level_files REQUIRED IMPORTED_TARGET expat libutf8proc libzstd zlib)
  file(GLOB_RECURSE import_sources CONFIGURE_DEPENDS api/import/*.c)
  list(FILTER import_sources EXCLUDE REGEX "/api/import/table/")
  target_sources(tilewise_api PRIVATE ${import_sources})
  target_link_libraries(tilewise_api PUBLIC PkgConfig::level_files b64)
  list(APPEND level_files_LIBRARIES b64)
else()
  target_sources(tilewise_api PRIVATE bindings/c/without_import.c)
endif()

set(warnings -Wall -Wextra -Wconversion)
if(TILEWISE_STRICT)
  # A library's update may deprecate a call, and that must not stop a build.
  list(APPEND warnings -Werror -Wno-error=deprecated-declarations)
endif()

add_subdirectory(bindings)
if(NOT TILEWISE_SERVER)
  return()
endif()

find_package(Threads REQUIRED)
pkg_check_modules(microhttpd REQUIRED IMPORTED_TARGET libmicrohttpd>=0.9.71)
pkg_check_modules(yaml REQUIRED IMPORTED_TARGET yaml-0.1)

# libcsv is under the LGPL, so only the program reads tables, and not the library.
file(GLOB table_sources CONFIGURE_DEPENDS api/import/table/*.c)
add_library(tilewise_tables OBJECT ${table_sources})
target_link_libraries(tilewise_tables PRIVATE PkgConfig::jansson PkgConfig::level_files)
target_sources(tilewise_api INTERFACE $<TARGET_OBJECTS:tilewise_tables>)
target_link_libraries(tilewise_api INTERFACE csv)

# The playground and the contract, as C arrays.
add_executable(yaml_to_json server/embed/yaml_to_json.c)
target_link_libraries(yaml_to_json PkgConfig::yaml PkgConfig::jansson)
file(GLOB_RECURSE web_files CONFIGURE_DEPENDS
  server/web/* examples/levels/*.json examples/rules/*.json examples/bot/bot.mjs)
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

foreach(target tilewise_core tilewise_api tilewise_tables tilewise_server tilewise yaml_to_json)
  target_compile_options(${target} PRIVATE ${warnings})
endforeach()

include(GNUInstallDirs)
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
