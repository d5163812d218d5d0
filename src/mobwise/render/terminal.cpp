#include "mobwise/render/terminal.hpp"

#include <fmt/core.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>

namespace mobwise {
namespace {

constexpr const char* wipe_line = "\r\x1b[K";

std::string_view environment(const char* name) {
    const char* value = std::getenv(name);
    return value == nullptr ? "" : value;
}

bool is_number(std::string_view text) {
    return text.find_first_not_of("0123456789.+-%") == std::string_view::npos;
}

} // namespace

Terminal Terminal::of(std::FILE* stream) {
    Terminal terminal;
    winsize size{};
    if (ioctl(fileno(stream), TIOCGWINSZ, &size) == 0 && size.ws_col > 0) {
        terminal.columns = size.ws_col;
    }
    terminal.is_interactive = isatty(fileno(stream)) != 0 && environment("TERM") != "dumb";
    terminal.has_color = terminal.is_interactive && environment("NO_COLOR").empty();
    return terminal;
}

std::string Terminal::colored(std::string_view text, Color color) const {
    if (!has_color) {
        return std::string(text);
    }
    // The 6 x 6 x 6 cube of 256-colour terminals, whose levels are 0, 95, 135 and so on.
    const auto level = [](int value) { return value < 48 ? 0 : std::max(1, (value - 35) / 40); };
    const int index = 16 + 36 * level(color.red) + 6 * level(color.green) + level(color.blue);
    return fmt::format("\x1b[38;5;{}m{}\x1b[0m", index, text);
}

std::string printable(std::string_view text) {
    std::string shown;
    for (const char letter : text) {
        const auto byte = static_cast<unsigned char>(letter);
        if (byte >= 0x80 && byte < 0xa0 && shown.ends_with('\xc2')) {
            shown.back() = '?'; // U+0080 to U+009F are controls too
        } else {
            shown += byte < ' ' || byte == 0x7f ? '?' : letter;
        }
    }
    return shown;
}

std::size_t display_width(std::string_view text) {
    // fmt pads by display width, so the padding that it leaves out is the answer.
    const std::size_t field = 2 * text.size();
    return field + text.size() - fmt::format("{:{}}", text, field).size();
}

std::string text_table(const std::vector<std::vector<std::string>>& rows, std::string_view indent) {
    struct Column {
        std::size_t width = 0;
        bool is_numeric = true;
    };
    std::vector<Column> columns;
    for (const auto& row : rows) {
        columns.resize(std::max(columns.size(), row.size()));
        for (std::size_t i = 0; i < row.size(); ++i) {
            columns[i].width = std::max(columns[i].width, display_width(printable(row[i])));
            columns[i].is_numeric = columns[i].is_numeric && (&row == &rows.front() || is_number(row[i]));
        }
    }
    std::string table;
    for (const auto& row : rows) {
        std::string line(indent);
        for (std::size_t i = 0; i < row.size(); ++i) {
            const std::string text = printable(row[i]);
            const std::string padding(columns[i].width - display_width(text), ' ');
            line += (columns[i].is_numeric ? padding + text : text + padding) + "  ";
        }
        line.erase(line.find_last_not_of(' ') + 1);
        table += line + '\n';
    }
    return table;
}

ProgressBar::ProgressBar(std::string_view label, std::FILE* stream, Clock::duration delay)
    : label_(printable(label)), stream_(stream), terminal_(Terminal::of(stream)), next_draw_(Clock::now() + delay) {}

ProgressBar::~ProgressBar() {
    if (is_drawn_) {
        std::fputs(wipe_line, stream_);
        std::fflush(stream_);
    }
}

void ProgressBar::show(double done) {
    if (!terminal_.is_interactive) {
        return;
    }
    const std::unique_lock lock(mutex_, std::try_to_lock);
    if (!lock || Clock::now() < next_draw_) {
        return;
    }
    next_draw_ = Clock::now() + std::chrono::milliseconds(100);
    is_drawn_ = true;
    const double share = done > 0 ? std::min(done, 1.0) : 0;
    // A line that wrapped could not be drawn over.
    const int room = std::max(terminal_.columns - 9, 2);
    const int length = std::min(room / 2, 30);
    const std::string filled(static_cast<std::size_t>(share * length), '=');
    const std::string line = fmt::format("{}{:.{}} [{:{}}] {:3}%", wipe_line, label_, room - length, filled, length,
                                         static_cast<int>(share * 100));
    std::fputs(line.c_str(), stream_);
    std::fflush(stream_);
}

} // namespace mobwise
