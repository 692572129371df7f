# The module that the command loads on demand. It is built if its libraries are found, unless
# NONET_MEDIA says otherwise.
set(NONET_MEDIA AUTO CACHE STRING "Build the module that decodes pictures: AUTO, ON or OFF")
if(NOT NONET_MEDIA OR (NONET_MEDIA STREQUAL "AUTO" AND CMAKE_CROSSCOMPILING))
  return()
elseif(NOT NONET_MEDIA STREQUAL "AUTO")
  set(need REQUIRED)
endif()
find_package(PkgConfig ${need})
if(PKG_CONFIG_FOUND)
  pkg_check_modules(media ${need} IMPORTED_TARGET gdk-pixbuf-2.0)
endif()
if(NOT media_FOUND)
  message(STATUS "The command will not read pictures: that needs pkg-config and gdk-pixbuf")
  return()
endif()

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(nonet_media MODULE ${sources})
target_include_directories(nonet_media PRIVATE ../include)
target_link_libraries(nonet_media PRIVATE PkgConfig::media)
set_target_properties(nonet_media PROPERTIES PREFIX "" OUTPUT_NAME nonet-media C_VISIBILITY_PRESET hidden
                      LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_dependencies(nonet_command nonet_media)

# The command looks for it from its own place, so an installed tree can be moved.
include(GNUInstallDirs)
file(RELATIVE_PATH installed ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR}/nonet)
set(origin "$<IF:$<PLATFORM_ID:Darwin>,@executable_path,$ORIGIN>")
file(GENERATE OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/media_places.h CONTENT
  "#define MEDIA_INSTALLED \"${origin}/${installed}/$<TARGET_FILE_NAME:nonet_media>\"
#define MEDIA_BUILT \"${origin}/$<TARGET_FILE_NAME:nonet_media>\"\n")
target_compile_definitions(nonet_command_objects PRIVATE HAS_MEDIA)
target_include_directories(nonet_command_objects PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(nonet_command_objects PUBLIC ${CMAKE_DL_LIBS})
if(NONET_INSTALL)
  install(TARGETS nonet_media LIBRARY DESTINATION ${CMAKE_INSTALL_LIBDIR}/nonet)
endif()
