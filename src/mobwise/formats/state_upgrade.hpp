// From a block as a file of any age names it to a state of 1.21.10 (docs/rules/formats.md, "Changes to blocks").
#pragma once

#include "mobwise/formats/nbt.hpp"
#include "mobwise/world/block_registry.hpp"

#include <map>

namespace mobwise {

/// The first `DataVersion` in which blocks have names and properties in place of ids.
inline constexpr int flattening_version = 1451;

struct StoredProperty {
    std::string_view name;
    std::string_view value;
};

/// A name and properties, pointing into a file's bytes.
class StoredState {
public:
    explicit StoredState(std::string_view stored_name);

    /// From `name[key=value,...]`.
    static StoredState of_text(std::string_view text);
    /// From `{Name, Properties}`, or any of the forms of 26.3.
    static StoredState of_tag(const nbt::Tag& tag);

    /// Without `minecraft:`.
    std::string_view name;

    std::span<const StoredProperty> properties() const { return std::span(properties_).first(count_); }
    /// Empty if it has none of that name.
    std::string_view property(std::string_view property_name) const;
    /// No block of the game has half as many properties as there is room for; more are dropped.
    void add(std::string_view property_name, std::string_view value);

private:
    std::array<StoredProperty, 16> properties_;
    std::size_t count_ = 0;
};

/// Applies those of the stored properties that the state's block has.
StateId with_stored_properties(StateId state, const StoredState& stored);

struct UpgradedState {
    StateId state;
    bool is_stand_in = false;
};

/// The user's choice of block for unknown names: "create:andesite_casing" to "stone".
using BlockMap = std::map<std::string, std::string>;

class StateUpgrader {
public:
    /// Throws an `Error` if the map is from a block that exists, or to one that does not.
    explicit StateUpgrader(const BlockMap& block_map = {});

    /// For states from 1.13 on. `data_version` is 0 if the file does not say.
    UpgradedState upgrade(const StoredState& stored, int data_version) const;

private:
    struct Mapped {
        StateId state;
        bool keeps_properties; ///< the user gave none, so the file's apply
    };

    std::map<std::string, Mapped, std::less<>> mapped_;
};

} // namespace mobwise
