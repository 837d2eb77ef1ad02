# libtilewise, shared and static. A game builds only the one that it links.
add_library(tilewise_shared SHARED ${entry_sources})
add_library(tilewise_static STATIC ${entry_sources})
add_library(tilewise::tilewise ALIAS tilewise_shared)
add_library(tilewise::static ALIAS tilewise_static)
foreach(target tilewise_shared tilewise_static)
  tilewise_link(${target})
  set_target_properties(${target} PROPERTIES OUTPUT_NAME tilewise EXCLUDE_FROM_ALL $<NOT:${top_level}>)
  target_include_directories(${target} INTERFACE
    $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
endforeach()
set_target_properties(tilewise_shared PROPERTIES
  EXPORT_NAME tilewise DEFINE_SYMBOL TILEWISE_SHARED VERSION ${PROJECT_VERSION} SOVERSION 1)
set_target_properties(tilewise_static PROPERTIES EXPORT_NAME static)
if(WIN32)
  set_target_properties(tilewise_shared PROPERTIES PREFIX "")
endif()
if(APPLE) # CMake knows of @rpath only on a Mac, and elsewhere would name the library by its path
  set(CMAKE_SHARED_LIBRARY_RUNTIME_C_FLAG -Wl,-rpath,)
endif()
if(MSVC) # where tilewise.lib is the DLL's
  set_target_properties(tilewise_static PROPERTIES OUTPUT_NAME tilewise_static)
endif()

if(NOT top_level)
  return()
endif()

# The paths in tilewise.pc are relative to it, so that `cmake --install --prefix` works.
file(RELATIVE_PATH include_from_lib ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
list(TRANSFORM system_libraries PREPEND -l REGEX "^[^-]" OUTPUT_VARIABLE system_flags)
list(JOIN system_flags " " system_flags)
configure_file(tilewise.pc.in tilewise.pc @ONLY)
include(CMakePackageConfigHelpers)
write_basic_package_version_file(tilewise-config-version.cmake COMPATIBILITY SameMajorVersion)

set(package ${CMAKE_INSTALL_LIBDIR}/cmake/tilewise)
install(TARGETS tilewise_shared tilewise_static EXPORT tilewise)
install(EXPORT tilewise NAMESPACE tilewise:: FILE tilewise-config.cmake DESTINATION ${package})
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/tilewise-config-version.cmake DESTINATION ${package})
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/tilewise.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
install(FILES tilewise.h TYPE INCLUDE)
