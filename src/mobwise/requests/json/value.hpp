// Reading a request, a scene or an answer: typed getters whose errors name the place.
#pragma once

#include "mobwise/core/error.hpp"

#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>

namespace mobwise {

class FileGate;
struct Node;

/// Where a tree of values came from.
struct Source {
    std::string name;             ///< for messages; empty for a request
    std::filesystem::path folder; ///< that paths in it are relative to; empty for the working folder
    std::uint64_t id = 0;         ///< differs between scenes; 0 for a request
    const Node* root = nullptr;
    const FileGate* gate = nullptr; ///< null if it may name any file
};

/// One value in a `Document`. A copy shares the original's items, and still knows its place.
struct Node {
    enum class Kind : std::uint8_t { null, boolean, integer, real, text, list, object };

    Kind kind = Kind::null;
    std::uint32_t size = 0;   ///< of a text, list or object
    std::uint32_t line = 0;   ///< in a scene; else 0
    std::uint32_t serial = 0; ///< within its source
    std::string_view key;     ///< as typed
    std::string_view name;    ///< the key's `plain_name`
    const Source* source = nullptr;
    union {
        std::int64_t integer = 0;
        double real;
        const char* text;
        const Node* items;
    };

    void set_text(std::string_view content) {
        kind = Kind::text;
        text = content.data();
        size = static_cast<std::uint32_t>(content.size());
    }

    std::span<const Node> children() const { return kind >= Kind::list ? std::span(items, size) : std::span<Node>{}; }
};

/// A value, or the absence of one; null counts as absent. Each getter throws an `Error` if it is absent or of another
/// kind, and its `_or` form gives the fallback if it is absent. Good while its `Document` is unchanged.
class Value {
public:
    class Iterator {
    public:
        explicit Iterator(const Node* node) : node_(node) {}
        Value operator*() const { return Value(*node_); }
        void operator++() { ++node_; }
        friend bool operator==(Iterator, Iterator) = default;

    private:
        const Node* node_;
    };

    class Range {
    public:
        explicit Range(std::span<const Node> nodes = {}) : nodes_(nodes) {}
        Iterator begin() const { return Iterator(nodes_.data()); }
        Iterator end() const { return Iterator(nodes_.data() + nodes_.size()); }
        std::size_t size() const { return nodes_.size(); }
        bool empty() const { return nodes_.empty(); }
        Value operator[](std::size_t index) const { return Value(nodes_[index]); }

    private:
        std::span<const Node> nodes_;
    };

    Value() = default;
    explicit Value(const Node& node) : node_(&node) {}

    explicit operator bool() const { return node_ != nullptr && node_->kind != Node::Kind::null; }
    bool is_text() const { return is(Node::Kind::text); }
    bool is_number() const { return is(Node::Kind::integer) || is(Node::Kind::real); }
    bool is_list() const { return is(Node::Kind::list); }
    bool is_object() const { return is(Node::Kind::object); }
    /// Null if absent.
    const Node* node() const { return node_; }
    /// As typed, for a member of an object.
    std::string_view key() const { return node_->key; }

    /// The member with this lower-case name, typed in any case. Every member of an absent object is absent.
    Value operator[](std::string_view name) const {
        if (!is_object()) {
            return member_of_other(name);
        }
        for (const Node& member : std::span(node_->items, node_->size)) {
            if (member.name == name) {
                return Value(member);
            }
        }
        return {node_, name};
    }

    /// Refuses a key that is repeated or not among these, naming the nearest. Passes an absent object.
    void allow_keys(std::span<const std::string_view> known) const;
    void allow_keys(std::initializer_list<std::string_view> known) const { allow_keys(std::span(known)); }

    bool flag() const;
    /// 3.0 is as good as 3.
    std::int64_t integer64() const;
    int integer(int least, int most) const;
    /// Always finite.
    double number() const;
    double number(double least, double most) const;
    std::string_view text() const;
    /// Text that names a file, joined to the folder of the scene that it stands in. Refuses one that the source's
    /// gate does not admit, so open files by no other name.
    std::filesystem::path path() const;
    /// The index of the name that the text spells, in any letter case.
    std::size_t choice(std::span<const std::string_view> names) const;
    std::size_t choice(std::initializer_list<std::string_view> names) const { return choice(std::span(names)); }
    Range items() const;
    Range members() const;

    bool flag_or(bool fallback) const { return *this ? flag() : fallback; }
    int integer_or(int fallback, int least, int most) const { return *this ? integer(least, most) : fallback; }
    double number_or(double fallback, double least, double most) const {
        return *this ? number(least, most) : fallback;
    }
    Range items_or_none() const { return *this ? items() : Range(); }

    /// Throws `scene.toml, line 3: "state.size" <predicate>`.
    [[noreturn]] void refuse(std::string_view predicate) const;
    /// Throws `... must be <expected>, not <what it is>.`, or `... is missing; give <expected>.`
    [[noreturn]] void expected(std::string_view what) const;

    /// Returns `work()`, and puts this value's place before the message of an `Error` that it throws.
    template <typename Work>
    decltype(auto) blamed_for(Work&& work) const {
        try {
            return work();
        } catch (const PlacedError&) {
            throw;
        } catch (const Error& error) {
            blame(error.what());
        }
    }

private:
    class PlacedError : public Error {
    public:
        using Error::Error;
    };

    Value(const Node* parent, std::string_view name) : parent_(parent), missing_name_(name) {}

    bool is(Node::Kind kind) const { return node_ != nullptr && node_->kind == kind; }
    Value member_of_other(std::string_view name) const;
    std::string field() const;
    std::string file_and_line() const;
    [[noreturn]] void blame(std::string_view sentence) const;

    const Node* node_ = nullptr;
    const Node* parent_ = nullptr;
    std::string_view missing_name_;
};

} // namespace mobwise
