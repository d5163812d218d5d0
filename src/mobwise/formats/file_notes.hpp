#pragma once

#include "mobwise/world/block_state.hpp"

#include <map>
#include <mutex>
#include <set>
#include <string>
#include <vector>

namespace mobwise {

/// A block that 1.21.10 does not have and the user has not mapped.
struct UnknownBlock {
    std::string name; ///< as the file has it, without `minecraft:`
    StateId stand_in;
    std::uint64_t count = 0; ///< of cells; in a world, within the chunks read so far
};

/// What a user should know about a file. It grows as chunks are read, from any thread.
class FileNotes {
public:
    /// A sentence that was added before is not added again.
    void add(std::string sentence);
    void add(const UnknownBlock& found);

    /// The commonest first.
    std::vector<UnknownBlock> unknown_blocks() const;
    /// The sentences, then one for each of the commonest unknown blocks. Long runs of either end in a count.
    std::vector<std::string> sentences() const;

private:
    mutable std::mutex mutex_;
    std::set<std::string> sentences_;
    std::map<std::string, UnknownBlock> unknown_;
};

} // namespace mobwise
