#pragma once

#include "mobwise/requests/operation.hpp"

namespace mobwise {

/// The text of examples/village.toml, which the build embeds.
std::string_view demo_scene();

/// A `path` request in that scene, for its villager unless the keys that `write_keys` adds say otherwise.
Request demo_path_request(Context& context, const std::function<void(JsonWriter&)>& write_keys = {});

} // namespace mobwise
