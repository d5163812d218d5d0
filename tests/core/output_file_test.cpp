#include "mobwise/core/error.hpp"
#include "mobwise/core/output_file.hpp"
#include "support/files.hpp"

#include <fcntl.h>
#include <gtest/gtest.h>
#include <sys/resource.h>
#include <sys/stat.h>

#include <array>
#include <csignal>
#include <fstream>

namespace mobwise::testing {
namespace {

namespace fs = std::filesystem;

std::string first_line_of(const fs::path& file) {
    std::string line;
    std::getline(std::ifstream(file), line);
    return line;
}

std::string refusal(const fs::path& file, std::string_view bytes = "new") {
    try {
        write_output_file(file, bytes);
    } catch (const Error& error) {
        return error.what();
    }
    return "";
}

TEST(OutputFile, ReplacesAFileThroughALinkAndKeepsItsPermissions) {
    const ScratchFolder folder;
    const fs::path file = folder.write("map.png", "older and longer");
    fs::permissions(file, fs::perms::owner_read | fs::perms::owner_write);
    fs::create_symlink(file, folder.path() / "link");
    write_output_file(folder.path() / "link", "new");
    EXPECT_EQ(first_line_of(file), "new");
    EXPECT_TRUE(fs::is_symlink(folder.path() / "link"));
    EXPECT_EQ(fs::status(file).permissions(), fs::perms::owner_read | fs::perms::owner_write);
}

TEST(OutputFile, AWriteThatFailsHalfWayLeavesTheOldFileAndNothingElse) {
    const ScratchFolder folder;
    const fs::path file = folder.write("map.png", "old");
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit tight{100, usual.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &tight);
    const std::string message = refusal(file, std::string(1000, 'x'));
    setrlimit(RLIMIT_FSIZE, &usual);
    std::signal(SIGXFSZ, handler);

    EXPECT_TRUE(message.starts_with("Cannot write")) << message;
    EXPECT_EQ(first_line_of(file), "old");
    EXPECT_EQ(std::distance(fs::directory_iterator(folder.path()), {}), 1);
}

TEST(OutputFile, WritesIntoAPipeWithoutReplacingIt) {
    const ScratchFolder folder;
    const fs::path pipe = folder.path() / "pipe";
    ASSERT_EQ(mkfifo(pipe.c_str(), 0600), 0);
    const int reader = open(pipe.c_str(), O_RDONLY | O_NONBLOCK);
    write_output_file(pipe, "new");
    std::array<char, 8> bytes{};
    EXPECT_EQ(read(reader, bytes.data(), bytes.size()), 3);
    close(reader);
    EXPECT_TRUE(fs::is_fifo(pipe));
}

TEST(OutputFile, SaysWhatIsWrongWithThePath) {
    const ScratchFolder folder;
    EXPECT_TRUE(refusal(folder.path()).ends_with("not of a folder."));
    EXPECT_TRUE(refusal(folder.path() / "absent" / "map.png").ends_with("its folder does not exist; make it first."));
}

} // namespace
} // namespace mobwise::testing
