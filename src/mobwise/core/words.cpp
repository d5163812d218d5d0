#include "mobwise/core/words.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <cmath>

namespace mobwise {

std::string counted(double count, std::string_view noun) {
    const std::string shown = figure(count);
    return fmt::format("{} {}{}", shown, noun, shown == "1" ? "" : "s");
}

std::string in_words(std::string_view name) {
    std::string words(name);
    std::ranges::replace(words, '_', ' ');
    return words;
}

std::string with_article(std::string_view noun) {
    return fmt::format("{} {}", noun.find_first_of("aeiou") == 0 ? "an" : "a", noun);
}

std::string capitalised(std::string text) {
    if (!text.empty()) {
        text[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(text[0])));
    }
    return text;
}

std::string figure(double value) {
    return fmt::format("{}", std::round(value * 100) / 100);
}

} // namespace mobwise
