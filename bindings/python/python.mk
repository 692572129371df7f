# The Python package. It needs Python 3.11 or later, with its headers, venv and pip.
#   make python          builds a wheel in build-python/dist, and installs it in build-python/venv
#   make python-test     tests that, and each way to install it; needs pytest, numpy and Pillow
#   make python-lint     needs ruff, mypy and clang-tidy
#   make python-bench    compares the speed of batches with the library's own

PYTHON ?= $(firstword $(wildcard /usr/bin/python3) python3)
PYTHON_BUILD := build-python
PYTHON_WHEELS := $(abspath $(PYTHON_BUILD))/dist
PYTHON_READY := $(PYTHON_BUILD)/venv/.installed
VENV_PYTHON := $(abspath $(PYTHON_BUILD))/venv/bin/python
PYTEST = NONET=$(abspath $(BUILD))/nonet $(VENV_PYTHON) -m pytest -q -p no:cacheprovider
RUFF ?= ruff

# With Debian's wheels of the build tools, pip needs no network.
PIP_FLAGS ?= $(if $(wildcard /usr/share/python-wheels/wheel-*.whl), \
	--no-index --find-links /usr/share/python-wheels)

.PHONY: python python-test python-lint python-bench

python: $(PYTHON_READY)

# The environment also sees the system's packages, for the tests' sake.
$(VENV_PYTHON):
	$(PYTHON) -m venv --system-site-packages $(PYTHON_BUILD)/venv

$(PYTHON_READY): pyproject.toml setup.py $(shell find include src -name '*.[ch]') \
		$(wildcard bindings/python/extension/* bindings/python/nonet/*.py*) | $(VENV_PYTHON)
	rm -rf $(PYTHON_WHEELS) $(PYTHON_BUILD)/setuptools
	$(VENV_PYTHON) -m pip wheel --quiet $(PIP_FLAGS) --wheel-dir $(PYTHON_WHEELS) .
	$(VENV_PYTHON) -m pip install --quiet --no-index --force-reinstall $(PYTHON_WHEELS)/*.whl
	@touch $@

python-test: python all
	$(PYTEST) bindings/python/tests docs/python.md docs/setting.md --doctest-glob='*.md'
	cd tests && PYTHON=$(VENV_PYTHON) WHEELS=$(PYTHON_WHEELS) PIP_FLAGS="$(PIP_FLAGS)" \
		sh ../bindings/python/tests/install.sh

python-lint:
	$(RUFF) check
	$(RUFF) format --check
	mypy
	clang-tidy --quiet --checks='clang-diagnostic-*' bindings/python/extension/*.c -- -std=c11 \
		-Wall -Wextra -Wconversion -Wshadow -Iinclude \
		-isystem "$$($(PYTHON) -c 'import sysconfig; print(sysconfig.get_path("include"))')"

python-bench: python all
	$(VENV_PYTHON) -P bindings/python/bench.py $(BUILD)/libnonet.so $(PUZZLES)
