# find_package(nonet) gives nonet::nonet, the static library, and nonet::shared.
include("${CMAKE_CURRENT_LIST_DIR}/nonet-targets.cmake")
