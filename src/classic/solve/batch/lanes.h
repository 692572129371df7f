/* The batch engine is bit-sliced: every vector holds one fact about VECTOR_BITS
 * puzzles, a bit for each, and that bit position is the puzzle's LANE.
 *
 *                     lane 0  lane 1  lane 2 ...
 *     "r1c1 is open"     1       0       1
 *     "r1c2 is open"     0       0       1
 *
 * So deduction is AND, OR and NOT on whole vectors, and nothing in it depends on the width. */

enum { LANES = VECTOR_BITS, LANE_WORDS = LANES / 32 };

/* A set of lanes. */
typedef uint32_t lanes __attribute__((vector_size(VECTOR_BITS / 8)));

/* The word of a set that holds a lane. Given a subscript, clang would rewrite the whole vector,
 * which made loading puzzles ten times slower. */
typedef uint32_t lane_word __attribute__((may_alias));
#define WORD_OF(set, lane) (((lane_word *)&(set))[(lane) / 32])

/* The 64 lanes of a set from `first` on. */
KERNEL_INLINE uint64_t lanes_from(const lanes *set, unsigned first)
{
    return WORD_OF(*set, first) | (uint64_t)(&WORD_OF(*set, first))[1] << 32;
}

KERNEL_INLINE void set_lanes_from(lanes *set, unsigned first, uint64_t bits)
{
    WORD_OF(*set, first) = (uint32_t)bits;
    (&WORD_OF(*set, first))[1] = (uint32_t)(bits >> 32);
}

/* Runs the statement that follows for each lane of a set, which is read in pieces as it goes. */
#define FOR_EACH_LANE(lane, set)                                                  \
    for (unsigned first_ = 0, lane; first_ < LANES; first_ += 64)                 \
        for (uint64_t left_ = lanes_from(&(set), first_);                         \
             left_ && ((lane) = first_ + (unsigned)__builtin_ctzll(left_), true); \
             left_ &= left_ - 1)

#define NO_LANES ((lanes){0})
#define ALL_LANES (~NO_LANES)

KERNEL_INLINE bool has_lane(const lanes *set, unsigned lane)
{
    return WORD_OF(*set, lane) >> lane % 32 & 1;
}

KERNEL_INLINE void add_lane(lanes *set, unsigned lane)
{
    WORD_OF(*set, lane) |= 1u << lane % 32;
}

KERNEL_INLINE void remove_lane(lanes *set, unsigned lane)
{
    WORD_OF(*set, lane) &= ~(1u << lane % 32);
}

KERNEL_INLINE int count_lanes(lanes set)
{
    typedef uint64_t wide __attribute__((vector_size(sizeof(lanes))));
    int count = 0;
    UNROLLED_FOR (i, LANES / 64)
        count += __builtin_popcountll(((wide)set)[i]);
    return count;
}

KERNEL_INLINE bool any_lane(lanes set)
{
    typedef long long wide __attribute__((vector_size(sizeof(lanes))));
#if defined(PATH_TARGET) && VECTOR_BITS == 512
    return __builtin_ia32_cmpq512_mask((wide)set, (wide){0}, 4 /* not equal */, 0xff);
#elif defined(PATH_TARGET)
    return !__builtin_ia32_ptestz256((wide)set, (wide)set);
#else
    long long bits = 0;
    UNROLLED_FOR (i, LANES / 64)
        bits |= ((wide)set)[i];
    return bits != 0;
#endif
}

/* Makes the compiler work a value out here, and keep it in a register. Loads are scarcer than
 * logic, and left alone it loads a value again for each use, or puts sums off until it must spill.
 */
KERNEL_INLINE lanes held(lanes value)
{
#ifdef PATH_TARGET
    __asm__("" : "+v"(value));
#endif
    return value;
}

