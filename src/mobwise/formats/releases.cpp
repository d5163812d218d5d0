#include "mobwise/formats/releases.hpp"

#include <algorithm>
#include <array>

namespace mobwise {

std::string release_of(int data_version) {
    using Release = std::pair<int, std::string_view>;
    constexpr std::array newest_first = std::to_array<Release>({
        {5023, "26.3"},   {4903, "26.2"},   {4786, "26.1"},   {4671, "1.21.11"}, {4556, "1.21.10"}, {4440, "1.21.8"},
        {4325, "1.21.5"}, {3955, "1.21.1"}, {3953, "1.21"},   {3837, "1.20.5"},  {3700, "1.20.4"},  {3698, "1.20.3"},
        {3578, "1.20.2"}, {3465, "1.20.1"}, {3463, "1.20"},   {3218, "1.19.3"},  {3120, "1.19.2"},  {2865, "1.18.1"},
        {2860, "1.18"},   {2730, "1.17.1"}, {2724, "1.17"},   {2586, "1.16.5"},  {2584, "1.16.4"},  {2566, "1.16"},
        {2230, "1.15.2"}, {2225, "1.15"},   {1976, "1.14.4"}, {1952, "1.14"},    {1631, "1.13.2"},  {1519, "1.13"},
        {1343, "1.12.2"},
    });
    for (const auto& [version, name] : newest_first) {
        if (version <= data_version) {
            return std::string(name) + (version == data_version ? "" : " or later");
        }
    }
    return "before 1.12.2";
}

} // namespace mobwise
