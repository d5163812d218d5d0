#pragma once

#include <string>

namespace mobwise {

/// The game's release for a `DataVersion`: "1.20", or "1.20 or later" for one between those that are known.
std::string release_of(int data_version);

} // namespace mobwise
