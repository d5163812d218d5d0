#include "mobwise/requests/scene.hpp"

#include "mobwise/core/text.hpp"
#include "mobwise/requests/file_gate.hpp"

#include <fstream>

namespace mobwise {
namespace {

/// No object with defaults worth merging has this many keys, and the work grows with their square.
constexpr std::uint32_t most_merged_keys = 256;

std::string read_scene_file(const std::filesystem::path& path) {
    const std::string name = in_quotes(path.string());
    std::error_code fault;
    const std::uintmax_t size = std::filesystem::file_size(path, fault);
    if (fault) {
        fail("The file {} cannot be read: {}.", name, fault.message());
    }
    if (size > limits::request_bytes) {
        fail("The file {} is larger than {} MB; keep its blocks in a schematic.", name, limits::request_bytes >> 20);
    }
    std::string text(size, '\0');
    if (!std::ifstream(path, std::ios::binary).read(text.data(), static_cast<std::streamsize>(size))) {
        fail("The file {} cannot be read; check its permissions.", name);
    }
    return text;
}

struct Scene {
    Scene(std::string_view text, const std::filesystem::path& path, Session& session, const FileGate* gate)
        : document(path.string(), path.parent_path()), charge(session.budget(), 0) {
        document.hold_to(gate);
        const std::string_view content = trimmed(without_bom(text));
        if (content.empty()) {
            fail("The file {} is empty; see examples/ for what a scene, a species or a battle holds.",
                 in_quotes(path.string()));
        }
        const bool is_json = content.starts_with('{') || plain_name(path.extension().string()) == ".json";
        is_json ? document.parse_json(text) : document.parse_toml(text);
        charge.add(document.bytes());
    }

    Document document;
    MemoryCharge charge;
};

/// Null if the value is a world and not a scene.
std::shared_ptr<const Scene> open_scene(Value world, Context& context) {
    Session& session = context.session;
    if (world.is_text() && is_scene_name(world.text())) {
        const std::filesystem::path path = world.path();
        return session.kept<Scene>("scene " + path.string(), context.asker, path.native(), [&] {
            // A scene is as free as whatever names it, unless the host vouches for it.
            const FileGate* gate = world.node()->source->gate;
            return std::make_shared<Scene>(world.blamed_for([&] { return read_scene_file(path); }), path, session,
                                           gate != nullptr && gate->trusts(path) ? nullptr : gate);
        });
    }
    if (world.is_object() && world["scene"]) {
        world.allow_keys({"scene"});
        const std::string_view text = world["scene"].text();
        return session.kept<Scene>("scene-text " + std::string(text), context.asker, {},
                                   [&] { return std::make_shared<Scene>(text, "scene", session, session.gate()); });
    }
    return nullptr;
}

Node with_children(Node parent, std::span<const Node> children, Document& store) {
    parent.items = store.keep(children);
    parent.size = static_cast<std::uint32_t>(children.size());
    return parent;
}

/// `own`, with the members of `defaults` that it lacks. With `wanted`, these are the tops of a request and its scene.
Node merged(const Node& own, const Node& defaults, Document& store, std::span<const std::string_view> wanted = {}) {
    const bool is_top = !wanted.empty();
    std::vector<Node> members(own.children().begin(), own.children().end());
    for (const Node& offer : defaults.children()) {
        if (is_top && std::ranges::find(wanted, offer.name) == wanted.end()) {
            continue;
        }
        const auto given = std::span(members).first(own.size);
        const auto found = std::ranges::find(given, offer.name, &Node::name);
        if (found == given.end()) {
            members.push_back(offer);
        } else if (is_top && offer.name == "world") {
            *found = offer;
        } else if (is_top && offer.name == "edits" && Value(*found)) {
            std::vector<Node> edits;
            for (const Value list : {Value(offer), Value(*found)}) {
                for (const Value edit : list.items_or_none()) {
                    edits.push_back(*edit.node());
                }
            }
            *found = with_children(*found, edits, store);
        } else if (Value(*found).is_object() && Value(offer).is_object() &&
                   std::max(found->size, offer.size) <= most_merged_keys) {
            *found = merged(*found, offer, store);
        }
    }
    return with_children(own, members, store);
}

} // namespace

bool is_scene_name(std::string_view path) {
    constexpr std::size_t length = 5;
    if (path.size() < length || path[path.size() - length] != '.') {
        return false;
    }
    const std::string ending = plain_name(path.substr(path.size() - length));
    return ending == ".toml" || ending == ".json";
}

Value open_beside_scene(Value name, Context& context) {
    if (name.is_object() ? !name["scene"] : !is_scene_name(name.text())) {
        name.expected("the name of a .toml or .json file");
    }
    const auto scene = open_scene(name, context);
    return context.scenes.emplace_back(scene, &scene->document)->root();
}

Value with_scene_defaults(Value request, std::span<const std::string_view> wanted,
                          std::span<const std::string_view> known, Context& context) {
    context.scenes.clear();
    while (const auto scene = open_scene(request["world"], context)) {
        if (context.scenes.size() == limits::scene_depth) {
            request["world"].refuse("leads round a circle of scenes; one of them must give the blocks.");
        }
        context.scenes.emplace_back(scene, &scene->document);
        const Value defaults = scene->document.root();
        defaults.allow_keys(known);
        if (!defaults["world"]) {
            defaults["world"].expected("a file's name, or a table with fill or layers");
        }
        const Node both = merged(*request.node(), *defaults.node(), context.request, wanted);
        request = Value(*context.request.keep({&both, 1}));
    }
    return request;
}

} // namespace mobwise
