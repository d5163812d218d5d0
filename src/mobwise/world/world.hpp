#pragma once

#include "mobwise/core/memory.hpp"
#include "mobwise/world/block_registry.hpp"
#include "mobwise/world/light_store.hpp"
#include "mobwise/world/section.hpp"

#include <mutex>
#include <unordered_map>
#include <unordered_set>

namespace mobwise {

/// What a dimension fixes. Cells outside its heights are air.
struct Dimension {
    int min_y = -64;
    int max_y = 319;
    int sea_level = 63;
    bool has_sky = true;
    bool is_hot = false;     ///< lava flows fast, as in the Nether
    float ambient_light = 0; ///< 0 to 1
    bool has_days = true;    ///< its sky darkens at night

    static constexpr Dimension overworld() { return {}; }
    static constexpr Dimension nether() { return {0, 255, 32, false, true, 0.1f, false}; }
    static constexpr Dimension end() { return {0, 255, 0, true, false, 0.25f, false}; }

    friend constexpr bool operator==(const Dimension&, const Dimension&) = default;
};

/// Blocks without bounds: sections come from a source on first use, and go again when memory runs short.
///
/// Any number of threads may read one world, each through a `Reader` of its own. Editing is exclusive: while
/// `set`, `fill`, `paste` or `unload` runs, nothing else may use the world. It shares the ownership of its source and
/// budget, and only borrows its registry.
class World final : private MemoryBudget::Cache {
public:
    /// With no source it is all air. With no budget it gets the default cap to itself.
    explicit World(std::shared_ptr<const SectionSource> source = nullptr, Dimension dimension = {},
                   std::shared_ptr<MemoryBudget> budget = nullptr,
                   const BlockRegistry& registry = BlockRegistry::minecraft());
    World(const World&) = delete;
    World& operator=(const World&) = delete;
    ~World() override;

    /// A world that reads `base` and keeps its edits to itself. It shares the base's sections, and their derived
    /// layers too away from its edits. The base refuses edits while it has views.
    static std::shared_ptr<World> view(std::shared_ptr<const World> base);
    /// A view in which the base's cell 0,0,0 stands at `origin`, in a dimension of its own.
    static std::shared_ptr<World> view(std::shared_ptr<const World> base, Cell origin, Dimension dimension);

    const BlockRegistry& registry() const { return registry_; }
    const Dimension& dimension() const { return dimension_; }
    const std::shared_ptr<MemoryBudget>& budget() const { return budget_; }
    /// All is air outside this box.
    CellBox bounds() const { return bounds_; }

    /// Takes a lock. For more than a few cells, use a `Reader`.
    StateId block(Cell cell) const;
    /// The section stays in memory while the pointer is held.
    std::shared_ptr<const Section> section(SectionPos position) const;
    /// The light kept for the cell's column, which stays in memory while the pointer is held. See light.hpp.
    std::shared_ptr<LightColumn> light_column(Cell cell) const;

    void set(Cell cell, StateId state) { fill({cell, cell}, state); }
    /// Cells outside the dimension's heights stay air. Throws, changing nothing, if edits would outgrow the cap.
    void fill(const CellBox& box, StateId state);

    /// An edit, like `fill`. There is a state for each cell of the box: x changes fastest, then z, then y.
    /// Feed a whole section with `paste(position.cells(), states)`.
    void paste(const CellBox& box, std::span<const StateId> states);
    /// Frees a section, edits and all. The source is asked again at its next use, and may then give other blocks.
    void unload(SectionPos position);
    /// Those that edits have changed, in ascending order.
    std::vector<SectionPos> edited_sections() const;

    /// Drops every derived layer. Exclusive, like an edit.
    void forget_derived();

    /// Differs between worlds, and changes whenever what a `Reader` remembers of this one goes stale.
    std::uint64_t revision() const { return revision_; }
    /// Differs between worlds, and grows with every edit.
    std::uint64_t edition() const { return edition_; }
    /// The edition that the latest `unload` made; 0 if there was none.
    std::uint64_t last_unload() const { return last_unload_; }

private:
    struct Entry {
        std::shared_ptr<Section> section;
        std::uint64_t last_use = 0;
    };
    struct SectionHash {
        std::size_t operator()(SectionPos position) const noexcept;
    };
    /// What a world and its views have in common.
    struct Shared;

    World(std::shared_ptr<const SectionSource> source, std::shared_ptr<const World> base, Dimension dimension);

    std::shared_ptr<Section> fetch(SectionPos position) const;
    std::shared_ptr<Section> load(SectionPos position) const;
    void require_editable(StateId greatest = StateId::air) const;
    void spoil_around(const CellBox& changed);
    template <typename Write>
    void edit(const CellBox& changed, bool relight, Write&& write);
    SectionBlocks& own_blocks(Section& section);
    bool changes_light(const CellBox& box, StateId state) const;
    void check_room_for(const CellBox& box) const;
    void shed() const override;

    const BlockRegistry& registry_;
    Dimension dimension_;
    std::shared_ptr<MemoryBudget> budget_;
    std::shared_ptr<const Shared> shared_;
    /// Null in a view that borrows its base's sections.
    std::shared_ptr<const SectionSource> source_;
    std::shared_ptr<const World> base_;
    CellBox bounds_;
    std::uint64_t revision_;
    std::uint64_t edition_ = revision_;
    std::uint64_t last_unload_ = 0;
    std::size_t edited_sections_ = 0;
    /// In a borrowing view: the sections near an edit, whose derived layers may differ from the base's.
    std::unordered_set<SectionPos, SectionHash> diverged_;

    mutable LightStore light_;
    mutable std::atomic<int> views_ = 0;
    mutable std::mutex mutex_;
    mutable std::unordered_map<SectionPos, Entry, SectionHash> sections_;
    mutable std::uint64_t clock_ = 0;
};

} // namespace mobwise