/* With only 16 registers, what a loop reads at each turn is best taken straight from memory. */
#if defined(__x86_64__) && !defined(PATH_HAS_TERNARY_LOGIC)
#define LEAVE_IN_MEMORY(address) __asm__ volatile("" : : "r"(address) : "memory")
#else
#define LEAVE_IN_MEMORY(address) ((void)(address))
#endif

/* a & ~b. GCC would regroup that with its neighbours, and pay for a separate NOT. */
#if defined(PATH_TARGET) && !defined(PATH_HAS_TERNARY_LOGIC) && !defined(__clang__)
typedef long long builtin_words __attribute__((vector_size(32)));
#define without(a, b) ((lanes)__builtin_ia32_andnotsi256((builtin_words)(b), (builtin_words)(a)))
#else
#define without(a, b) ((a) & ~(b))
#endif

/* Defines a function of three sets, a, b and c. AVX-512 does any such in one instruction, given its
 * truth table: which is the same formula, applied to the three columns of inputs. */
#ifdef PATH_HAS_TERNARY_LOGIC
typedef int builtin_words __attribute__((vector_size(sizeof(lanes))));
#if VECTOR_BITS == 512
#define TERNARY(x, y, z, table) __builtin_ia32_pternlogd512_mask(x, y, z, table, 0xffff)
#else
#define TERNARY(x, y, z, table) __builtin_ia32_pternlogd256_mask(x, y, z, table, 0xff)
#endif
#define GATE(name, formula)                                                                 \
    KERNEL_INLINE lanes name(lanes x, lanes y, lanes z)                                     \
    {                                                                                       \
        enum { a = 0xf0, b = 0xcc, c = 0xaa, TABLE = 0xff & (formula) };                    \
        return (lanes)TERNARY((builtin_words)x, (builtin_words)y, (builtin_words)z, TABLE); \
    }
#else
#define GATE(name, formula)                             \
    KERNEL_INLINE lanes name(lanes a, lanes b, lanes c) \
    {                                                   \
        return held(formula);                           \
    }
#endif

/* clang-format off */
GATE(all_of, a & b & c)
GATE(any_of, a | b | c)
GATE(odd_of, a ^ b ^ c)
GATE(several_of, (a & b) | (c & (a | b)))
GATE(carry_of, (a & b) | (c & (a ^ b))) /* the same, sharing a step with odd_of */
GATE(or_both, a | (b & c))
GATE(or_without, a | without(b, c))
GATE(xor_both, a ^ (b & c))
GATE(and_either, a & (b | c))
GATE(without_both, without(a, b & c))
GATE(without_either, without(a, b | c))
GATE(without_unless, without(a, without(b, c)))
GATE(blend, (a & b) | without(c, a)) /* b in the lanes of a, and c in the others */
/* clang-format on */

KERNEL_INLINE lanes any_of_3(const lanes v[3])
{
    return any_of(v[0], v[1], v[2]);
}

KERNEL_INLINE lanes all_of_3(const lanes v[3])
{
    return all_of(v[0], v[1], v[2]);
}

/* The lanes in which two triples have a member in common. */
KERNEL_INLINE lanes meet_3(const lanes a[3], const lanes b[3])
{
    return or_both(or_both(a[0] & b[0], a[1], b[1]), a[2], b[2]);
}

/* A full adder in every lane. */
KERNEL_INLINE void add_3(lanes a, lanes b, lanes c, lanes *sum, lanes *carry)
{
    *sum = odd_of(a, b, c);
    *carry = carry_of(a, b, c);
}

/* One of nine, or several, as rows and columns of three. */
KERNEL_INLINE void locate(const lanes chosen[9], lanes row[3], lanes column[3])
{
    UNROLLED_FOR (i, 3) {
        row[i] = any_of_3(&chosen[3 * i]);
        column[i] = any_of(chosen[i], chosen[3 + i], chosen[6 + i]);
    }
}

KERNEL_INLINE void hold_3(lanes into[3], const lanes from[3])
{
    UNROLLED_FOR (i, 3)
        into[i] = held(from[i]);
}
