# Short names for the CMake build. BUILD picks the tree and CMAKE_FLAGS configures a new one:
#   make test BUILD=build-clang CMAKE_FLAGS=-DCMAKE_C_COMPILER=clang

BUILD ?= build
JOBS ?= $(shell getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2)
MAKEFLAGS += --no-print-directory

.PHONY: all demo test install package clean

all: $(BUILD)/CMakeCache.txt
	@cmake --build $(BUILD) --parallel $(JOBS)

$(BUILD)/CMakeCache.txt:
	cmake -S . -B $(BUILD) $(CMAKE_FLAGS)

demo: all
	$(BUILD)/nonet solve $(if $(MAKE_TERMOUT),,--format grid) examples/inkala.txt

test: all
	@cmake --build $(BUILD) --parallel $(JOBS) --target test_programs
	cd $(BUILD) && ctest --parallel $(JOBS) --output-on-failure $(CTEST_FLAGS)

# To PREFIX if that is given, or else to CMake's default, /usr/local. DESTDIR is obeyed.
install: all
	cmake --install $(BUILD) $(if $(PREFIX),--prefix "$(PREFIX)")

package: all
	cd $(BUILD) && cpack

clean:
	rm -rf $(BUILD) build-*/ web/site

# Parts that need more than the C tools bring their own targets.
include $(wildcard bench/*.mk bindings/*/*.mk web/*.mk tests/*/*.mk)
