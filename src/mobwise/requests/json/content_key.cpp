#include "mobwise/requests/json/content_key.hpp"

#include <array>

namespace mobwise {

void append_content(std::string& key, const Node& node) {
    append_bytes(
        key, std::array{static_cast<std::uint32_t>(node.kind), node.size, static_cast<std::uint32_t>(node.key.size())});
    key += node.key;
    if (node.kind == Node::Kind::text) {
        key += Value(node).text();
    } else if (node.kind == Node::Kind::real) {
        append_bytes(key, node.real);
    } else if (node.kind < Node::Kind::real) {
        append_bytes(key, node.integer);
    }
    for (const Node& child : node.children()) {
        append_content(key, child);
    }
}

} // namespace mobwise
