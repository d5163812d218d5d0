#pragma once

#include "mobwise/core/memory.hpp"

#include <chrono>
#include <condition_variable>
#include <filesystem>
#include <optional>
#include <string>
#include <unordered_map>

namespace mobwise {

class FileGate;

/// What requests have in common: the memory cap, and the files, scenes and worlds kept under it. Any number of threads
/// may share one.
class Session {
public:
    using Clock = std::chrono::steady_clock;

    struct Asker {
        /// When the request arrived; now, if absent. It sees every change made to a file before then.
        std::optional<Clock::time_point> asked_at;
        /// If false, `Busy` is thrown instead of waiting for another thread to load something.
        bool waits = true;
    };

    /// Not an `Error`: the request is sound, and can be tried again.
    struct Busy {};

    /// With a gate, which must outlive it, requests may name only the files that this admits.
    explicit Session(std::size_t memory_cap = limits::default_memory, const FileGate* gate = nullptr)
        : budget_(std::make_shared<MemoryBudget>(memory_cap)), gate_(gate) {}

    const FileGate* gate() const { return gate_; }
    const std::shared_ptr<MemoryBudget>& budget() const { return budget_; }

    /// What is kept under `key`, which must imply its type. It comes from `make()`, a `shared_ptr<T>`, on first use and
    /// again whenever `file`, if there is one, has changed. Only one thread makes it, and holds no lock meanwhile.
    template <typename T, typename Make>
    std::shared_ptr<const T> kept(const std::string& key, const Asker& asker, std::string_view file, Make&& make) {
        Stamp stamp;
        if (auto found = find_or_claim(key, asker, file, stamp)) {
            return std::static_pointer_cast<const T>(std::move(found));
        }
        std::shared_ptr<const T> made;
        try {
            made = make();
        } catch (...) {
            settle(key, nullptr, stamp);
            throw;
        }
        settle(key, made, stamp);
        return made;
    }

private:
    /// Differs once a file has been written or replaced.
    struct Stamp {
        std::filesystem::file_time_type written;
        std::uintmax_t size = 0;
        Clock::time_point taken_at;
        /// The file was written so lately that another write could leave the same time on it.
        bool is_doubtful = false;

        static Stamp of(std::string_view file);
    };

    struct Entry {
        std::shared_ptr<const void> content; ///< null while it is being made
        Stamp stamp;
        std::uint64_t last_use = 0;
        std::optional<MemoryCharge> key_charge;
    };

    /// Null if the caller is to make it, and then to `settle`.
    std::shared_ptr<const void> find_or_claim(const std::string& key, const Asker& asker, std::string_view file,
                                              Stamp& stamp);
    void settle(const std::string& key, std::shared_ptr<const void> content, const Stamp& stamp);
    bool drop_least_used();

    std::shared_ptr<MemoryBudget> budget_;
    const FileGate* gate_;
    std::mutex mutex_;
    std::condition_variable settled_;
    std::unordered_map<std::string, Entry> entries_;
    std::uint64_t uses_ = 0;
};

} // namespace mobwise
