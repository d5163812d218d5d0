// The answer to a `simulate` request, told for a person, drawn, or laid out for a spreadsheet.
#pragma once

#include "mobwise/render/drawing.hpp"
#include "mobwise/requests/json/value.hpp"

namespace mobwise::cli {

class SimulationReport {
public:
    explicit SimulationReport(Value answer) : answer_(answer), creatures_(answer["creatures"].items()) {}

    std::string headline() const;
    /// The summary without the events.
    std::string overview() const;
    std::string summary() const;
    Drawing drawing() const;
    /// Positions and events in one table, by tick.
    std::string csv() const;

private:
    /// Absent for id 0.
    Value creature(Value id) const {
        return id.integer64() == 0 ? Value() : creatures_[static_cast<std::size_t>(id.integer64()) - 1];
    }
    std::string title_of(Value id) const;
    std::string activity_of(Value mover) const;
    std::string mob_table() const;
    std::string kind_table() const;
    std::string who_stays_put() const;
    std::string chronicle() const;
    std::string event_row(Value event) const;

    Value answer_;
    Value::Range creatures_; ///< in order of id, from 1
};

} // namespace mobwise::cli
