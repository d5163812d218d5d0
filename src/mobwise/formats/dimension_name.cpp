#include "mobwise/formats/dimension_name.hpp"

#include "mobwise/core/error.hpp"
#include "mobwise/core/text.hpp"
#include "mobwise/formats/renames.hpp"

namespace mobwise {

std::string dimension_id(std::string_view typed) {
    constexpr std::array other_names = std::to_array<Rename>({{"", "overworld"},
                                                              {"nether", "the_nether"},
                                                              {"dim_1", "the_nether"},
                                                              {"end", "the_end"},
                                                              {"dim1", "the_end"}});
    return std::string(renamed(plain_name(typed), other_names));
}

std::optional<Dimension> standard_dimension(std::string_view id) {
    if (id == "the_nether") {
        return Dimension::nether();
    }
    if (id == "the_end") {
        return Dimension::end();
    }
    return id == "overworld" ? std::optional(Dimension::overworld()) : std::nullopt;
}

Dimension find_dimension(std::string_view typed) {
    if (const auto found = standard_dimension(dimension_id(typed))) {
        return *found;
    }
    constexpr std::array<std::string_view, 3> names{"overworld", "nether", "end"};
    fail("There is no dimension {}{}", in_quotes(typed), suggestion(typed, names, "; use overworld, nether or end."));
}

} // namespace mobwise
