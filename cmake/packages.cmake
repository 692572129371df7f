# What `cpack` builds: a tarball, and a .deb where Debian's tools are at hand.
set(CPACK_GENERATOR TGZ)
find_program(NONET_SHLIBDEPS dpkg-shlibdeps)
mark_as_advanced(NONET_SHLIBDEPS)
if(NONET_SHLIBDEPS AND CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT CMAKE_CROSSCOMPILING)
  list(APPEND CPACK_GENERATOR DEB)
endif()

string(TOLOWER "nonet-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}"
       CPACK_PACKAGE_FILE_NAME)
set(CPACK_PACKAGE_CONTACT "The nonet project" CACHE STRING "The maintainer of the .deb")
set(CPACK_PACKAGE_DESCRIPTION
    "Solves, counts, rates, explains and generates Sudoku puzzles.\nThis package holds the command, the C library and its header.")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${PROJECT_SOURCE_DIR}/cmake/debian_layout.cmake)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
if(NONET_PRINTS)
  set(CPACK_DEBIAN_PACKAGE_DEPENDS fonts-liberation)
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS fonts-noto-cjk)
endif()

include(CPack)
