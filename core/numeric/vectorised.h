#pragma once

/// Marks a function whose loops are compiled twice, for AVX2 with FMA and for any x86-64, with the
/// choice made at run time. Elsewhere the function is compiled once.
#if defined(__x86_64__) && defined(__linux__) && !defined(__clang__) &&                            \
    !defined(__SANITIZE_THREAD__)
#define LAB_VECTORISED __attribute__((target_clones("arch=x86-64-v3", "default"), flatten))
#else
#define LAB_VECTORISED
#endif
