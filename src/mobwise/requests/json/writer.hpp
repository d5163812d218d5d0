#pragma once

#include "mobwise/core/geometry.hpp"

#include <charconv>
#include <cstring>
#include <optional>
#include <string>
#include <string_view>

namespace mobwise {

/// Writes compact JSON as it goes. Numbers are the shortest that read back the same, and text is always valid UTF-8.
///
///     out.field("found", true);
///     out.field("cells", cells);                       // any range, optional, Cell or Vec3
///     out.key("home").object([&] { out.field("radius", 4); });
///     out.key("costs").list(nodes, [&](const PathNode& node) { out.value(node.cost); });
class JsonWriter {
public:
    /// `name` is written as it is; a user's text needs `text_key`.
    JsonWriter& key(std::string_view name) {
        char* out = room_for(name.size() + 3);
        out[0] = '"';
        std::memcpy(out + 1, name.data(), name.size());
        out[name.size() + 1] = '"';
        out[name.size() + 2] = ':';
        size_ += name.size() + 3;
        return *this;
    }
    JsonWriter& text_key(std::string_view name);

    template <typename T>
    void field(std::string_view name, const T& content) {
        key(name).value(content);
    }

    void value(std::nullopt_t /*null*/) { raw("null"); }
    void value(bool flag) { raw(flag ? "true" : "false"); }
    void value(std::integral auto number) {
        char* out = room_for(longest_number);
        end_value(std::to_chars(out, out + longest_number, number).ptr);
    }
    /// Null if it is not finite.
    void value(double number);
    void value(float number);
    void value(std::string_view text);
    void value(const char* text) { value(std::string_view(text)); }
    void value(Cell cell);
    void value(Vec3 position) { tuple(position.x, position.y, position.z); }
    /// `{"from", "to"}`, or null if it is empty.
    void value(const CellBox& box);

    template <typename T>
    void value(const std::optional<T>& maybe) {
        maybe ? value(*maybe) : value(std::nullopt);
    }

    template <typename Range>
        requires requires(const Range& range) { range.begin(); } &&
                 (!std::is_convertible_v<const Range&, std::string_view>)
    void value(const Range& range) {
        list(range, [&](const auto& item) { value(item); });
    }

    /// A list of values of any kinds.
    template <typename... Items>
    void tuple(const Items&... items) {
        list([&] { (value(items), ...); });
    }

    template <typename Write>
    void object(Write&& write_fields) {
        open('{');
        write_fields();
        close('}');
    }

    template <typename Write>
    void list(Write&& write_items) {
        open('[');
        write_items();
        close(']');
    }

    template <typename Range, typename Write>
    void list(const Range& range, Write&& write_item) {
        list([&] {
            for (const auto& item : range) {
                write_item(item);
            }
        });
    }

    /// A value that is JSON already.
    void raw(std::string_view json) {
        char* out = room_for(json.size() + 1);
        std::memcpy(out, json.data(), json.size());
        end_value(out + json.size());
    }

    /// Follows a finished value with a line end.
    void end_line() { buffer_[size_ - 1] = '\n'; }

    std::string_view text() const { return {buffer_.data(), size_ - (ends_with_comma() ? 1 : 0)}; }
    /// A mark to `rewind` to.
    std::size_t size() const { return size_; }
    void rewind(std::size_t mark = 0) { size_ = mark; }

private:
    static constexpr std::size_t longest_number = 32;

    char* room_for(std::size_t bytes) {
        if (buffer_.size() - size_ < bytes) [[unlikely]] {
            grow(bytes);
        }
        return buffer_.data() + size_;
    }
    void grow(std::size_t bytes);

    /// Every value is followed by a comma, which the closing bracket replaces.
    void end_value(char* end) {
        *end = ',';
        size_ = static_cast<std::size_t>(end + 1 - buffer_.data());
    }
    bool ends_with_comma() const { return size_ > 0 && buffer_[size_ - 1] == ','; }

    void open(char bracket) {
        *room_for(1) = bracket;
        ++size_;
    }
    void close(char bracket) {
        size_ -= ends_with_comma() ? 1 : 0;
        raw({&bracket, 1});
    }

    template <typename Real>
    void real(Real number);

    std::string buffer_;
    std::size_t size_ = 0;
};

} // namespace mobwise
