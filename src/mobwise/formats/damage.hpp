#pragma once

#include "mobwise/core/error.hpp"

namespace mobwise {

/// Bytes that break their format. The message is a clause, such as "it is cut short": whoever knows which file or
/// chunk the bytes came from makes a sentence of it.
class Damage : public Error {
public:
    using Error::Error;
};

/// More bytes than the reader was allowed to hold.
class TooLarge : public Damage {
public:
    explicit TooLarge(std::size_t limit) : Damage(fmt::format("it unpacks to more than {} MB", limit >> 20)) {}
};

template <typename... Args>
[[noreturn]] void damaged(fmt::format_string<Args...> clause, Args&&... args) {
    throw Damage(fmt::format(clause, static_cast<Args&&>(args)...));
}

} // namespace mobwise
