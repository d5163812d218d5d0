#pragma once

#include "mobwise/requests/operation.hpp"

#include <gtest/gtest.h>

namespace mobwise::testing {

/// Ground whose top is at y = 64, as a request's `world`.
inline constexpr std::string_view lawn =
    R"({"fill": [{"from": [-20, 63, -20], "to": [20, 63, 20], "block": "stone"}]})";

/// Sends requests through the table of operations.
class Asking : public ::testing::Test {
protected:
    /// `members` are the request without its braces.
    std::string ask(std::string_view members) {
        JsonWriter out;
        answer_request(fmt::format("{{{}}}", members), context, out);
        return std::string(out.text());
    }

    /// Good until the next call.
    Value answer(std::string_view members) { return answer_.parse_own_json(ask(members)); }

    std::string error(std::string_view members) {
        const Value sentence = answer(members)["error"];
        return sentence ? std::string(sentence.text()) : "no error";
    }

    Session session;
    Context context{session};

private:
    Document answer_;
};

} // namespace mobwise::testing
