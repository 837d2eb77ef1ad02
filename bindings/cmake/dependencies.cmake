# Other projects' code that is compiled into the library. Their own CMake files would add targets
# and settings to a game's build, and take minutes to probe a cross compiler for known answers.
set(TILEWISE_SOURCES "$ENV{TILEWISE_SOURCES}" CACHE PATH "Where fetched sources are kept")
if(NOT TILEWISE_SOURCES)
  set(TILEWISE_SOURCES ${PROJECT_BINARY_DIR}/sources)
endif()
file(TO_CMAKE_PATH "${TILEWISE_SOURCES}" TILEWISE_SOURCES)
set(configured ${CMAKE_CURRENT_BINARY_DIR}/configured)

# Sets `root` to the unpacked source that has the file `mark`. If TILEWISE_SOURCES has none, it is
# fetched from one place: apt on Debian and Ubuntu, and its makers on a system that has no apt.
function(tilewise_fetch name mark url sha256)
  set(places ${TILEWISE_SOURCES}/${name}-*/${mark} ${TILEWISE_SOURCES}/${name}-*/${name}/${mark})
  file(GLOB found ${places})
  if(NOT found AND EXISTS /etc/debian_version)
    message(STATUS "Fetching the source of ${name} with apt")
    execute_process(COMMAND bash ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/apt_source.sh ${name} ${TILEWISE_SOURCES})
  elseif(NOT found)
    message(STATUS "Fetching ${url}")
    set(archive ${CMAKE_CURRENT_BINARY_DIR}/${name}.archive)
    file(DOWNLOAD ${url} ${archive} TLS_VERIFY ON INACTIVITY_TIMEOUT 30 STATUS status)
    file(SHA256 ${archive} digest)
    if(digest STREQUAL sha256)
      file(ARCHIVE_EXTRACT INPUT ${archive} DESTINATION ${TILEWISE_SOURCES})
    else()
      message(STATUS "That is not the file expected. The download ended with: ${status}")
    endif()
  endif()
  file(GLOB found ${places})
  if(NOT found)
    message(FATAL_ERROR "The library needs the source of ${name}, which could not be fetched. Unpack it as "
      "${TILEWISE_SOURCES}/${name}-VERSION, or build the program alone with -DTILEWISE_LIBRARY=OFF.")
  endif()
  list(GET found -1 found)
  string(REGEX REPLACE "/${mark}$" "" found ${found})
  set(root ${found} PARENT_SCOPE)
endfunction()

# Makes tilewise_NAME of files under `root`, and adds it to `bundled`.
function(tilewise_bundle name)
  cmake_parse_arguments(PARSE_ARGV 1 "" "" HEADERS "SOURCES;PUBLIC;PRIVATE")
  list(TRANSFORM _SOURCES PREPEND ${root}/)
  file(GLOB sources ${_SOURCES})
  set(target tilewise_${name})
  add_library(${target} OBJECT EXCLUDE_FROM_ALL ${sources})
  set_target_properties(${target} PROPERTIES C_EXTENSIONS ON EXPORT_COMPILE_COMMANDS OFF)
  target_include_directories(${target} BEFORE PUBLIC ${root}/${_HEADERS} ${configured})
  target_compile_definitions(${target} PUBLIC ${_PUBLIC} PRIVATE NDEBUG ${_PRIVATE})
  target_compile_options(${target} PRIVATE -w)
  # Zstandard's COPYING is its other licence, the GPL, which is not the one taken.
  file(GLOB licenses ${root}/LICENSE*)
  if(NOT licenses)
    file(GLOB licenses ${root}/COPYING*)
  endif()
  file(COPY ${licenses} DESTINATION ${PROJECT_BINARY_DIR}/licenses/${name})
  set(bundled ${bundled} ${name} PARENT_SCOPE)
endfunction()

