#include "tactics/roster.hpp"

#include "mobwise/requests/tactics/battle_keys.hpp"

namespace mobwise::cli {

Roster::Roster(Value answer) {
    constexpr std::string_view initials = "PAE";
    constexpr std::array colors{palette::blue, palette::green, palette::vermilion};
    std::array<int, 3> counts{};
    for (const Value unit : answer["board"]["units"].items()) {
        const std::size_t side = unit["side"].choice(tactics::side_names);
        slots_[unit["id"].text()] = entries_.size();
        entries_.push_back({unit, fmt::format("{}{}", initials[side], ++counts[side]), colors[side]});
    }
}

Board::Square square_of(Value pair) {
    return {whole(pair.items()[0]), whole(pair.items()[1])};
}

int whole(Value number) {
    return static_cast<int>(number.integer64());
}

} // namespace mobwise::cli
