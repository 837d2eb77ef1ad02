pkg_check_modules(tcod REQUIRED IMPORTED_TARGET libtcod)

file(GLOB programs CONFIGURE_DEPENDS programs/*.c)
foreach(source IN LISTS programs)
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_link_libraries(${name} tilewise_server PkgConfig::tcod)
endforeach()
