#pragma once

#include <nlohmann/json.hpp>

#include <optional>

namespace lab {

/// Keys keep their order, and a number that is not finite is written as null.
using Json = nlohmann::ordered_json;

template <class Value>
Json orNull(const std::optional<Value>& value) {
    return value ? Json(*value) : Json();
}

template <class Value>
Json orNull(const std::vector<Value>& values) {
    return values.empty() ? Json() : Json(values);
}

inline std::string toLine(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n";
}

} // namespace lab
