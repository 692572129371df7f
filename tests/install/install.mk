# Installs nonet in each way that docs/installing.md gives, outside the checkout, and uses it.
.PHONY: install-test

install-test: all
	cd tests && for script in install/*.sh; do \
	    echo "$$script" && BUILD="$(abspath $(BUILD))" JOBS=$(JOBS) sh "$$script" || exit 1; \
	done