macro(tilewise_add_jansson)
  tilewise_fetch(jansson src/jansson.h https://github.com/akheron/jansson/archive/v2.14.tar.gz
    c739578bf6b764aa0752db9a2fdadcfe921c78f1228c7ec0bb47fa804c55d17b)
  # A call has the C locale, and its values never leave its thread.
  file(CONFIGURE OUTPUT ${configured}/jansson_config.h CONTENT [[
#define JSON_INLINE inline
#define JSON_INTEGER_IS_LONG_LONG 1
#define JSON_HAVE_LOCALECONV 0
#define JSON_HAVE_ATOMIC_BUILTINS 0
#define JSON_HAVE_SYNC_BUILTINS 0
#define JSON_PARSER_MAX_DEPTH 2048
]])
  file(CONFIGURE OUTPUT ${configured}/jansson_private_config.h CONTENT "#define HAVE_STDINT_H 1\n")
  tilewise_bundle(jansson HEADERS src SOURCES src/*.c
    PRIVATE HAVE_CONFIG_H $<$<PLATFORM_ID:Linux,Darwin>:USE_URANDOM>)
endmacro()

macro(tilewise_add_importers_libraries)
  tilewise_fetch(expat lib/expat.h
    https://github.com/libexpat/libexpat/releases/download/R_2_7_3/expat-2.7.3.tar.xz
    71df8f40706a7bb0a80a5367079ea75d91da4f8c65c58ec59bcdfbf7decdab9f)
  file(CONFIGURE OUTPUT ${configured}/expat_config.h CONTENT [[
#define BYTEORDER 1234
#define XML_CONTEXT_BYTES 1024
#define XML_GE 1
]])
  tilewise_bundle(expat HEADERS lib SOURCES lib/xmlparse.c lib/xmlrole.c lib/xmltok.c
    PUBLIC XML_STATIC PRIVATE $<IF:$<PLATFORM_ID:Linux,Darwin>,XML_DEV_URANDOM,XML_POOR_ENTROPY>)

  tilewise_fetch(libb64 src/cdecode.c https://github.com/libb64/libb64/archive/refs/tags/v2.0.0.1.tar.gz
    ce8e578a953a591bd4a6f157eec310b9a4c2e6f10ade2fdda6ae6bafaf798b98)
  tilewise_bundle(libb64 HEADERS include SOURCES src/cdecode.c)

  tilewise_fetch(utf8proc utf8proc.h https://github.com/JuliaStrings/utf8proc/archive/v2.8.0.tar.gz
    a0a60a79fe6f6d54e7d411facbfcc867a6e198608f2cd992490e46f04b1bcecc)
  tilewise_bundle(utf8proc HEADERS . SOURCES utf8proc.c PUBLIC UTF8PROC_STATIC)

  tilewise_fetch(zlib zlib.h https://github.com/madler/zlib/releases/download/v1.3.1/zlib-1.3.1.tar.gz
    9a93b2b7dfdac77ceba5a558a580e74667dd6fede4585b91eefb60f03b72df23)
  tilewise_bundle(zlib HEADERS . SOURCES adler32.c crc32.c inffast.c inflate.c inftrees.c zutil.c
    PUBLIC Z_PREFIX)

  tilewise_fetch(zstd lib/zstd.h https://github.com/facebook/zstd/releases/download/v1.5.7/zstd-1.5.7.tar.gz
    eb33e51f49a15e023950cd7825ca74a4a2b43db8354825ac24fc1b7ee09e6fa3)
  tilewise_bundle(zstd HEADERS lib SOURCES lib/common/*.c lib/decompress/*.c
    PUBLIC ZSTDLIB_VISIBLE= ZSTDLIB_STATIC_API= ZSTDERRORLIB_VISIBLE= ZSTDERRORLIB_VISIBILITY=
    PRIVATE ZSTD_DISABLE_ASM ZSTD_TRACE=0 DYNAMIC_BMI2=0 ZSTD_NO_INLINE HUF_FORCE_DECOMPRESS_X1
            ZSTD_FORCE_DECOMPRESS_SEQUENCES_SHORT)
endmacro()

macro(tilewise_add_libcsv)
  tilewise_fetch(libcsv csv.h
    https://downloads.sourceforge.net/project/libcsv/libcsv/libcsv-3.0.3/libcsv-3.0.3.tar.gz
    d9c0431cb803ceb9896ce74f683e6e5a0954e96ae1d9e4028d6e0f967bebd7e4)
  tilewise_bundle(libcsv HEADERS . SOURCES libcsv.c)
endmacro()
