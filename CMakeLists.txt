cmake_minimum_required(VERSION 3.16)

file(STRINGS include/nonet.h version_line REGEX "define NONET_VERSION ")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version_line}")
project(nonet VERSION ${version} DESCRIPTION "A Sudoku engine" LANGUAGES C)

string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" top_level)
if(top_level AND UNIX)
  set(with_tools ON)
else()
  set(with_tools OFF)
endif()
option(NONET_COMMAND "Build the nonet command (needs POSIX)" ${with_tools})
option(NONET_TESTS "Build the tests, examples and benchmark" ${with_tools})
option(NONET_WERROR "Treat warnings as errors" OFF)

if(top_level AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
add_compile_options(-Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes
                    $<$<BOOL:${NONET_WERROR}>:-Werror>)

# Both libraries are made from the same objects. Windows marks exports in the objects, so there the
# static library needs its own.
file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS src/*.c)
add_library(nonet_objects OBJECT ${library_sources})
target_compile_definitions(nonet_objects PRIVATE NONET_BUILDING_SHARED)
add_library(nonet_shared SHARED $<TARGET_OBJECTS:nonet_objects>)
if(WIN32)
  add_library(nonet_static STATIC ${library_sources})
else()
  add_library(nonet_static STATIC $<TARGET_OBJECTS:nonet_objects>)
endif()
foreach(target nonet_objects nonet_static nonet_shared)
  target_include_directories(${target} PRIVATE src
                             PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
  set_target_properties(${target} PROPERTIES OUTPUT_NAME nonet C_VISIBILITY_PRESET hidden
                        POSITION_INDEPENDENT_CODE ON)
endforeach()
set_target_properties(nonet_shared PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION 0)
add_library(nonet::nonet ALIAS nonet_static)
add_library(nonet::shared ALIAS nonet_shared)

if(NONET_COMMAND)
  find_package(Threads REQUIRED)
  file(GLOB_RECURSE command_sources CONFIGURE_DEPENDS cli/*.c)
  add_executable(nonet_command ${command_sources})
  target_include_directories(nonet_command PRIVATE cli)
  target_compile_definitions(nonet_command PRIVATE _GNU_SOURCE _FILE_OFFSET_BITS=64)
  target_link_libraries(nonet_command PRIVATE nonet_static Threads::Threads)
  set_target_properties(nonet_command PROPERTIES OUTPUT_NAME nonet)
endif()

if(NONET_TESTS AND NONET_COMMAND)
  enable_testing()
  add_subdirectory(tests)
endif()
