// A host's own blocks and bodies, from TOML or JSON (docs/embedding.md, "In a file").
#pragma once

#include "mobwise/navigation/mob_kind.hpp"
#include "mobwise/requests/context.hpp"
#include "mobwise/world/custom_blocks.hpp"

namespace mobwise {

/// It never changes, so any thread may read it. It must outlive the worlds and mobs that use it.
class Definitions {
public:
    /// From an object with `blocks` and `bodies`, or the name of a file that holds one. Throws an `Error`.
    Definitions(Value given, Context& context);

    static std::shared_ptr<const Definitions> load(const std::filesystem::path& file);

    bool has_blocks() const { return blocks_.has_value(); }
    /// Minecraft's, if it has no blocks.
    const BlockRegistry& registry() const { return blocks_ ? blocks_->registry() : BlockRegistry::minecraft(); }

    /// By its name as a person types it; null if there is none.
    const MobKind* find_body(std::string_view name) const;
    /// Throws an `Error` with a suggestion.
    const MobKind& body(std::string_view name) const;

private:
    std::optional<CustomBlocks> blocks_;
    std::map<std::string, MobKind> bodies_;
};

} // namespace mobwise
