# Writes the text of each po/*.po into a C file, whose path it leaves in `catalogue_source`.
# setup.py and bindings/js/js.mk do the same for their builds.
file(GLOB catalogues CONFIGURE_DEPENDS po/*.po)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${catalogues})

set(rows "")
foreach(catalogue ${catalogues})
  get_filename_component(code "${catalogue}" NAME_WE)
  file(READ "${catalogue}" bytes HEX)
  string(REGEX REPLACE ".." "0x\\0," bytes "${bytes}")
  string(APPEND rows "{\"${code}\", (const uint8_t[]){${bytes}0}},\n")
endforeach()

set(catalogue_source "${PROJECT_BINARY_DIR}/catalogues.c")
file(WRITE "${catalogue_source}.in"
     "#include \"base/language.h\"\nconst catalogue nonet_catalogues[] = {\n${rows}{0}};\n")
configure_file("${catalogue_source}.in" "${catalogue_source}" COPYONLY) # only if it has changed
