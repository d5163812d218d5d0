// Unpacks the input and reads every value of it, in both byte orders.
#include "fuzzing.hpp"
#include "mobwise/formats/compression.hpp"
#include "mobwise/formats/damage.hpp"
#include "mobwise/formats/nbt_values.hpp"

using namespace mobwise;

namespace {

void visit(const nbt::Tag& tag) {
    tag.number();
    nbt::printable_id(tag.text());
    nbt::position(tag);
    Bytes::copy_of(tag.elements(nbt::Type::i64));
    tag.for_each(visit);
    tag.for_each_field([](std::string_view, const nbt::Tag& field) { visit(field); });
}

} // namespace

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    for (const auto order : {std::endian::big, std::endian::little}) {
        try {
            visit(nbt::Tag::root(unpack_any(Bytes::copy_of({data, size}), 1 << 20).span(), order));
        } catch (const Damage&) {
            continue;
        }
    }
    return 0;
}
