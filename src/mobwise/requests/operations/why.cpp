#include "mobwise/analysis/why/why.hpp"

#include "mobwise/requests/finding_keys.hpp"
#include "mobwise/requests/operation.hpp"
#include "mobwise/requests/operations/path.hpp"

namespace mobwise {
namespace {

void write_nodes(std::string_view key, const Path& path, JsonWriter& answer) {
    answer.key(key).list(path.nodes, [&](const PathNode& node) { answer.value(node.cell); });
}

void write_blocks(std::span<const Culprit> blocks, const BlockRegistry& registry, JsonWriter& answer) {
    answer.key("blocks").list(
        blocks, [&](const Culprit& culprit) { answer.object([&] { write_culprit(culprit, registry, answer); }); });
}

void write_allowance(std::string_view key, Finding::Allowance allowance, JsonWriter& answer) {
    answer.key(key).object([&] {
        answer.field("range", allowance.range);
        answer.field("nodes", allowance.nodes);
    });
}

void write_fix(const Finding::Fix& fix, const BlockRegistry& registry, JsonWriter& answer) {
    answer.key("edits").list(fix.edits, [&](const BlockEdit& edit) {
        answer.object([&] {
            answer.field("at", edit.at);
            answer.field("block", registry.describe(edit.block));
        });
    });
    answer.field("message", fix.message);
    write_nodes("nodes", fix.path, answer);
}

void write_finding(const Finding& finding, const BlockRegistry& registry, JsonWriter& answer) {
    if (!finding.path.found()) {
        answer.field("reached", false);
    }
    if (!finding.path.reached()) {
        answer.field("cause", name_of(finding.cause));
    }
    answer.field("message", finding.message);
    answer.field("complete", finding.is_complete);
    write_blocks(finding.blocks, registry, answer);
    if (finding.fix) {
        answer.key("fix").object([&] { write_fix(*finding.fix, registry, answer); });
    }
    if (finding.needs) {
        write_allowance("has", finding.has, answer);
        write_allowance("needs", *finding.needs, answer);
        write_nodes("way", finding.way, answer);
    }
    if (const auto& detour = finding.detour) {
        answer.key("detour").object([&] {
            answer.field("length", detour->length);
            answer.field("direct", detour->direct);
            answer.field("message", detour->message);
            write_blocks(detour->blocks, registry, answer);
        });
    }
    if (finding.snag) {
        answer.key("snag").object([&] { write_snag(*finding.snag, registry, answer); });
    }
}

void run(Value request, Context& context, JsonWriter& answer) {
    const bool wants_details = request["details"].flag_or(false);
    const PathQuery query = read_path_query(request, context);
    const Finding finding = explain_path(context.searcher, query.place.world, subject_of(query.mob),
                                         {.targets = query.targets, .reach = query.reach, .range = query.range});
    write_path(query, finding.path, wants_details, answer);
    write_finding(finding, query.place.world->registry(), answer);
}

} // namespace

Operation why_operation() {
    Keys keys = path_operation().keys;
    std::erase(keys, "searched");
    return {"why", keys, run};
}

} // namespace mobwise
