// Scenes: files that a person types, in TOML or JSON, with the same keys as a request (docs/paths.md).
#pragma once

#include "mobwise/requests/context.hpp"

namespace mobwise {

/// Whether a `world` names a scene, which ends in .toml or .json.
bool is_scene_name(std::string_view path);

/// The content of a TOML or JSON file that a request names, or gives as `{"scene": text}`. It is kept among the
/// context's scenes.
Value open_beside_scene(Value name, Context& context);

/// The keys of every operation, any of which a scene may hold.
std::span<const std::string_view> scene_keys();

/// The request with its `world` replaced by its scene's, and with those of the scene's keys that are `wanted` and that
/// it lacks. Objects such as `state` are merged key by key, and a scene's edits come before the request's. A key of the
/// scene that is not `known` is refused.
///
/// A scene is named by its path, or given in place as `{"scene": text}`.
Value with_scene_defaults(Value request, std::span<const std::string_view> wanted,
                          std::span<const std::string_view> known, Context& context);

} // namespace mobwise
