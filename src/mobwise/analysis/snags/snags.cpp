#include "mobwise/analysis/snags/snags.hpp"

#include "mobwise/analysis/reach/reach.hpp"
#include "mobwise/analysis/snags/room.hpp"
#include "mobwise/analysis/snags/step_survey.hpp"
#include "mobwise/core/error.hpp"
#include "mobwise/core/text.hpp"
#include "mobwise/navigation/mob_name.hpp"

#include <map>
#include <unordered_map>

namespace mobwise {
namespace {

/// Steps that share one walker. Its clock runs on from walk to walk, so fixed batches keep the result repeatable.
constexpr std::size_t steps_a_batch = 64;
/// Boxes surveyed between two looks at the limit.
constexpr std::size_t boxes_a_round = 1024;

/// Each with the likeness of its step.
using Failures = std::vector<std::pair<std::uint64_t, Snag>>;

class Scan {
public:
    Scan(const std::shared_ptr<const World>& world, const MobKind& kind, const SnagsQuery& query)
        : world_(world), kind_(kind), query_(query), pool_(query.threads), meter_(query.progress, 3) {
        for (std::size_t worker = 0; worker < pool_.size(); ++worker) {
            surveys_.push_back(std::make_unique<StepSurvey>(*world, kind.traveller, !query.start));
        }
    }

    Snags run() {
        survey(query_.start ? reachable_rows() : sections());
        // One step of each likeness is walked first, and its likes only if it fails.
        std::unordered_map<std::uint64_t, bool> fails;
        std::vector<DoubtfulStep> firsts;
        std::vector<DoubtfulStep> likes;
        for (const DoubtfulStep& step : doubtful_) {
            (fails.try_emplace(step.likeness, false).second ? firsts : likes).push_back(step);
        }
        walk_all(firsts, fails);
        std::erase_if(likes, [&](const DoubtfulStep& step) { return !fails[step.likeness]; });
        walk_all(likes, fails);

        for (auto& [at, site] : sites_) {
            result_.sites.push_back(std::move(site));
        }
        std::ranges::stable_sort(result_.sites, {}, [&](const SnagSite& site) {
            const Culprit& culprit = site.first.culprit;
            const bool is_terrain =
                world_->registry().state(culprit.block).is(Trait::full_cube | Trait::water_block | Trait::air);
            return std::pair(is_terrain || culprit.kind >= Culprit::Kind::slip,
                             std::max(culprit.kind, Culprit::Kind::pit));
        });
        return std::move(result_);
    }

private:
    std::vector<CellBox> sections() const {
        const CellBox bounds = world_->bounds();
        const CellBox box =
            bounds.empty() ? bounds : CellBox{bounds.min, bounds.max.above()}.intersection(query_.within);
        if (box.volume() > limits::snag_scan_cells) {
            fail("The world spans {} to {}, too much to scan for snags; give a box to look in, or a start.",
                 to_string(box.min), to_string(box.max));
        }
        std::vector<CellBox> boxes;
        if (!box.empty()) {
            for_each_section(box, [&](SectionPos section) { boxes.push_back(section.cells().intersection(box)); });
        }
        return boxes;
    }

    std::vector<CellBox> reachable_rows() {
        const Reach reach = find_reach(world_, {kind_, *query_.start}, {.within = query_.within});
        result_.is_complete = reach.is_complete;
        std::vector<CellBox> boxes = reach.planned;
        boxes.insert(boxes.end(), reach.unplanned.begin(), reach.unplanned.end());
        return boxes;
    }

    void survey(std::span<const CellBox> boxes) {
        const double share = 1 / static_cast<double>(boxes.size());
        for (; !boxes.empty() && doubtful_.size() <= query_.most_steps;
             boxes = boxes.subspan(std::min(boxes_a_round, boxes.size()))) {
            std::vector<std::vector<DoubtfulStep>> found(std::min(boxes_a_round, boxes.size()));
            std::atomic<std::size_t> steps = 0;
            pool_.run(found.size(), 4, [&](std::size_t worker, std::size_t first, std::size_t end) {
                for (std::size_t index = first; index < end; ++index) {
                    steps += surveys_[worker]->survey(boxes[index], found[index]);
                    meter_.add(share);
                }
            });
            result_.steps += steps;
            for (const auto& some : found) {
                doubtful_.insert(doubtful_.end(), some.begin(), some.end());
            }
        }
        if (doubtful_.size() > query_.most_steps) {
            doubtful_.resize(query_.most_steps);
            result_.is_complete = false;
        }
    }

    void walk_all(const std::vector<DoubtfulStep>& steps, std::unordered_map<std::uint64_t, bool>& fails) {
        const std::size_t batches = (steps.size() + steps_a_batch - 1) / steps_a_batch;
        std::vector<Failures> found(batches);
        pool_.run(batches, 1, [&](std::size_t worker, std::size_t batch, std::size_t /*end*/) {
            const auto rest = std::span(steps).subspan(batch * steps_a_batch);
            found[batch] = walk_batch(rest.first(std::min(steps_a_batch, rest.size())), *surveys_[worker]);
            meter_.add(1 / static_cast<double>(batches));
        });
        result_.walked += steps.size();
        for (auto& some : found) {
            for (auto& [likeness, snag] : some) {
                fails[likeness] = true;
                const Cell at = snag.culprit.at;
                ++sites_.try_emplace(at, SnagSite{std::move(snag)}).first->second.steps;
            }
        }
    }

    Failures walk_batch(std::span<const DoubtfulStep> steps, StepSurvey& survey) const {
        Trial trial(world_, kind_);
        StepMap& map = survey.map();
        Failures failures;
        for (const DoubtfulStep& step : steps) {
            Path plan = plan_through(survey.route_of(step), [&](Cell node) { return map.type(node); });
            if (auto snag = trial.snag_on(std::move(plan), stance_at(map.reader(), kind_.traveller, step.from))) {
                failures.emplace_back(step.likeness, std::move(*snag));
            }
        }
        return failures;
    }

    const std::shared_ptr<const World>& world_;
    const MobKind& kind_;
    const SnagsQuery& query_;
    ThreadPool pool_;
    ProgressMeter meter_;
    std::vector<std::unique_ptr<StepSurvey>> surveys_;
    std::vector<DoubtfulStep> doubtful_;
    std::map<Cell, SnagSite> sites_;
    Snags result_;
};

std::string summary_of(const Snags& snags, const MobKind& kind) {
    const std::string mob = with_article(name_in_words(kind));
    const std::string steps = counted(static_cast<double>(snags.steps), "step");
    std::string message = fmt::format("Among the {} that {} can plan, its body fails at {}.", steps, mob,
                                      counted(static_cast<double>(snags.sites.size()), "block"));
    if (snags.steps == 0) {
        message = fmt::format("There is no step here that {} could fail at.", mob);
    } else if (snags.sites.empty()) {
        message = fmt::format("No snags in the {} that {} can plan.", steps, mob);
    }
    return message +
           (snags.is_complete ? "" : " The scan stopped at its limit, so there may be more; try a smaller box.");
}

} // namespace

Snags find_snags(const std::shared_ptr<const World>& world, const MobKind& kind, const SnagsQuery& query) {
    find_gait(kind);
    kind.traveller.validate();
    Snags snags = Scan(world, kind, query).run();
    snags.message = summary_of(snags, kind);
    return snags;
}

} // namespace mobwise
