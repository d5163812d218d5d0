// Text for a person at a terminal.
#pragma once

#include "mobwise/render/color.hpp"

#include <chrono>
#include <cstdio>
#include <mutex>
#include <string>
#include <string_view>
#include <vector>

namespace mobwise {

/// What a stream can show. The default suits a file or a pipe.
struct Terminal {
    int columns = 100;
    bool has_color = false;
    bool is_interactive = false;

    /// Colour only on a terminal, and not if NO_COLOR is set or TERM is "dumb".
    static Terminal of(std::FILE* stream);

    std::string colored(std::string_view text, Color color) const;
};

/// The text with a `?` for each control character, so that it cannot steer a terminal.
std::string printable(std::string_view text);

/// Columns that UTF-8 text takes up: two for a Chinese character.
std::size_t display_width(std::string_view text);

/// Rows with their columns lined up, each line starting with `indent`. The first row is the heading. A column that has
/// only numbers below the heading is set to the right.
std::string text_table(const std::vector<std::vector<std::string>>& rows, std::string_view indent = "");

/// A bar that appears only on a terminal, only once the work has lasted a while, and is wiped when it goes.
class ProgressBar {
public:
    using Clock = std::chrono::steady_clock;

    explicit ProgressBar(std::string_view label, std::FILE* stream = stderr,
                         Clock::duration delay = std::chrono::milliseconds(500));
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar();

    /// `done` runs from 0 to 1. Cheap, and safe from any thread.
    void show(double done);

private:
    std::string label_;
    std::FILE* stream_;
    Terminal terminal_;
    std::mutex mutex_;
    Clock::time_point next_draw_;
    bool is_drawn_ = false;
};

} // namespace mobwise
