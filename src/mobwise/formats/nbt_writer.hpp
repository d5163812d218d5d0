#pragma once

#include "mobwise/formats/nbt.hpp"

#include <string>

namespace mobwise::nbt {

/// Writes the fields of a file's root compound, big-endian, with the few types that saved game data needs.
class Writer {
public:
    Writer() { header(Type::compound, ""); }

    void field(std::string_view name, std::int32_t number);
    /// Throws an `Error` for more than 65,535 bytes.
    void field(std::string_view name, std::string_view text);

    template <typename Write>
    void compound(std::string_view name, Write&& write_fields) {
        header(Type::compound, name);
        write_fields();
        put(Type::none);
    }

    /// A list with a compound for each item.
    template <typename Range, typename Write>
    void list(std::string_view name, const Range& items, Write&& write_fields) {
        header(Type::list, name);
        put(items.empty() ? Type::none : Type::compound);
        put(static_cast<std::uint32_t>(items.size()), 4);
        for (const auto& item : items) {
            write_fields(item);
            put(Type::none);
        }
    }

    /// The whole file.
    std::string gzipped() const;

private:
    void header(Type type, std::string_view name);
    void put(Type type) { bytes_ += static_cast<char>(type); }
    void put(std::uint32_t number, int width);
    void put(std::string_view text);

    std::string bytes_;
};

} // namespace mobwise::nbt
