# shellcheck shell=bash
# packages: gcc libc6-dev make cmake parallel python3-distributed python3-dev python3-venv
# packages: python3-setuptools-whl python3-wheel-whl python3-pytest
# The recipes for GNU parallel and Dask.
make clusters-test
