# Fuzzes the reader under ASan and UBSan, starting from the sample files. Needs clang's libFuzzer.
# The reader is compiled for it, and the rest of the library is linked as it is.
FUZZ_FLAGS ?= -max_total_time=600
FUZZ_BUILD = $(BUILD)-fuzz

$(FUZZ_BUILD)/reader: tests/fuzz/reader.c tests/support/transcript.h src/api/text.c \
                      $(shell find src/text src/puzzle src/base src/rules/formula -type f) \
                      src/rules/rules.c | all
	@mkdir -p $(@D)/corpus
	clang -std=c11 -O1 -gline-tables-only -fsanitize=fuzzer,address,undefined \
	    -fno-sanitize-recover=all -fno-sanitize-coverage=trace-cmp -Iinclude -Isrc -Itests \
	    $(filter %.c,$^) $(BUILD)/libnonet.a -o $@

.PHONY: fuzz
fuzz: $(FUZZ_BUILD)/reader
	cut -f 2 tests/data/variants/iss.tsv | split -l 1 - $(FUZZ_BUILD)/corpus/iss-
	$< -dict=tests/fuzz/words.dict -max_len=2048 -timeout=10 -artifact_prefix=$(FUZZ_BUILD)/ \
	    -verbosity=0 -print_funcs=0 -print_final_stats=1 $(FUZZ_FLAGS) $(FUZZ_BUILD)/corpus \
	    tests/data/forms tests/data/variants
