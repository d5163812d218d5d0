// Pieces of the sentences that answers are told in.
#pragma once

#include <string>
#include <string_view>

namespace mobwise {

/// "1 block", "2 blocks".
std::string counted(double count, std::string_view noun);

/// "iron golem" for "iron_golem".
std::string in_words(std::string_view name);

/// "a zombie", "an iron golem".
std::string with_article(std::string_view noun);

/// With its first letter in upper case.
std::string capitalised(std::string text);

/// To two decimals at most: "1.94", "1.5", "2".
std::string figure(double value);

} // namespace mobwise
