// Keys under which a session keeps what was made from a part of a request.
#pragma once

#include "mobwise/requests/json/value.hpp"

namespace mobwise {

template <typename Plain>
void append_bytes(std::string& key, const Plain& plain) {
    key.append(reinterpret_cast<const char*>(&plain), sizeof(plain));
}

/// Equal only for equal values.
void append_content(std::string& key, const Node& node);

} // namespace mobwise
