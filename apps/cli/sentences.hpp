#pragma once

#include "invocation.hpp"

namespace mobwise::cli {

/// A list of an answer's sentences, one to a line; with a heading, set off and indented under it.
inline void print_sentences(Value sentences, std::string_view heading = {}) {
    if (!heading.empty() && !sentences.items().empty()) {
        print("\n{}:\n", heading);
    }
    for (const Value sentence : sentences.items()) {
        print("{}{}\n", heading.empty() ? "" : "  ", sentence.text());
    }
}

} // namespace mobwise::cli
