#pragma once

#include "core/numeric/interval.h"

#include <functional>

/// The special functions in use. They stand behind this header because Boost.Math is slow to
/// compile.
namespace lab {

double normalCdf(double z);
double normalQuantile(double probability);
double studentCdf(double freedom, double t);
double studentQuantile(double freedom, double probability);
double betaQuantile(double a, double b, double probability);
double logBeta(double a, double b);
double logGamma(double x);

/// The share of a gamma distribution above x, and its inverse.
double gammaTail(double shape, double x);
double gammaTailInverse(double shape, double tail);

/// Where a function has a local minimum within the range, to about 8 digits, by Brent's method.
double minimumOf(const std::function<double(double)>& function, Interval range);

} // namespace lab
