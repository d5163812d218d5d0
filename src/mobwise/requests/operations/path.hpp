#pragma once

#include "mobwise/requests/named_places.hpp"

namespace mobwise {

/// A `path` request in types. It owns all that it needs, so a benchmark can read a file of requests once, with
/// `read_path_query(parse_request(line, context).keys, context)`, and then time the searches alone.
struct PathQuery : Journey {
    RequestedWorld place;
    int reach = 1;
    std::optional<float> range;

    /// Gives the same path each time.
    void find(Searcher& searcher, Path& out, SearchObserver* observer = nullptr) const;
};

PathQuery read_path_query(Value request, Context& context);

/// The fields of the answer to a `path` request.
void write_path(const PathQuery& query, const Path& path, bool wants_details, JsonWriter& answer);

} // namespace mobwise
