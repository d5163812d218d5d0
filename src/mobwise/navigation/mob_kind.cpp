#include "mobwise/navigation/mob_kind.hpp"

#include "mobwise/core/error.hpp"
#include "mobwise/core/text.hpp"

#include <fmt/format.h>

namespace mobwise {
namespace {

std::span<const MobKind> forms_of(std::string_view name) {
    const auto forms = std::ranges::equal_range(mob_kinds(), name, {}, &MobKind::name);
    return {forms.begin(), forms.end()};
}

[[noreturn]] void refuse_form(std::span<const MobKind> forms, const MobForm& form) {
    const std::string_view name = forms.front().name;
    std::vector<int> sizes;
    for (const MobKind& kind : forms) {
        if (kind.form.size) {
            sizes.push_back(*kind.form.size);
        }
    }
    if (form.size && sizes.empty()) {
        fail("The {} has only one size; leave the size out.", name);
    }
    if (form.size && std::ranges::find(sizes, *form.size) == sizes.end()) {
        fail("The {} has no size {}; its sizes are {}.", name, *form.size, fmt::join(sizes, ", "));
    }
    if (form.bound && try_find_mob(name, {.bound = true}) == nullptr) {
        fail("The {} cannot be bound to a heart; only a creaking can.", name);
    }
    fail("The {} has no baby form.", name);
}

} // namespace

Traveller MobKind::with_follow_range(float range) const {
    Traveller changed = traveller;
    changed.set_path_length(std::max(range, required_path_length));
    return changed;
}

int MobKind::max_fall_with_target(float health, Difficulty difficulty) const {
    if (falls_by_health) {
        return floor_int(health - 1 + 3);
    }
    const int spare_health = static_cast<int>(health - static_cast<float>(max_health) * 0.33f);
    return 3 + std::max(0, spare_health - 4 * (3 - static_cast<int>(difficulty)));
}

const MobKind* try_find_mob(std::string_view name, const MobForm& form) {
    const auto forms = forms_of(name);
    const auto found = std::ranges::find(forms, form, &MobKind::form);
    return found == forms.end() ? nullptr : &*found;
}

const MobKind& find_mob(std::string_view name, const MobForm& form) {
    if (const MobKind* kind = try_find_mob(name, form)) {
        return *kind;
    }
    const std::string plain = plain_name(name);
    if (const MobKind* kind = try_find_mob(plain, form)) {
        return *kind;
    }
    if (const auto forms = forms_of(plain); !forms.empty()) {
        refuse_form(forms, form);
    }
    std::vector<std::string_view> names;
    for (const MobKind& kind : mob_kinds()) {
        names.push_back(kind.name);
    }
    fail("There is no mob {}{}", in_quotes(name), suggestion(name, names, "; `mobwise mobs` lists them."));
}

} // namespace mobwise
