#include "mobwise/wildlife/bestiary.hpp"

#include "mobwise/core/error.hpp"
#include "mobwise/core/text.hpp"
#include "mobwise/wildlife/behaviour.hpp"
#include "mobwise/wildlife/stock.hpp"

namespace mobwise::wildlife {
namespace {

/// The item whose `name_of` is what was typed.
template <typename Items, typename NameOf>
const auto& named(const Items& items, std::string_view typed, std::string_view sort, NameOf name_of) {
    const std::string wanted = plain_name(typed);
    const auto found = std::ranges::find(items, wanted, name_of);
    if (found == items.end()) {
        std::vector<std::string_view> names(items.size());
        std::ranges::transform(items, names.begin(), name_of);
        fail("There is no {} called {}{}", sort, in_quotes(typed),
             suggestion(wanted, names, "; `mobwise species` lists what there is."));
    }
    return *found;
}

/// Safe in a terminal, a spreadsheet's cell and a TOML key. Letters may be of any script.
bool is_plain_word(std::string_view name) {
    const auto is_plain = [](unsigned char byte) { return std::isalnum(byte) != 0 || byte == '_' || byte >= 0x80; };
    return !name.empty() && name.size() <= 40 && std::ranges::all_of(name, is_plain) &&
           in_quotes(name).size() == name.size() + 2;
}

void check(const Species& species, std::string_view what, double value, double least, double most) {
    if (std::isnan(value) || value < least || value > most) {
        fail("The {} of {} must be from {} to {}, not {}.", what, in_quotes(species.name), least, most, value);
    }
}

/// With every parameter, in the kind's order.
Settings completed(const Species& species, const Settings& given, const BehaviourKind& kind) {
    Settings settings{std::string(kind.name), {}};
    for (const Parameter& parameter : kind.parameters) {
        settings.put({std::string(parameter.name), parameter.usual, {}});
    }
    for (const Setting& setting : given.values) {
        const Parameter& parameter =
            named(kind.parameters, setting.name, "setting of " + settings.behaviour, &Parameter::name);
        const bool is_set = parameter.type == Parameter::Type::categories || parameter.type == Parameter::Type::foods;
        check(species, parameter.name, setting.number, parameter.least, is_set ? 31 : parameter.most);
        settings.put({std::string(parameter.name), setting.number, setting.text});
    }
    for (const Parameter& parameter : kind.parameters) {
        if (parameter.type == Parameter::Type::block && settings.text(parameter.name).empty()) {
            fail("The behaviour {} of {} needs a {}, such as \"mud\".", kind.name, in_quotes(species.name),
                 parameter.name);
        }
    }
    return settings;
}

} // namespace

Bestiary::Bestiary() {
#define MOBWISE_BEHAVIOUR(name) add(name##_behaviour());
#include "mobwise/wildlife/behaviours/list.inc"
#undef MOBWISE_BEHAVIOUR

    for (const StockSpecies& stock : stock_species()) {
        Species species{std::string(stock.name), stock.figures, std::string(stock.saddled_form), {}};
        for (const StockBehaviour& behaviour : stock.behaviours) {
            Settings& settings = species.behaviour(behaviour.name);
            for (const StockSetting& setting : behaviour.settings) {
                settings.put({std::string(setting.name), setting.number, std::string(setting.text)});
            }
        }
        add(std::move(species));
    }
}

void Bestiary::add(BehaviourKind kind) {
    if (plain_name(kind.name) != kind.name || std::ranges::count(behaviours_, kind.name, &BehaviourKind::name) > 0) {
        fail("A behaviour cannot be called {}; give it a new name in lower case.", in_quotes(kind.name));
    }
    behaviours_.push_back(std::move(kind));
}

void Bestiary::add(Species species) {
    species.name = plain_name(species.name);
    if (!is_plain_word(species.name)) {
        fail("A species cannot be called {}; use up to 40 letters, digits and underscores.", in_quotes(species.name));
    }
    if (species.behaviours.size() > ImportanceSelector<Self>::most_bidders) {
        fail("{} has more than {} behaviours; merge some of them.", in_quotes(species.name),
             ImportanceSelector<Self>::most_bidders);
    }
    for (const Figure& figure : all_figures()) {
        check(species, figure.name, species.figures.*figure.member, figure.least, figure.most);
    }
    check(species, "seat's distance", species.figures.seat.value_or(Vec3{}).length(), 0, 32);
    for (Settings& settings : species.behaviours) {
        settings = completed(species, settings, behaviour(settings.behaviour));
    }
    std::ranges::sort(species.behaviours, {}, [&](const Settings& settings) {
        return std::ranges::find(behaviours_, settings.behaviour, &BehaviourKind::name);
    });
    const auto same = std::ranges::find(species_, species.name, &Species::name);
    (same != species_.end() ? *same : species_.emplace_back()) = std::make_shared<const Species>(std::move(species));
}

const BehaviourKind& Bestiary::behaviour(std::string_view name) const {
    return named(behaviours_, name, "behaviour", &BehaviourKind::name);
}

const std::shared_ptr<const Species>& Bestiary::species(std::string_view name) const {
    return named(species_, name, "species", [](const auto& species) { return std::string_view(species->name); });
}

} // namespace mobwise::wildlife
