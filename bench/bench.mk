# make bench BENCH='--help'
.PHONY: bench
bench: all
	@cmake --build $(BUILD) --parallel $(JOBS) --target nonet_bench
	$(BUILD)/nonet-bench $(BENCH)
