# shellcheck shell=bash
# packages: gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user make cmake
# The engines and the pinned seeds on 64-bit Arm, under emulation.
cmake -S . -B build-arm -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64 \
    -DCMAKE_C_COMPILER=aarch64-linux-gnu-gcc -DCMAKE_C_FLAGS_RELEASE=-O1 -DNONET_WERROR=ON
cmake --build build-arm --parallel "$(nproc)" --target test_engines test_seeds
qemu-aarch64 -L /usr/aarch64-linux-gnu build-arm/tests/test_seeds &
seeds=$!
qemu-aarch64 -L /usr/aarch64-linux-gnu build-arm/tests/test_engines | tee build-arm/engines.log
wait $seeds
grep -q '^path: neon' build-arm/engines.log
