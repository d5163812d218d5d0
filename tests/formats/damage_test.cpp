#include "mobwise/core/error.hpp"
#include "mobwise/core/random.hpp"
#include "mobwise/formats/world_file.hpp"
#include "support/files.hpp"

#include <gtest/gtest.h>

#include <fstream>
#include <sstream>

namespace mobwise::testing {
namespace {

std::string content_of(const std::filesystem::path& path) {
    std::ostringstream content;
    content << std::ifstream(path, std::ios::binary).rdbuf();
    return content.str();
}

class Damaging : public ::testing::Test {
protected:
    /// Whether it gave a world; otherwise it gave a sentence. Any other exception fails the test.
    bool opens(std::string_view content) {
        // Some file systems write a file to disk when it is overwritten, which would take most of the time.
        std::filesystem::remove(scratch_.path() / "r.0.0.mca");
        try {
            const auto file = open_world_file(scratch_.write("r.0.0.mca", content));
            const CellBox corner{file->box().min, file->box().min + Cell{31, 79, 15}};
            for_each_section(corner, [&](SectionPos section) { file->world->section(section); });
            file->entities(at_every_height(corner));
            return true;
        } catch (const Error& error) {
            EXPECT_TRUE(std::string_view(error.what()).ends_with('.')) << error.what();
            return false;
        }
    }

    void damage(const std::filesystem::path& path, std::size_t cuts, int flips) {
        SCOPED_TRACE(path);
        const std::string whole = content_of(path);
        ASSERT_TRUE(opens(whole));
        // A region loses only the chunks that are cut off. Its header is nearly all zeros, so it is cut less often.
        const bool is_region = path.extension() == ".mca";
        const std::size_t header = is_region ? 8192 : 0;
        const std::size_t step = std::max<std::size_t>(1, (whole.size() - header) / cuts);
        for (std::size_t size = 0; size < whole.size(); size += size < header ? 512 : step) {
            EXPECT_TRUE(!opens(whole.substr(0, size)) || is_region) << "cut to " << size;
        }
        JavaRandom random(1);
        for (int flip = 0; flip < flips; ++flip) {
            std::string flipped = whole;
            const auto at = static_cast<std::size_t>(random.next_int(static_cast<int>(whole.size() - header)));
            char& byte = flipped[flip % 10 == 0 && is_region ? at % 4 : header + at];
            byte = static_cast<char>(byte ^ (1 + random.next_int(255)));
            opens(flipped);
        }
    }

private:
    ScratchFolder scratch_;
};

TEST_F(Damaging, EveryCutAndSeededFlipsOfEachFormatGiveAnErrorOrAWorld) {
    for (const auto& entry : std::filesystem::directory_iterator(project_file("tests/formats/examples"))) {
        damage(entry.path(), SIZE_MAX, 300);
    }
}

TEST_F(Damaging, SoDoThoseOfRealFiles) {
    if (!exists(shared_file("samples"))) {
        GTEST_SKIP();
    }
    for (const char* name : {"sponge3-cottage.schem", "lit6-enderman-farm.litematic", "structure-three-mobs.nbt",
                             "mcedit-house.schematic", "bedrock-register.mcstructure", "made-lz4/r.2.1.mca"}) {
        damage(shared_file("samples") / name, 100, 100);
    }
}

} // namespace
} // namespace mobwise::testing
