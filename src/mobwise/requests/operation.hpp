// The table of operations. A new one is a file in operations/ and a line in operations/list.inc.
#pragma once

#include "mobwise/requests/context.hpp"
#include "mobwise/requests/json/writer.hpp"

namespace mobwise {

using Keys = std::vector<std::string_view>;

/// As in `keys_of({world_keys, mob_keys}, {"to", "reach"})`.
Keys keys_of(std::initializer_list<std::span<const std::string_view>> shared, const Keys& own = {});

struct Operation {
    std::string_view name;
    /// Any other key but "op" is refused before `run` is called. A scene gives defaults for these.
    Keys keys;
    /// Writes the fields of the answer, whose braces the caller writes. Throws an `Error` for a bad request.
    void (*run)(Value request, Context& context, JsonWriter& answer);
};

#define MOBWISE_OPERATION(name) Operation name##_operation();
#include "mobwise/requests/operations/list.inc"
#undef MOBWISE_OPERATION

/// A request that is ready to run: its keys are checked, and its scene's are merged in.
struct Request {
    const Operation& operation;
    /// Good until the context's next request.
    Value keys;

    /// Appends the answer, one object. Throws an `Error`, and may then leave half an answer.
    void run(Context& context, JsonWriter& out) const;
};

/// Reads one JSON object. Throws an `Error`.
Request parse_request(std::string_view json, Context& context);

/// Appends the answer to one JSON request. If it fails, appends `{"error": ...}` and returns false.
bool answer_request(std::string_view json, Context& context, JsonWriter& out);

} // namespace mobwise
