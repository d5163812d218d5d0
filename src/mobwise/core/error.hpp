#pragma once

#include <fmt/core.h>

#include <stdexcept>

namespace mobwise {

/// Bad input. The message is a sentence for the user that names the cause and, where there is one, the remedy.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

template <typename... Args>
[[noreturn]] void fail(fmt::format_string<Args...> sentence, Args&&... args) {
    throw Error(fmt::format(sentence, static_cast<Args&&>(args)...));
}

} // namespace mobwise
