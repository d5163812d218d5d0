// Contexts, requests, bodies and searches.
#include "boundary.hpp"
#include "mobwise/requests/operation.hpp"

using namespace mobwise;
using namespace mobwise::c;

// NOLINTBEGIN(readability-identifier-naming): C names them.
struct mobwise_context {
    Session session;
    Context context{session};
    std::string answer;
    std::vector<Cell> targets;
    std::vector<mobwise_cell> nodes;
};

struct mobwise_body {
    MobProfile profile;
};
// NOLINTEND(readability-identifier-naming)

namespace {

/// By `Outcome`.
constexpr std::array outcomes{MOBWISE_REACHED, MOBWISE_OUT_OF_NODES, MOBWISE_OUT_OF_RANGE,    MOBWISE_OUT_OF_BUDGET,
                              MOBWISE_NO_PATH, MOBWISE_BELOW_WORLD,  MOBWISE_TARGET_UNLOADED, MOBWISE_NOT_ABLE};

} // namespace

mobwise_status mobwise_context_create(uint32_t threads, mobwise_context** context) {
    return guarded([&] {
        auto*& made = output(context, "context");
        const unsigned count = host::thread_count(threads);
        made = new mobwise_context;
        made->context.threads = count;
    });
}

void mobwise_context_destroy(mobwise_context* context) {
    delete context;
}

mobwise_status mobwise_request(mobwise_context* context, const mobwise_world* world, const char* request_json,
                               const char** answer_json) {
    return guarded([&] {
        const char*& answer = output(answer_json, "answer_json");
        Context& scratch = given(context, "context")->context;
        const std::string_view request = given(request_json, "request_json");
        JsonWriter json;
        if (world != nullptr) {
            world->open->answer(request, scratch, json);
        } else {
            parse_request(request, scratch).run(scratch, json);
        }
        context->answer = json.text();
        answer = context->answer.c_str();
    });
}

mobwise_status mobwise_body_create(const mobwise_world* world, const char* name, const char* state_json,
                                   mobwise_body** body) {
    return guarded([&] {
        auto*& made = output(body, "body");
        made = new mobwise_body{world_of(world).profile(given(name, "name"), optional_text(state_json))};
    });
}

void mobwise_body_destroy(mobwise_body* body) {
    delete body;
}

mobwise_status mobwise_find_path(mobwise_context* context, const mobwise_world* world, const mobwise_body* body,
                                 mobwise_position start, const mobwise_cell* targets, size_t target_count,
                                 int32_t reach, mobwise_path* path) {
    return guarded([&] {
        mobwise_path& answer = output(path, "path");
        mobwise_context& own = *given(context, "context");
        if (target_count == 0 || target_count > limits::path_targets) {
            fail("A search needs from 1 to {} targets, not {}.", limits::path_targets, target_count);
        }
        own.targets.clear();
        for (const mobwise_cell target : std::span(given(targets, "targets"), target_count)) {
            own.targets.push_back(from_c(target));
        }
        const host::OpenWorld& open = world_of(world);
        open.search(host::WorldLock::Reading(open.lock()), given(body, "body")->profile,
                    {from_c(start), own.targets, reach}, own.context);

        const Path& found = own.context.path;
        own.nodes.resize(std::max(own.nodes.size(), found.nodes.size()));
        std::ranges::transform(found.nodes, own.nodes.begin(), [](const PathNode& node) { return to_c(node.cell); });
        answer = {own.nodes.data(), found.nodes.size(), to_c(found.target), found.visited,
                  outcomes[static_cast<std::size_t>(found.outcome)]};
    });
}
