// Bids over time, a row for each bidder.
#pragma once

#include <string>
#include <vector>

namespace mobwise {

class Canvas;

struct Timeline {
    /// It stands until the next of its row.
    struct Bid {
        double second = 0;
        double amount = 0;
        bool wins = false;
    };

    struct Row {
        std::string label;
        std::vector<Bid> bids; ///< in order of time
    };

    std::string title;
    double begins = 0; ///< seconds
    double ends = 0;
    std::vector<Row> rows;
};

/// Each bid is a bar on a logarithmic scale, in colour while it wins. No rows give a height of 0.
Canvas timeline_picture(const Timeline& timeline, int width);

/// The same in characters, with each row's share of the time and its highest bid.
std::string timeline_text(const Timeline& timeline, int columns);

} // namespace mobwise
