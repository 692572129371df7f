/* What the kernels need from the compiler, beyond its vector types. */
#ifndef NONET_VECTOR_H
#define NONET_VECTOR_H

#define PRAGMA(text) _Pragma(#text)

/* The kernels' small arrays only become registers once the loops over them are gone. */
#define KERNEL_INLINE static inline __attribute__((always_inline))
#ifdef __clang__
/* A sanitizer's checks, unrolled, take half a minute to compile for each path. */
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
#define UNROLL PRAGMA(nounroll)
#else
#define UNROLL PRAGMA(unroll)
#endif
#else
#define UNROLL PRAGMA(GCC unroll 32)
#endif
/* NOLINTNEXTLINE(bugprone-macro-parentheses): the argument is a name to declare */
#define UNROLLED_FOR(i, count) UNROLL for (int i = 0; (i) < (count); (i)++)

/* And these loops must stay, or the code outgrows the cache of decoded instructions. */
/* NOLINTNEXTLINE(bugprone-macro-parentheses): the argument is a name to declare */
#define KEPT_FOR(i, count) PRAGMA(GCC unroll 1) for (int i = 0; (i) < (count); (i)++)

/* Kept out of line: registers are allocated better, and profiles are easier to read. */
#define KERNEL_STAGE static __attribute__((noinline))

/* Makes the compiler read memory afresh. Without it, values that are needed again much later are
 * kept in registers and then spilled, which costs a store as well as the load. */
#define FORGET_LOADS() __asm__ volatile("" ::: "memory")

#if defined(__clang__) || __GNUC__ >= 12
#define SHUFFLE(v, ...) __builtin_shufflevector(v, v, __VA_ARGS__)
#else
#define SHUFFLE(v, ...) __builtin_shuffle(v, (__typeof__(v)){__VA_ARGS__})
#endif

/* Every function between these two may use the named instruction sets. */
#ifdef __clang__
#define BEGIN_TARGET(sets) \
    PRAGMA(clang attribute push(__attribute__((target(sets))), apply_to = function))
#define END_TARGET PRAGMA(clang attribute pop)
#else
#define BEGIN_TARGET(sets) PRAGMA(GCC push_options) PRAGMA(GCC target(sets))
#define END_TARGET PRAGMA(GCC pop_options)
#endif

#endif
