#pragma once

#include <cstdint>  // Defines __GLIBC__, where that is the C library.

/// Marks a function whose loops over pixels the compiler turns into vector instructions. The
/// baseline of x86-64 handles only four pixels at a time, so g++ also compiles the function for
/// eight and for sixteen, and glibc picks one of the three as the program starts. The function must
/// not throw, and must keep to integers, as the three could round differently.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__)
#define QUARTET_VECTORISED [[gnu::target_clones("default", "avx2", "avx512f")]]
#else
#define QUARTET_VECTORISED
#endif

/// Goes before a loop of a few fixed rounds, which g++ would otherwise unroll before it could
/// vectorise it.
#if defined(__GNUC__) && !defined(__clang__)
#define QUARTET_KEEP_LOOP _Pragma("GCC unroll 1")
#else
#define QUARTET_KEEP_LOOP
#endif
