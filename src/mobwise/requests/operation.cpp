#include "mobwise/requests/operation.hpp"

#include "mobwise/requests/scene.hpp"

namespace mobwise {
namespace {

struct Table {
    Table() {
#define MOBWISE_OPERATION(name) add(name##_operation());
#include "mobwise/requests/operations/list.inc"
#undef MOBWISE_OPERATION
    }

    void add(Operation operation) {
        operation.keys.insert(operation.keys.begin(), "op");
        for (const std::string_view key : operation.keys) {
            if (std::ranges::find(every_key, key) == every_key.end()) {
                every_key.push_back(key);
            }
        }
        names.push_back(operation.name);
        operations.push_back(std::move(operation));
    }

    std::vector<Operation> operations;
    Keys names;
    Keys every_key;
};

const Table& the_table() {
    static const Table table;
    return table;
}

void write_error(std::string_view sentence, std::size_t mark, JsonWriter& out) {
    out.rewind(mark);
    out.object([&] { out.field("error", sentence); });
}

} // namespace

Keys keys_of(std::initializer_list<std::span<const std::string_view>> shared, const Keys& own) {
    Keys keys;
    for (const auto some : shared) {
        keys.insert(keys.end(), some.begin(), some.end());
    }
    keys.insert(keys.end(), own.begin(), own.end());
    return keys;
}

void Request::run(Context& context, JsonWriter& out) const {
    out.object([&] { operation.run(keys, context, out); });
}

std::span<const std::string_view> scene_keys() {
    return the_table().every_key;
}

Request parse_request(std::string_view json, Context& context) {
    const Table& table = the_table();
    const Value request = context.request.parse_json(json);
    const Value name = request["op"];
    if (!name) {
        request.allow_keys(table.every_key);
        name.expected(R"(the name of an operation, such as "path")");
    }
    const Operation& operation = table.operations[name.choice(table.names)];
    request.allow_keys(operation.keys);
    return {operation, with_scene_defaults(request, operation.keys, table.every_key, context)};
}

bool answer_request(std::string_view json, Context& context, JsonWriter& out) {
    const std::size_t mark = out.size();
    try {
        parse_request(json, context).run(context, out);
        return true;
    } catch (const std::bad_alloc&) {
        write_error("The machine ran out of memory; ask for less, or lower the memory cap.", mark, out);
    } catch (const std::exception& error) {
        write_error(error.what(), mark, out);
    }
    return false;
}

} // namespace mobwise
