# Every unit/*.c is a program and every cli/*.sh a script, and each is one test. They run in this
# directory, so data is found by a relative path.

add_custom_target(test_programs)
function(add_test_program name)
  add_executable(${name} EXCLUDE_FROM_ALL ${ARGN})
  target_link_libraries(${name} PRIVATE nonet_static)
  add_dependencies(test_programs ${name})
endfunction()

file(GLOB unit_tests CONFIGURE_DEPENDS unit/*.c)
foreach(source ${unit_tests})
  get_filename_component(name ${source} NAME_WE)
  add_test_program(test_${name} ${source})
  target_include_directories(test_${name} PRIVATE ../src .)
  add_test(NAME unit.${name} COMMAND test_${name} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
endforeach()

# Vectors wider than the target's draw a note on calling conventions, though all are inlined.
target_sources(test_engines PRIVATE support/path_512_emulated.c)
set_source_files_properties(support/path_512_emulated.c PROPERTIES COMPILE_OPTIONS "-Wno-psabi;-O1")

file(GLOB examples CONFIGURE_DEPENDS ../examples/*.c)
foreach(source ${examples})
  get_filename_component(name ${source} NAME_WE)
  add_test_program(example_${name} ${source})
endforeach()

if(CMAKE_CROSSCOMPILING)
  return()
endif()

add_test_program(on_terminal support/on_terminal.c)
target_compile_definitions(on_terminal PRIVATE _XOPEN_SOURCE=700)

if(TARGET nonet_media AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(pixbuf REQUIRED IMPORTED_TARGET gdk-pixbuf-2.0)
  add_library(late_loader MODULE EXCLUDE_FROM_ALL support/late_loader.c)
  target_compile_definitions(late_loader PRIVATE _GNU_SOURCE)
  target_link_options(late_loader PRIVATE LINKER:--no-as-needed)
  target_link_libraries(late_loader PRIVATE PkgConfig::pixbuf ${CMAKE_DL_LIBS})
  add_dependencies(test_programs late_loader)
endif()

file(GLOB cli_tests CONFIGURE_DEPENDS cli/*.sh)
foreach(script ${cli_tests})
  get_filename_component(name ${script} NAME_WE)
  add_test(NAME cli.${name} COMMAND sh ${script} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(cli.${name} PROPERTIES TIMEOUT 300 ENVIRONMENT
    "NONET=$<TARGET_FILE:nonet_command>;NONET_LIBRARY=$<TARGET_FILE:nonet_shared>;NONET_ARCHIVE=$<TARGET_FILE:nonet_static>;TEST_PROGRAMS=${CMAKE_CURRENT_BINARY_DIR}")
endforeach()
