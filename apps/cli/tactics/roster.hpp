#pragma once

#include "mobwise/render/board.hpp"
#include "mobwise/requests/json/value.hpp"

#include <map>

namespace mobwise::cli {

/// The units of an answer about a battle, with the short tags that stand for them on a board.
class Roster {
public:
    struct Entry {
        Value unit;      ///< of the answer's `board`
        std::string tag; ///< P1, A1 or E1
        Color color;
    };

    explicit Roster(Value answer);

    /// In slot order.
    const std::vector<Entry>& entries() const { return entries_; }
    const Entry& operator[](std::string_view id) const { return entries_[slots_.at(id)]; }
    const Entry& operator[](Value id) const { return (*this)[id.text()]; }

private:
    std::vector<Entry> entries_;
    std::map<std::string_view, std::size_t> slots_;
};

Board::Square square_of(Value pair);
int whole(Value number);

} // namespace mobwise::cli
