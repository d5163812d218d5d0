#include "asking.hpp"
#include "mobwise/requests/batch.hpp"
#include "support/files.hpp"

#include <future>
#include <thread>

namespace mobwise::testing {
namespace {

struct Batched {
    std::string output;
    bool succeeded = false;
};

Batched batch_of(std::string_view input, unsigned threads, std::size_t piece = SIZE_MAX,
                 std::size_t memory = limits::default_memory) {
    Session session(memory);
    Batched batched;
    const auto read = [&](std::span<char> buffer) {
        const std::size_t count = input.copy(buffer.data(), std::min(buffer.size(), piece));
        input.remove_prefix(count);
        return count;
    };
    batched.succeeded = run_batch(session, {read, [&](std::string_view text) { batched.output += text; }}, threads);
    return batched;
}

/// Over three files at several origins, every seventh one wrong.
std::string mixed_requests(int count) {
    constexpr std::array names{"course-maze", "course-rooms", "course-rough"};
    std::string lines;
    for (int i = 0; i < count; ++i) {
        lines += fmt::format(R"({{"op": "path", "world": "{}/{}.schem", "origin": [{}, 0, 0], "mob": "{}", )"
                             R"("from": [{}.5, 9, 9.5], "to": [12, 8, {}], "state": {{"on_ground": true}}}})"
                             "\n",
                             project_file("tests/recorded/worlds").string(), names[i / 40 % 3], i % 4,
                             i % 7 == 0 ? "nobody" : "pig", i % 23, i % 19);
    }
    return lines;
}

TEST(Batch, GivesTheSameAnswersWhateverTheThreadsPiecesAndMemory) {
    const std::string requests = mixed_requests(300);
    const Batched plain = batch_of(requests, 1);
    EXPECT_FALSE(plain.succeeded);
    EXPECT_EQ(std::ranges::count(plain.output, '\n'), 300);
    EXPECT_NE(plain.output.find(R"("reached":true)"), std::string::npos);
    EXPECT_EQ(batch_of(requests, 4).output, plain.output);
    EXPECT_EQ(batch_of(requests, 3, 397).output, plain.output);
    EXPECT_EQ(batch_of(requests, 2, SIZE_MAX, 200'000).output, plain.output);
}

TEST(Batch, SkipsByteOrderMarksAndBlankLines) {
    const std::string request = R"({"op": "mobs", "mob": "bat"})";
    const Batched typed = batch_of("\xEF\xBB\xBF" + request + "\r\n\r\n \t\n  " + request, 2, 2);
    EXPECT_TRUE(typed.succeeded);
    EXPECT_EQ(typed.output, batch_of(request + '\n' + request + '\n', 1).output);
}

TEST(Batch, RefusesAnOverlongLineAndGoesOn) {
    const Batched batched = batch_of(std::string(limits::request_bytes + 1'000'000, '{') + "\n{\"op\": \"mobs\"}\n", 1);
    EXPECT_TRUE(
        batched.output.starts_with("{\"error\":\"The request is longer than 16 MB; split it up.\"}\n{\"mobs\":"));
}

TEST(Batch, StopsWhenTheOutputFails) {
    for (const unsigned threads : {1U, 3U}) {
        Session session;
        const auto endless = [](std::span<char> buffer) { return std::string_view("1\n2\n").copy(buffer.data(), 4); };
        EXPECT_THROW(run_batch(session, {endless, [](std::string_view) { fail("Full."); }}, threads), Error);
    }
}

TEST(Session, MakesAThingOnceAndServesOthersMeanwhile) {
    Session session;
    const auto make_two = [] { return std::make_shared<int>(2); };
    std::promise<void> started;
    std::promise<void> may_finish;
    const std::jthread slow([&] {
        session.kept<int>("slow", {}, "", [&] {
            started.set_value();
            may_finish.get_future().wait();
            return std::make_shared<int>(1);
        });
    });
    started.get_future().wait();
    EXPECT_EQ(*session.kept<int>("other", {}, "", make_two), 2);
    EXPECT_THROW(session.kept<int>("slow", {.waits = false}, "", make_two), Session::Busy);
    may_finish.set_value();
    EXPECT_EQ(*session.kept<int>("slow", {}, "", make_two), 1);
}

TEST(Session, DropsTheLeastRecentlyUsedUnderTheCap) {
    Session session(5000);
    std::string made;
    for (const char name : std::string_view("abcadab")) {
        session.kept<MemoryCharge>({name}, {}, "", [&] {
            made += name;
            return std::make_shared<MemoryCharge>(session.budget(), 1000);
        });
    }
    EXPECT_EQ(made, "abcdb");
}

} // namespace
} // namespace mobwise::testing
