#pragma once

#include <cmath>

// Tells the compiler of the vector forms that glibc has, so that loops marked LAB_VECTORISED can
// use them. They may differ from the scalar ones in the last digits, so no sample is drawn with
// them.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__)
extern "C" {
double exp(double) noexcept __attribute__((simd("notinbranch")));
double log(double) noexcept __attribute__((simd("notinbranch")));
double pow(double, double) noexcept __attribute__((simd("notinbranch")));
}
#endif
