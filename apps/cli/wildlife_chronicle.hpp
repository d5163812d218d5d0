#pragma once

#include "mobwise/requests/json/value.hpp"

#include <vector>

namespace mobwise::cli {

/// The events of a wildlife scene's answer, as sentences.
class WildlifeChronicle {
public:
    struct Line {
        std::string text;
        std::int64_t who;
        std::int64_t whom;
        bool is_notable; ///< neither a repeat nor one pastime following another
    };

    explicit WildlifeChronicle(Value answer) : answer_(answer), creatures_(answer["creatures"].items()) {}

    std::vector<Line> lines() const;
    /// "gray wolf 3", or the name that the scene gave it.
    std::string title_of(Value id) const;
    /// "chasing".
    std::string_view doing(Value behaviour) const { return answer_["phrases"][behaviour.text()].items()[1].text(); }

private:
    /// Either may be absent.
    std::string change_of_control(Value stopped, Value started) const;
    std::string sentence(Value event) const;

    Value answer_;
    Value::Range creatures_;
};

} // namespace mobwise::cli
