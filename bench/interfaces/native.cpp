// The C++ and C sides of compare.py, which times this process. Its first line of input describes the work.
// For each later line, "cpp" or "c" and then "paths" or "steps", it does that work once and prints a checksum.
#include "mobwise/formats/world_file.hpp"
#include "mobwise/mobs/crowd.hpp"
#include "mobwise/mobs/goals/goals.hpp"
#include "mobwise/requests/json/document.hpp"
#include "mobwise/requests/places.hpp"

#include <mobwise.h>

#include <iostream>

namespace mobwise::bench {
namespace {

void check(mobwise_status status) {
    if (status != MOBWISE_OK) {
        throw Error(mobwise_message());
    }
}

/// One file, opened through each interface.
struct Place {
    explicit Place(Value given) {
        const auto file = open_world_file(given["world"].text());
        const Cell origin = read_cell(given["origin"]);
        world = World::view(file->world, origin, file->dimension_at(origin));
        mobwise_world* made = nullptr;
        check(mobwise_world_create(std::string(given["json"].text()).c_str(), &made));
        handle.reset(made, mobwise_world_destroy);
    }

    std::shared_ptr<World> world;
    std::shared_ptr<mobwise_world> handle;
};

/// The queries of one mob in one world.
class Group {
public:
    Group(Value given, const Place& place) : place_(place), traveller_(find_mob(given["mob"].text()).traveller) {
        for (const Value start : given["starts"].items()) {
            starts_.push_back(read_position(start));
        }
        read_cells(given["goals"], goals_);
        mobwise_body* made = nullptr;
        check(mobwise_body_create(place.handle.get(), std::string(given["mob"].text()).c_str(),
                                  R"({"on_ground": true})", &made));
        body_.reset(made, mobwise_body_destroy);
    }

    int search(Searcher& searcher, Path& path) const {
        int visits = 0;
        for (std::size_t index = 0; index < starts_.size(); ++index) {
            searcher.find(*place_.world, traveller_, {.position = starts_[index], .on_ground = true},
                          {.targets = {&goals_[index], 1}}, path);
            visits += path.visited;
        }
        return visits;
    }

    int search(mobwise_context* context) const {
        int visits = 0;
        for (std::size_t index = 0; index < starts_.size(); ++index) {
            const auto goal = std::bit_cast<mobwise_cell>(goals_[index]);
            mobwise_path path;
            check(mobwise_find_path(context, place_.handle.get(), body_.get(),
                                    std::bit_cast<mobwise_position>(starts_[index]), &goal, 1, 1, &path));
            visits += path.visited;
        }
        return visits;
    }

private:
    Place place_;
    Traveller traveller_;
    std::shared_ptr<mobwise_body> body_;
    std::vector<Vec3> starts_;
    std::vector<Cell> goals_;
};

/// The same cows in two crowds. Each step is followed by reading every position.
class Herd {
public:
    explicit Herd(Value given) : place_(given["place"]), crowd_(place_.world), ticks_(given["ticks"].integer(1, 1000)) {
        mobwise_crowd* made = nullptr;
        check(mobwise_crowd_create(place_.handle.get(), nullptr, &made));
        handle_.reset(made, mobwise_crowd_destroy);
        for (const Value each : given["positions"].items()) {
            const Vec3 position = read_position(each);
            give_habits(crowd_.add(find_mob("cow"), position));
            check(mobwise_crowd_add(made, "cow", std::bit_cast<mobwise_position>(position), nullptr, &last_));
        }
    }

    double step_in_cpp() {
        double sum = 0;
        for (int tick = 0; tick < ticks_; ++tick) {
            crowd_.step();
            crowd_.stage().take_events();
            sum = 0;
            for (std::uint32_t id = 1; id <= last_; ++id) {
                const Mob* mob = crowd_.mob(CreatureId{id});
                sum += mob != nullptr ? mob->body.position.x : 0;
            }
        }
        return sum;
    }

    double step_in_c() {
        double sum = 0;
        for (int tick = 0; tick < ticks_; ++tick) {
            const mobwise_pose* poses = nullptr;
            std::size_t count = 0;
            check(mobwise_crowd_step(handle_.get(), 1));
            check(mobwise_crowd_poses(handle_.get(), &poses, &count));
            sum = 0;
            for (const mobwise_pose& pose : std::span(poses, count)) {
                sum += pose.position.x;
            }
        }
        return sum;
    }

private:
    Place place_;
    Crowd crowd_;
    std::shared_ptr<mobwise_crowd> handle_;
    mobwise_id last_ = 0;
    int ticks_;
};

void serve(Value work) {
    std::vector<Group> groups;
    for (const Value given : work["places"].items()) {
        const Place place(given);
        for (const Value group : given["groups"].items()) {
            groups.emplace_back(group, place);
        }
    }
    Herd herd(work["herd"]);
    Searcher searcher;
    Path path;
    mobwise_context* context = nullptr;
    check(mobwise_context_create(1, &context));
    for (std::string language, task; std::cin >> language >> task;) {
        const bool is_c = language == "c";
        double checksum = 0;
        if (task == "steps") {
            checksum = is_c ? herd.step_in_c() : herd.step_in_cpp();
        } else {
            for (const Group& group : groups) {
                checksum += is_c ? group.search(context) : group.search(searcher, path);
            }
        }
        std::cout << fmt::format("{}\n", checksum) << std::flush;
    }
    mobwise_context_destroy(context);
}

} // namespace
} // namespace mobwise::bench

int main() try {
    std::string work;
    std::getline(std::cin, work);
    mobwise::Document document;
    mobwise::bench::serve(document.parse_json(work));
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
