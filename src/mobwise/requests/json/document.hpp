#pragma once

#include "mobwise/core/limits.hpp"
#include "mobwise/requests/json/value.hpp"

#include <array>
#include <memory>
#include <memory_resource>
#include <vector>

namespace mobwise {

/// Owns a tree of values. Reuse one from request to request, and a small request allocates nothing.
class Document {
public:
    /// The name and folder are a scene's, and stay empty for a request.
    explicit Document(std::string name = {}, std::filesystem::path folder = {});
    Document(const Document&) = delete;
    Document& operator=(const Document&) = delete;
    ~Document();

    /// Its values may then name only the files that the gate admits; any, if that is null.
    void hold_to(const FileGate* gate) { source_.gate = gate; }

    /// Each replaces the tree with that of the text, which must hold one object. A byte order mark is skipped.
    Value parse_json(std::string_view text);
    Value parse_toml(std::string_view text);
    /// For an answer, which may be larger than the limits on a request.
    Value parse_own_json(std::string_view text);

    Value root() const { return Value(open_.front()); }
    /// Roughly, for the memory cap.
    std::size_t bytes() const { return bytes_; }

    /// Copies nodes to where they last as long as the tree.
    const Node* keep(std::span<const Node> nodes);

private:
    class JsonReader;
    class TomlReader;
    struct JsonParser;

    std::string_view restart(std::string_view text);
    std::string_view keep(std::string_view text);
    /// Adds a null, which the caller then fills in. The reference is good until the next `add`. Keys and texts must
    /// last as long as the tree.
    Node& add(std::string_view key, std::uint32_t line) {
        if (++count_ > limits::request_values) [[unlikely]] {
            check_count(line);
        }
        Node& node = open_.emplace_back();
        node.line = line;
        node.serial = count_;
        node.source = &source_;
        if (!key.empty()) {
            node.key = key;
            node.name = name_for(key);
        }
        return node;
    }
    std::string_view name_for(std::string_view key);
    void check_count(std::uint32_t line) const;
    /// Makes the nodes added since `open_[index]` its items.
    void close(std::size_t index, Node::Kind kind);
    void check_depth(int depth) const;
    [[noreturn]] void refuse(std::uint32_t line, std::string_view predicate) const;

    Source source_;
    std::array<std::byte, 8192> first_block_;
    std::pmr::monotonic_buffer_resource arena_{first_block_.data(), first_block_.size()};
    /// The root, then the nodes whose parents are not yet closed.
    std::vector<Node> open_;
    bool is_limited_ = true;
    std::uint32_t count_ = 0;
    std::size_t bytes_ = 0;
    /// Holds the keys and texts of a JSON tree.
    std::shared_ptr<JsonParser> json_parser_;
};

/// The text without a leading byte order mark.
std::string_view without_bom(std::string_view text);

} // namespace mobwise
