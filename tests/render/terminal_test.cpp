#include "mobwise/render/terminal_map.hpp"
#include "render/scenery.hpp"

#include <gtest/gtest.h>
#include <pty.h>

#include <sstream>

namespace mobwise::testing {
namespace {

bool has(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

/// A terminal 50 columns wide.
class Screen {
public:
    Screen() {
        const winsize size{24, 50, 0, 0};
        int device = -1;
        if (openpty(&controller_, &device, nullptr, nullptr, &size) == 0) {
            stream_ = fdopen(device, "w");
        }
        setenv("TERM", "xterm", 1);
        unsetenv("NO_COLOR");
    }
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    ~Screen() {
        if (stream_ != nullptr) {
            std::fclose(stream_);
            close(controller_);
        }
    }

    /// Null where there are no pseudo-terminals, as in a bare chroot.
    std::FILE* stream() const { return stream_; }

    /// All that has been written since the last call.
    std::string shown() const {
        std::fputc('$', stream_);
        std::fflush(stream_);
        std::string text;
        for (char letter = 0; read(controller_, &letter, 1) == 1 && letter != '$';) {
            text += letter;
        }
        return text;
    }

private:
    int controller_ = -1;
    std::FILE* stream_ = nullptr;
};

TEST(TerminalMap, ShowsTheRoomUnderARoof) {
    Drawing drawing = walk({4, 64, 8}, {4, 64, 2});
    drawing.region = {{-1, 60, -1}, {9, 70, 8}};
    EXPECT_EQ(terminal_map(*world_with_hut(), drawing, {}), "   x   0         5\n"
                                                            "z -1 . . . . . . . . . . .\n"
                                                            "   0 . ##################.\n"
                                                            "   1 . ##. . . . . . . ##.\n"
                                                            "   2 . ##. . . T . . . ##.\n"
                                                            "   3 . ##. . . * . . . ##.\n"
                                                            "   4 . ##. . . * . . . ##.\n"
                                                            "   5 . ##. . . * . . . ##.\n"
                                                            "   6 . ########*D########.\n"
                                                            "   7 . . . . . * . . . . .\n"
                                                            "   8 . . . . . S . . . . .\n"
                                                            "\n"
                                                            "* path   S start   T target   . floor   DD door   "
                                                            "## wall   north is up\n");
}

TEST(TerminalMap, TellsTerrainAndHeightsApartWithoutColour) {
    const auto world = flat_world();
    world->set({0, 63, 1}, block("water"));
    world->set({1, 63, 1}, block("lava"));
    world->set({2, 64, 1}, block("oak_fence"));
    world->set({3, 64, 1}, block("stone"));
    world->fill({{5, 62, 1}, {5, 63, 1}}, block("air"));
    const std::string map = terminal_map(*world, walk({0, 64, 0}, {6, 64, 0}), {});
    EXPECT_TRUE(has(map, "~~!!||+1. -2")) << map;
    EXPECT_TRUE(has(map, "height from y 64")) << map;
    EXPECT_FALSE(has(map, "\x1b"));
}

TEST(TerminalMap, FollowsATunnel) {
    const auto world = flat_world();
    world->fill({{0, 56, 0}, {5, 57, 0}}, block("air"));
    const std::string map = terminal_map(*world, walk({0, 56, 0}, {3, 56, 0}), {});
    EXPECT_TRUE(has(map, "##S * * T . . ##")) << map;
}

TEST(TerminalMap, FitsAnyWidthAndKeepsBothEnds) {
    const auto world = flat_world();
    for (const int columns : {30, 80, 200}) {
        for (const int length : {5, 37, 900, 2'000'000}) {
            const std::string map = terminal_map(*world, walk({-99, 64, -99}, {length, 64, length / 3}), {columns});
            std::istringstream lines(map.substr(0, map.size() - 1));
            for (std::string line; std::getline(lines, line);) {
                EXPECT_LE(std::ssize(line), columns) << map;
            }
            const std::string squares = map.substr(0, map.find("\n\n"));
            EXPECT_TRUE(has(squares, "S") && has(squares, "T")) << map;
        }
    }
}

TEST(TerminalMap, LabelsCannotSteerTheTerminal) {
    Drawing drawing = walk({0, 64, 0}, {3, 64, 0});
    drawing.trails[0].label = "a\x1b[2Jb\xc2\x9b";
    EXPECT_TRUE(has(terminal_map(*flat_world(), drawing, {}), "* a?[2Jb? "));
}

TEST(Terminal, HasColourOnlyOnATerminalWithoutNoColor) {
    const Screen screen;
    if (screen.stream() == nullptr) {
        GTEST_SKIP() << "needs /dev/pts";
    }
    const Terminal terminal = Terminal::of(screen.stream());
    EXPECT_EQ(terminal.columns, 50);
    EXPECT_TRUE(has(terminal_map(*flat_world(), walk({0, 64, 0}, {3, 64, 0}), terminal), "\x1b[38;5;"));

    std::FILE* file = std::tmpfile();
    EXPECT_FALSE(Terminal::of(file).has_color);
    std::fclose(file);
    setenv("NO_COLOR", "1", 1);
    EXPECT_FALSE(Terminal::of(screen.stream()).has_color);
}

TEST(TextTable, LinesUpByDisplayWidthWithNumbersToTheRight) {
    EXPECT_EQ(text_table({{"Name", "Cost", "Note"}, {"关羽关", "8", ""}, {"cow", "-10.5", "slow"}}, " "),
              " Name     Cost  Note\n"
              " 关羽关      8\n"
              " cow     -10.5  slow\n");
}

TEST(ProgressBar, ShowsOnlyOnATerminalAndOnlyWhenWorkLasts) {
    const Screen screen;
    if (screen.stream() == nullptr) {
        GTEST_SKIP() << "needs /dev/pts";
    }
    ProgressBar("Reading", screen.stream(), std::chrono::hours(1)).show(0.5);
    EXPECT_EQ(screen.shown(), "");
    ProgressBar("Reading", screen.stream(), {}).show(0.5);
    EXPECT_EQ(screen.shown(), "\r\x1b[KReading [==========          ]  50%\r\x1b[K");

    std::FILE* file = std::tmpfile();
    ProgressBar("Reading", file, {}).show(0.5);
    EXPECT_EQ(std::ftell(file), 0);
    std::fclose(file);
}

} // namespace
} // namespace mobwise::testing
