// data/species.json as the build spells it. Read it through `Bestiary`.
#pragma once

#include "mobwise/wildlife/species.hpp"

namespace mobwise::wildlife {

struct StockSetting {
    std::string_view name;
    double number;
    std::string_view text;
};

struct StockBehaviour {
    std::string_view name;
    std::span<const StockSetting> settings;
};

struct StockSpecies {
    std::string_view name;
    Figures figures;
    std::string_view saddled_form;
    std::span<const StockBehaviour> behaviours;
};

std::span<const StockSpecies> stock_species();

} // namespace mobwise::wildlife
