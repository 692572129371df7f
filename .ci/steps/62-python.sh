# shellcheck shell=bash
# packages: gcc libc6-dev make cmake git clang-tidy mypy python3-dev python3-venv
# packages: python3-setuptools-whl python3-wheel-whl python3-numpy python3-pytest python3-pil
# The Python package, and the linters of all Python. Debian has no ruff, but conda-forge has.
if ! command -v ruff >/dev/null; then
    tools=$PWD/build-python/tools
    [[ -x $tools/bin/ruff ]] || micromamba create -q -y -p "$tools" -c conda-forge ruff=0.16
    export RUFF=$tools/bin/ruff
fi
# Building the wheel keeps only one core busy.
make -j 2 --output-sync python-lint python-test
