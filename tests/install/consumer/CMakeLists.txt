# A user's project. FROM says how it gets nonet.
cmake_minimum_required(VERSION 3.16)
project(consumer C)

if(FROM STREQUAL "package")
  find_package(nonet 0.1 REQUIRED)
elseif(FROM STREQUAL "subdirectory")
  add_subdirectory(nonet)
elseif(FROM STREQUAL "git")
  include(FetchContent)
  FetchContent_Declare(nonet GIT_REPOSITORY ${URL} GIT_TAG main)
  FetchContent_MakeAvailable(nonet)
endif()

add_executable(with_static solve.c)
target_link_libraries(with_static PRIVATE nonet::nonet)
add_executable(with_shared solve.c)
target_link_libraries(with_shared PRIVATE nonet::shared)
