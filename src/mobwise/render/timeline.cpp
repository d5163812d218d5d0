#include "mobwise/render/timeline.hpp"

#include "mobwise/render/canvas.hpp"
#include "mobwise/render/terminal.hpp"

#include <fmt/core.h>

namespace mobwise {
namespace {

/// What one row does within one stretch of time.
struct Slice {
    double highest = 0;
    double seconds_won = 0;
};

/// A bid shows in every slice that it touches, so that a brief one is not lost.
std::vector<Slice> slices_of(const Timeline& timeline, const Timeline::Row& row, int count) {
    std::vector<Slice> slices(static_cast<std::size_t>(count));
    const double length = (timeline.ends - timeline.begins) / count;
    for (std::size_t index = 0; index < row.bids.size() && length > 0; ++index) {
        const Timeline::Bid& bid = row.bids[index];
        const double from = std::max(bid.second - timeline.begins, 0.0);
        const double to = (index + 1 < row.bids.size() ? row.bids[index + 1].second : timeline.ends) - timeline.begins;
        for (int place = static_cast<int>(from / length); place < count && place * length < to; ++place) {
            Slice& slice = slices[static_cast<std::size_t>(place)];
            slice.highest = std::max(slice.highest, bid.amount);
            slice.seconds_won += bid.wins ? std::min(to, (place + 1) * length) - std::max(from, place * length) : 0;
        }
    }
    return slices;
}

/// Seconds between labels: 1, 2 or 5 times a power of ten.
double label_interval(double seconds, int most_labels) {
    const double least = std::max(seconds / std::max(most_labels, 1), 0.1);
    const double power = std::pow(10, std::floor(std::log10(least)));
    for (const double factor : {1, 2, 5}) {
        if (power * factor >= least) {
            return power * factor;
        }
    }
    return power * 10;
}

std::string bid_in_words(double amount) {
    return amount < 100 ? fmt::format("{:.2g}", amount) : fmt::format("{:.0f}", amount);
}

} // namespace

Canvas timeline_picture(const Timeline& timeline, int width) {
    constexpr int margin = 32;
    constexpr int row_height = 34;
    constexpr int top = 64;
    constexpr int left = margin + 150;
    constexpr double tallest_bid = 1000;
    const int rows = static_cast<int>(timeline.rows.size());
    Canvas canvas(width, rows == 0 ? 0 : top + rows * row_height + 2 * margin);
    const int span = width - left - margin - 60;
    const double seconds = timeline.ends - timeline.begins;
    if (rows == 0 || span <= 0 || seconds <= 0) {
        return canvas;
    }
    canvas.text({margin, 4}, timeline.title, palette::ink);
    canvas.text({margin, 30}, "Taller is higher, and blue has control. Each peak is on the right.", palette::faint_ink);
    const double bottom = top + rows * row_height;
    const double interval = label_interval(seconds, span / 110);
    for (auto mark = static_cast<int>(std::ceil(timeline.begins / interval)); mark * interval <= timeline.ends;
         ++mark) {
        const double x = left + (mark * interval - timeline.begins) / seconds * span;
        const std::string label = fmt::format("{:g} s", mark * interval);
        canvas.fill({x, top}, {1, bottom - top + 4}, palette::faint_ink, 0.3);
        canvas.text({x - Canvas::text_width(label) / 2.0, bottom + 10}, label, palette::faint_ink);
    }
    double base = top;
    for (const Timeline::Row& row : timeline.rows) {
        base += row_height;
        canvas.text({margin, base - 20}, row.label, palette::ink);
        canvas.fill({left, base}, {static_cast<double>(span), 1}, palette::faint_ink, 0.3);
        double x = left;
        for (const Slice& slice : slices_of(timeline, row, span)) {
            const bool wins = slice.seconds_won > 0;
            const double share = std::min(std::log1p(slice.highest) / std::log1p(tallest_bid), 1.0);
            if (const double height = std::round(3 + share * (row_height - 6)); slice.highest > 0 || wins) {
                canvas.fill({x, base - height}, {1, height}, wins ? palette::blue : palette::faint_ink, wins ? 1 : 0.3);
            }
            ++x;
        }
        canvas.text({x + 10, base - 20}, bid_in_words(slices_of(timeline, row, 1)[0].highest), palette::faint_ink);
    }
    return canvas;
}

std::string timeline_text(const Timeline& timeline, int columns) {
    const int count = std::clamp(columns - 42, 20, 120);
    const std::string begins = fmt::format("{:g} s", timeline.begins);
    const std::string axis = fmt::format("{:<{}}{:>12}", begins, count - 12, fmt::format("{:g} s", timeline.ends));
    std::vector<std::vector<std::string>> table{{"Behaviour", "% of time", "Highest", axis}};
    for (const Timeline::Row& row : timeline.rows) {
        std::string marks;
        for (const Slice& slice : slices_of(timeline, row, count)) {
            const char losing = slice.highest > 0 ? '-' : '.';
            marks += slice.seconds_won > 0 ? '#' : losing;
        }
        const Slice whole = slices_of(timeline, row, 1)[0];
        const double share = whole.seconds_won > 0 ? whole.seconds_won / (timeline.ends - timeline.begins) : 0;
        table.push_back({row.label, fmt::format("{:.1f}", 100 * share), bid_in_words(whole.highest), marks});
    }
    return fmt::format("{} (# has control, - is outbid):\n{}", printable(timeline.title), text_table(table, "  "));
}

} // namespace mobwise
