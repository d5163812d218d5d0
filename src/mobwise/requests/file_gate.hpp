#pragma once

#include <filesystem>
#include <map>
#include <mutex>

namespace mobwise {

/// The only files that requests may name, for a host that takes requests from others. `Value::path` asks it, and no
/// text becomes a path in any other way. Safe from any thread.
class FileGate {
public:
    enum class Trust : bool {
        none, ///< if it is a scene, it is held to the gate as a request is
        full, ///< if it is a scene, it may name any files
    };

    /// Only this very spelling passes: after a link, `folder/../file` need not be `file`.
    void admit(const std::filesystem::path& path, Trust trust) {
        const std::scoped_lock lock(mutex_);
        admitted_[path] = trust;
    }

    bool admits(const std::filesystem::path& path) const {
        const std::scoped_lock lock(mutex_);
        return admitted_.contains(path);
    }

    bool trusts(const std::filesystem::path& path) const {
        const std::scoped_lock lock(mutex_);
        const auto found = admitted_.find(path);
        return found != admitted_.end() && found->second == Trust::full;
    }

private:
    mutable std::mutex mutex_;
    std::map<std::filesystem::path, Trust> admitted_;
};

} // namespace mobwise
