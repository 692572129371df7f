# The npm package. It needs Node, and clang with lld, wasi-libc and the wasm32 runtime.
#   make js        builds it in bindings/js
#   make js-test   tests it
#   make js-lint   lints it and checks its types

WASM_CC ?= clang
WASM_SYSROOT ?= /usr
WASM_BUILD := build-wasm
WASM_TARGET = --target=wasm32-wasi --sysroot=$(WASM_SYSROOT) -msimd128 -mbulk-memory -msign-ext
WASM_OPTIMIZE = -Os
WASM_CFLAGS = $(WASM_TARGET) -std=c11 $(WASM_OPTIMIZE) -DNDEBUG -Iinclude -Isrc \
	-Wall -Wextra -Wconversion -Wshadow $(WASM_WERROR)

JS := bindings/js
JS_BINARY := $(JS)/nonet/binary.js $(JS)/nonet/scan-binary.js
JS_SOURCES := $(filter-out $(JS_BINARY),$(wildcard $(JS)/nonet/*.js))
JS_TOOLS := $(JS)/node_modules/.package-lock.json
JS_BIN := $(JS)/node_modules/.bin
WASM_SOURCES := $(shell find src -name '*.c' | sort)
WASM_OBJECTS := $(WASM_SOURCES:%.c=$(WASM_BUILD)/%.o)

# The module holds the library functions that the JavaScript calls, and what those need.
WASM_EXPORTS = malloc free $(sort $(shell grep -oh 'c\.nonet_[a-z_]*' $(JS_SOURCES) | cut -c3-))

.PHONY: js js-test js-lint

js: $(JS_BINARY) $(JS)/types/index.d.ts $(JS)/LICENSE

# The package must stay small, so only the classic solvers are built for speed alone. The general
# engine and the reader were no faster with -O2.
$(WASM_BUILD)/src/classic/solve/%.o: WASM_OPTIMIZE = -O2

$(WASM_BUILD)/%.o: %.c $(JS)/js.mk
	@mkdir -p $(@D)
	@$(WASM_CC) $(WASM_CFLAGS) -MMD -MP -c $< -o $@
-include $(WASM_OBJECTS:.o=.d) $(wildcard $(WASM_BUILD)/$(JS)/*.d)

# With the stack first, running out of it traps instead of overwriting the library's tables.
WASM_LINK = $(WASM_CC) $(WASM_TARGET) -mexec-model=reactor $(filter %.o,$^) -o $@ \
	-Wl,--strip-all,--compress-relocations,--stack-first,-z,stack-size=2097152

$(WASM_BUILD)/binary.wasm: $(WASM_OBJECTS) $(WASM_BUILD)/$(JS)/glue.o $(JS_SOURCES)
	@$(WASM_LINK) $(WASM_EXPORTS:%=-Wl,--export=%)

$(WASM_BUILD)/scan-binary.wasm: $(WASM_OBJECTS) $(WASM_BUILD)/$(JS)/scan_glue.o
	@$(WASM_LINK)

# Inside a script, a module needs no file access, no request and no bundler's plug-in.
$(JS_BINARY): $(JS)/nonet/%.js: $(WASM_BUILD)/%.wasm
	@printf '/** @type {string} */\nexport const binary = "%s";\n' "$$(base64 <$< | tr -d '\n')" >$@

$(JS)/types/index.d.ts: $(JS_SOURCES) $(JS)/tsconfig.json $(JS_TOOLS) | $(JS_BINARY)
	rm -rf $(@D) && $(JS_BIN)/tsc -p $(JS)

$(JS)/LICENSE: LICENSE
	@cp $< $@

%/node_modules/.package-lock.json: %/package-lock.json
	cd $* && npm ci --ignore-scripts --no-audit --no-fund

js-test: js all
	NONET=$(abspath $(BUILD))/nonet node --test $(JS)/tests/*.test.js

js-lint: js
	$(JS_BIN)/eslint --config $(JS)/eslint.config.js $(JS)
	clang-tidy --quiet $(JS)/*glue.c -- $(WASM_CFLAGS)
