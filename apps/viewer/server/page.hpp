// The page's files, which the build embeds.
#pragma once

#include <array>
#include <string_view>

namespace mobwise::viewer {

struct PageFile {
    std::string_view name; ///< in the address, after the token
    std::string_view type;
    std::string_view content;
};

const std::array<PageFile, 3>& page_files();

} // namespace mobwise::viewer
