# libtilewise, shared and static. Both are made of one object that holds all the code and a copy of
# jansson, in which every name but those of tilewise.h is local. So no name clashes with a host's,
# and jansson's allocation hooks are the library's alone.
find_file(TILEWISE_JANSSON_ARCHIVE libjansson.a HINTS ${jansson_LIBDIR} ${jansson_LIBRARY_DIRS})
if(NOT TILEWISE_JANSSON_ARCHIVE)
  set(missing "libtilewise needs libjansson.a: see docs/library.md")
  if(NOT TILEWISE_SERVER)
    message(FATAL_ERROR ${missing})
  endif()
  message(WARNING "${missing}. Only the program is built.")
  return()
endif()

target_sources(tilewise_entry PRIVATE private_jansson.c)
set_target_properties(tilewise_core tilewise_api tilewise_entry PROPERTIES
  POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden)

add_custom_command(
  OUTPUT tilewise.o
  COMMAND ${CMAKE_LINKER} -r -o tilewise.o --wrap=qsort --wrap=localeconv --wrap=stdin
          $<TARGET_OBJECTS:tilewise_entry> $<TARGET_FILE:tilewise_api> $<TARGET_FILE:tilewise_core>
          ${TILEWISE_JANSSON_ARCHIVE}
  COMMAND ${CMAKE_OBJCOPY} --wildcard --keep-global-symbol=tilewise_* tilewise.o
  DEPENDS tilewise_entry $<TARGET_OBJECTS:tilewise_entry> tilewise_api tilewise_core
  COMMAND_EXPAND_LISTS VERBATIM)
# Else a parallel make would run that command for both libraries at once.
add_custom_target(tilewise_object DEPENDS tilewise.o)

add_library(tilewise_shared SHARED tilewise.o)
add_library(tilewise_static STATIC tilewise.o)
foreach(target tilewise_shared tilewise_static)
  add_dependencies(${target} tilewise_object)
  set_target_properties(${target} PROPERTIES OUTPUT_NAME tilewise LINKER_LANGUAGE C
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  target_link_libraries(${target} PRIVATE ${level_files_LIBRARIES} m)
  target_include_directories(${target} INTERFACE
    $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
endforeach()
set_target_properties(tilewise_shared PROPERTIES
  EXPORT_NAME tilewise VERSION ${PROJECT_VERSION} SOVERSION 1)
set_target_properties(tilewise_static PROPERTIES EXPORT_NAME static)

# The paths in tilewise.pc are relative to it, so that `cmake --install --prefix` works.
file(RELATIVE_PATH include_from_lib ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
list(TRANSFORM level_files_LIBRARIES PREPEND -l OUTPUT_VARIABLE import_flags)
list(JOIN import_flags " " import_flags)
configure_file(tilewise.pc.in tilewise.pc @ONLY)
include(CMakePackageConfigHelpers)
write_basic_package_version_file(tilewise-config-version.cmake COMPATIBILITY SameMajorVersion)

set(package ${CMAKE_INSTALL_LIBDIR}/cmake/tilewise)
install(TARGETS tilewise_shared tilewise_static EXPORT tilewise)
install(EXPORT tilewise NAMESPACE tilewise:: FILE tilewise-config.cmake DESTINATION ${package})
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/tilewise-config-version.cmake DESTINATION ${package})
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/tilewise.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
install(FILES tilewise.h TYPE INCLUDE)
