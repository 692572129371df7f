# What `cmake --install` gives. Nothing in it names the prefix, so the tree can be moved.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/nonet)

set_target_properties(nonet_static PROPERTIES EXPORT_NAME nonet)
set_target_properties(nonet_shared PROPERTIES EXPORT_NAME shared)
install(TARGETS nonet_static nonet_shared EXPORT nonet
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(FILES include/nonet.h TYPE INCLUDE)
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/nonet)

install(EXPORT nonet NAMESPACE nonet:: FILE nonet-targets.cmake DESTINATION ${package_dir})
write_basic_package_version_file(nonet-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/nonet-config.cmake ${PROJECT_BINARY_DIR}/nonet-config-version.cmake
        DESTINATION ${package_dir})

file(RELATIVE_PATH pc_to_prefix ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_PREFIX})
string(REGEX REPLACE "/$" "" pc_to_prefix "${pc_to_prefix}")
file(RELATIVE_PATH prefix_to_lib ${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_FULL_LIBDIR})
file(RELATIVE_PATH prefix_to_include ${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(cmake/nonet.pc.in nonet.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/nonet.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

if(NOT NONET_COMMAND)
  return()
endif()
install(TARGETS nonet_command)

# The man page and the completions are made from the command's tables, by a program that must run.
if(CMAKE_CROSSCOMPILING AND NOT CMAKE_CROSSCOMPILING_EMULATOR)
  message(STATUS "No man page or completions: set CMAKE_CROSSCOMPILING_EMULATOR to get them")
  return()
endif()
set(manual ${PROJECT_BINARY_DIR}/manual)
set(manual_files ${manual}/nonet.1 ${manual}/nonet.bash ${manual}/nonet.zsh ${manual}/nonet.fish)
file(GLOB manual_sources CONFIGURE_DEPENDS tools/manual/*.c)
add_executable(nonet_manual_maker ${manual_sources})
target_link_libraries(nonet_manual_maker PRIVATE nonet_command_objects)
add_custom_command(OUTPUT ${manual_files}
  COMMAND ${CMAKE_COMMAND} -E make_directory ${manual}
  COMMAND nonet_manual_maker ${manual}
  DEPENDS nonet_manual_maker
  COMMENT "Making the man page and the completions"
  VERBATIM)
add_custom_target(nonet_manual ALL DEPENDS ${manual_files})

set(share ${CMAKE_INSTALL_DATAROOTDIR})
install(FILES ${manual}/nonet.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${manual}/nonet.bash DESTINATION ${share}/bash-completion/completions RENAME nonet)
install(FILES ${manual}/nonet.zsh DESTINATION ${share}/zsh/site-functions RENAME _nonet)
install(FILES ${manual}/nonet.fish DESTINATION ${share}/fish/vendor_completions.d)
