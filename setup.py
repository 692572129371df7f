"""Builds the Python package, with the whole library compiled into its extension."""

import os
import re
from pathlib import Path

from setuptools import Extension, setup

PACKAGE = Path("bindings/python")
BUILD = Path("build-python/setuptools")  # build/ is CMake's


def version() -> str:
    header = Path("include/nonet.h").read_text(encoding="utf-8")
    return str(re.findall(r'#define NONET_VERSION "(.+)"', header)[0])


def compiler_flags() -> list[str]:
    """These follow Python's own flags, whose -O2 and wrapping integers would slow the solver."""
    flags = ["-std=c11", "-fvisibility=hidden"]
    if not re.search(r"(^|\s)-O", os.environ.get("CFLAGS", "")):
        flags += ["-O3", "-g0", "-DNDEBUG", "-fno-wrapv", "-fstrict-overflow"]
    return flags


sources = [*Path("src").rglob("*.c"), *PACKAGE.glob("extension/*.c")]
setup(
    version=version(),
    packages=["nonet"],
    package_dir={"": str(PACKAGE)},
    package_data={"nonet": ["py.typed", "*.pyi"]},
    ext_modules=[
        Extension(
            "nonet._core",
            sources=sorted(map(str, sources)),
            include_dirs=["include", "src"],
            extra_compile_args=compiler_flags(),
            py_limited_api=True,
        )
    ],
    options={
        "build": {"build_base": str(BUILD)},
        "build_ext": {"force": True},  # it would not notice changed headers or flags
        "bdist_wheel": {"py_limited_api": "cp311"},
    },
)
