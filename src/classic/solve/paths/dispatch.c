/* Finds out which paths this machine can run. */
#include <string.h>

#include "classic/solve/paths/paths.h"

/* From the narrowest to the widest. A machine that suits one runs those before it. */
static const cpu_path *const paths[] = {
#ifdef HAVE_PORTABLE_PATH
    &nonet_path_portable,
#endif
#ifdef SIMD128_NAME
    &nonet_path_simd128,
#endif
#ifdef HAVE_AVX_PATHS
    &nonet_path_avx2,     &nonet_path_avx512_narrow, &nonet_path_avx512,
#endif
};
enum { PATH_COUNT = sizeof paths / sizeof(const cpu_path *) };

#ifdef HAVE_AVX_PATHS
#include <cpuid.h>
#include <stdatomic.h>

static bool has_all(unsigned bits, unsigned wanted)
{
    return (bits & wanted) == wanted;
}

/* The first-level data cache in kB, or 0 if unknown. AMD and Intel each leave the other's leaf 0.
 */
static unsigned first_cache_size(void)
{
    unsigned a, b, c, d;

    if (__get_cpuid(0x80000005, &a, &b, &c, &d) && c >> 24)
        return c >> 24;
    if (!__get_cpuid_count(4, 0, &a, &b, &c, &d))
        return 0;
    unsigned ways = (b >> 22) + 1, line_size = (b & 0xfff) + 1, sets = c + 1;
    return ways * line_size * sets / 1024;
}

/* How many of the three AVX paths suit the machine. The operating system must also save the wider
 * registers, which XCR0 tells. */
static int count_avx_paths(void)
{
    enum { SAVES_YMM = 0x06, SAVES_ZMM = 0xe6, CACHE_FOR_512_LANES = 48 };
    unsigned a, b, c, d, saved;

    if (!__get_cpuid(1, &a, &b, &c, &d) || !has_all(c, bit_OSXSAVE | bit_AVX | bit_POPCNT))
        return 0;
    __asm__ volatile("xgetbv" : "=a"(saved), "=d"(d) : "c"(0));
    if (!has_all(saved, SAVES_YMM) || !__get_cpuid_count(7, 0, &a, &b, &c, &d) ||
        !has_all(b, bit_AVX2 | bit_BMI | bit_BMI2))
        return 0;
    unsigned avx512 = bit_AVX512F | bit_AVX512BW | bit_AVX512DQ | (unsigned)bit_AVX512VL;
    if (!has_all(saved, SAVES_ZMM) || !has_all(b, avx512))
        return 1;
    return first_cache_size() < CACHE_FOR_512_LANES ? 2 : 3;
}

static int usable_paths(void)
{
    /* The library's one mutable global. Threads that race here store the same value. */
    static atomic_int cached;
    int usable = atomic_load_explicit(&cached, memory_order_relaxed);

    if (!usable) {
        usable = PATH_COUNT - 3 + count_avx_paths();
        atomic_store_explicit(&cached, usable, memory_order_relaxed);
    }
    return usable;
}
#else
static int usable_paths(void)
{
    return PATH_COUNT;
}
#endif

const cpu_path *nonet_best_path(void)
{
    return paths[usable_paths() - 1];
}

const cpu_path *nonet_path_named(const char *name)
{
    for (int i = usable_paths() - 1; i >= 0; i--)
        if (strcmp(name, paths[i]->name) == 0)
            return paths[i];
    return NULL;
}
