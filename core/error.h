#pragma once

#include <stdexcept>

namespace lab {

/// Bad input. The message is written for the user and names the cause.
class InputError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

} // namespace lab
