#include "mobwise/requests/session.hpp"

namespace mobwise {
namespace {

/// A world has a few tens of kilobytes that the budget does not count.
constexpr std::size_t most_entries = 512;
/// File times advance in steps of up to 10 ms.
constexpr std::chrono::milliseconds file_clock_tick{20};

} // namespace

Session::Stamp Session::Stamp::of(std::string_view file) {
    Stamp stamp{.taken_at = Clock::now()};
    if (file.empty()) {
        return stamp;
    }
    const std::filesystem::path path = file;
    std::error_code fault;
    stamp.written = std::filesystem::last_write_time(path, fault);
    stamp.size = std::filesystem::file_size(path, fault);
    if (fault) {
        // A world folder may have thousands of region files, but the game writes level.dat whenever it saves them.
        for (const char* inside : {"level.dat", "region"}) {
            stamp.written = std::max(stamp.written, std::filesystem::last_write_time(path / inside, fault));
        }
    }
    const auto now = std::filesystem::file_time_type::clock::now();
    stamp.is_doubtful = stamp.written > now - file_clock_tick && stamp.written <= now;
    return stamp;
}

std::shared_ptr<const void> Session::find_or_claim(const std::string& key, const Asker& asker, std::string_view file,
                                                   Stamp& stamp) {
    std::shared_ptr<const void> stale; // Freed after the lock is.
    std::unique_lock lock(mutex_);
    auto found = entries_.find(key);
    while (found != entries_.end() && !found->second.content) {
        if (!asker.waits) {
            throw Busy{};
        }
        settled_.wait(lock);
        found = entries_.find(key);
    }
    if (found == entries_.end()) {
        stamp = Stamp::of(file);
        entries_[key].key_charge.emplace(budget_, key.size());
        return nullptr;
    }
    Entry& entry = found->second;
    entry.last_use = ++uses_;
    if (file.empty() || (asker.asked_at && entry.stamp.taken_at >= *asker.asked_at)) {
        return entry.content;
    }
    stamp = Stamp::of(file);
    if (entry.stamp.is_doubtful || stamp.written != entry.stamp.written || stamp.size != entry.stamp.size) {
        stale = std::move(entry.content);
        return nullptr;
    }
    entry.stamp = stamp;
    return entry.content;
}

void Session::settle(const std::string& key, std::shared_ptr<const void> content, const Stamp& stamp) {
    {
        const std::scoped_lock lock(mutex_);
        if (content) {
            Entry& entry = entries_.at(key);
            entry.content = std::move(content);
            entry.stamp = stamp;
            entry.last_use = ++uses_;
        } else {
            entries_.erase(key);
        }
    }
    settled_.notify_all();
    // Worlds shed their own sections as they go. Only a new entry adds memory that they cannot give back.
    while (drop_least_used()) {
    }
}

bool Session::drop_least_used() {
    std::shared_ptr<const void> dropped; // Freed after the lock is.
    const std::scoped_lock lock(mutex_);
    if (entries_.size() <= most_entries && !budget_->wants_more_back()) {
        return false;
    }
    auto oldest = entries_.end();
    for (auto entry = entries_.begin(); entry != entries_.end(); ++entry) {
        const bool is_idle = entry->second.content.use_count() == 1;
        if (is_idle && (oldest == entries_.end() || entry->second.last_use < oldest->second.last_use)) {
            oldest = entry;
        }
    }
    if (oldest == entries_.end()) {
        return false;
    }
    dropped = std::move(oldest->second.content);
    entries_.erase(oldest);
    return true;
}

} // namespace mobwise
