add_executable(nonet_bench EXCLUDE_FROM_ALL main.c measure.c sets.c support.c variants.c works.c)
target_compile_definitions(nonet_bench PRIVATE _GNU_SOURCE
                           NONET_COMMAND="$<TARGET_FILE:nonet_command>")
target_link_libraries(nonet_bench PRIVATE nonet_static)
set_target_properties(nonet_bench PROPERTIES OUTPUT_NAME nonet-bench
                      RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_dependencies(test_programs nonet_bench)
