#include "mobwise/wildlife/habitat.hpp"

#include "mobwise/core/text.hpp"
#include "mobwise/simulation/turns.hpp"
#include "mobwise/wildlife/campfires.hpp"
#include "mobwise/wildlife/referee.hpp"
#include "mobwise/wildlife/turn.hpp"

namespace mobwise::wildlife {
namespace {

constexpr std::size_t creatures_a_batch = 128;
constexpr int steps_between_sorts = 128;
/// Blocks a second above which a player has been put somewhere, and has not walked there.
constexpr double teleport_speed = 25;
constexpr int darkest = 11;

std::vector<std::unique_ptr<Workbench>> make_benches(std::size_t count) {
    std::vector<std::unique_ptr<Workbench>> benches(count);
    std::ranges::generate(benches, std::make_unique<Workbench>);
    return benches;
}

} // namespace

struct Habitat::Parts {
    Parts(std::shared_ptr<World> world, std::shared_ptr<const Bestiary> known, const HabitatOptions& options)
        : scene(std::move(world), options.clock), bestiary(std::move(known)), seed(options.seed), pool(options.threads),
          benches(make_benches(pool.size())), referee(scene, *benches[0], searches) {
        scene.senses.is_hostile = options.is_hostile;
    }

    /// The calling thread's, ready for use.
    Workbench& bench() {
        benches[0]->reader.open(scene.stage.world());
        return *benches[0];
    }

    double sky() const { return fixed_sky.value_or(1 - static_cast<double>(scene.stage.darkening()) / darkest); }

    void refresh_senses() {
        scene.senses.sky = sky();
        scene.senses.refresh(scene.population.sightings(), scene.population.slots());
        are_senses_stale = false;
    }

    void publish(const Creature& creature) {
        scene.population.publish(creature);
        are_senses_stale = true;
    }

    Creature& add(CreatureId id, const std::shared_ptr<const Species>& species, Vec3 position);
    void become(Creature& creature, const std::shared_ptr<const Species>& species);
    void follow_player(const Player& player);
    void report_players();
    void gather_deeds();

    SceneState scene;
    std::shared_ptr<const Bestiary> bestiary;
    std::int64_t seed;
    ThreadPool pool;
    std::vector<std::unique_ptr<Workbench>> benches;
    SearchQueue searches;
    Referee referee;
    std::vector<Deed> host_deeds;
    std::vector<Deed> sorted_deeds; ///< empty between steps
    std::optional<double> fixed_sky;
    bool are_senses_stale = true;
};

Creature& Habitat::Parts::add(CreatureId id, const std::shared_ptr<const Species>& species, Vec3 position) {
    auto made = std::make_unique<Creature>();
    made->id = id;
    made->species = species;
    made->dice = Dice(seed_for(seed, id));
    made->beat = static_cast<std::uint8_t>(made->dice.uniform(0, steps_a_second));
    made->phase = made->dice.uniform(0, 1);
    made->body.position = position;
    return scene.population.add(std::move(made));
}

void Habitat::Parts::become(Creature& creature, const std::shared_ptr<const Species>& species) {
    creature.selector.clear();
    creature.navigator.stop();
    creature.herd = 0;
    creature.push.reset();
    creature.species = species;
    creature.walk = species->figures.walk * creature.dice.uniform(0.85, 1);
    creature.swim = species->figures.swim * creature.dice.uniform(0.85, 1);
    creature.fly = species->figures.fly * creature.dice.uniform(0.85, 1);
    Self me = scene.self(creature, bench());
    benches[0]->physics.settle(me);
    for (const Settings& settings : species->behaviours) {
        const BehaviourKind& kind = bestiary->behaviour(settings.behaviour);
        creature.selector.add(kind.make(settings));
        creature.behaviour(creature.behaviour_count() - 1).attach(me, kind.name);
    }
    publish(creature);
}

/// Puts the player's body where the host or a cue has put the player.
void Habitat::Parts::follow_player(const Player& player) {
    Creature* creature = scene.population.find(player.id);
    if (creature == nullptr) {
        return;
    }
    Body& body = creature->body;
    const bool is_moved = player.position != body.position;
    if (is_moved || !player.present) {
        const Vec3 velocity = (player.position - body.position) * (1 / dt);
        referee.unseat(*creature);
        creature->navigator.stop();
        body.is_held = true;
        body.put_at(player.position);
        body.velocity = velocity.length() < teleport_speed ? velocity : Vec3{};
    } else if (body.is_held) {
        body.velocity = {};
    }
    const bool is_walking = body.velocity.horizontal_squared() > 0.25 && creature->mount == CreatureId::nobody;
    if (is_walking && !player.sneaking && scene.step() % step_at(0.5) == 0) {
        host_deeds.push_back({player.id, Noise{body.position, 0.25, 8}});
    }
    creature->is_present = player.present;
    publish(*creature);
}

/// Tells the stage of players who have moved by themselves.
void Habitat::Parts::report_players() {
    for (Player player : scene.stage.players()) {
        Creature* creature = scene.population.find(player.id);
        if (creature != nullptr && creature->body.position != player.position) {
            if (!is_within_limits(creature->body.position)) {
                creature->body.put_at(player.position);
            }
            player.position = creature->body.position;
            scene.stage.apply(player);
        }
    }
}

/// Into the first bench's outbox, in order of id.
void Habitat::Parts::gather_deeds() {
    // One creature's deeds all lie in one outbox, so their addresses keep them in the order of doing.
    std::vector<std::pair<CreatureId, const Deed*>> order;
    for (const auto& each : benches) {
        for (const Deed& deed : each->outbox.deeds) {
            order.emplace_back(deed.doer, &deed);
        }
    }
    std::ranges::sort(order);
    for (const auto& [doer, deed] : order) {
        sorted_deeds.push_back(*deed);
    }
    for (const auto& each : benches) {
        each->outbox.deeds.clear();
    }
    benches[0]->outbox.deeds.swap(sorted_deeds);
}

Habitat::Habitat(std::shared_ptr<World> world, std::shared_ptr<const Bestiary> bestiary, const HabitatOptions& options)
    : parts_(std::make_unique<Parts>(std::move(world), std::move(bestiary), options)) {}

Habitat::~Habitat() = default;

void Habitat::step() {
    Parts& parts = *parts_;
    SceneState& scene = parts.scene;
    if (scene.step() >= Behaviour::never - 200'000'000) {
        fail("A habitat runs for at most three years of its own time; start a new one.");
    }
    scene.stage.begin_tick();
    Workbench& bench = parts.bench();
    for (const Player& player : scene.stage.players()) {
        parts.follow_player(player);
    }
    if (scene.step() % steps_between_sorts == 1) {
        scene.population.sort_by_place();
    }
    parts.refresh_senses();
    bench.outbox.deeds.insert(bench.outbox.deeds.end(), parts.host_deeds.begin(), parts.host_deeds.end());
    parts.host_deeds.clear();
    parts.referee.settle();

    parts.pool.run(scene.population.size(), creatures_a_batch,
                   [&parts](std::size_t worker, std::size_t first, std::size_t end) {
                       take_turns(parts.scene, *parts.benches[worker], first, end);
                   });

    parts.gather_deeds();
    parts.referee.settle();
    parts.referee.carry_riders();
    parts.searches.serve(scene, parts.pool, parts.benches);
    scene.items.tick(bench.reader);
    parts.referee.remove_vanished();
    parts.report_players();
    parts.are_senses_stale = true;
}

Stage& Habitat::stage() {
    return parts_->scene.stage;
}

Hooks& Habitat::hooks() {
    return parts_->scene.hooks;
}

Creature& Habitat::get(CreatureId id) const {
    Creature* creature = parts_->scene.population.find(id);
    if (creature == nullptr) {
        fail("There is no creature or player with the number {}; it may have died and gone.", number_of(id));
    }
    return *creature;
}

Creature& Habitat::get_player(CreatureId id) const {
    Creature& creature = get(id);
    if (!creature.is_player) {
        fail("Number {} is a {}, and only a player can do this.", number_of(id), creature.species->name);
    }
    return creature;
}

CreatureId Habitat::spawn(std::string_view species, Vec3 position, const Birth& birth) {
    const auto& kind = parts_->bestiary->species(species);
    require_within_limits(position);
    if (!std::isfinite(birth.yaw) || birth.health != sat(birth.health) || birth.air != sat(birth.air)) {
        fail("A creature needs a finite yaw, and health and air from 0 to 1.");
    }
    Creature& creature = parts_->add(stage().new_id(), kind, position);
    creature.body.face(birth.yaw);
    creature.body.is_held = birth.is_held;
    creature.health = birth.health;
    creature.air = birth.air;
    parts_->become(creature, kind);
    return creature.id;
}

CreatureId Habitat::add_player(Vec3 position, bool is_mortal) {
    const auto& kind = parts_->bestiary->species("player");
    Creature& creature = parts_->add(stage().add_player(position), kind, position);
    creature.is_player = true;
    creature.is_mortal = is_mortal;
    creature.body.is_held = true;
    parts_->become(creature, kind);
    return creature.id;
}

void Habitat::remove(CreatureId id) {
    Creature& creature = get(id);
    if (creature.is_player) {
        stage().apply(Player{id, creature.body.position, false, false});
        return;
    }
    parts_->bench();
    parts_->referee.vanish(creature);
    parts_->referee.remove_vanished();
    parts_->report_players();
    parts_->are_senses_stale = true;
}

void Habitat::set_sky(std::optional<double> sky) {
    if (sky && (std::isnan(*sky) || *sky != sat(*sky))) {
        fail("Sky light must be from 0 to 1, not {}.", *sky);
    }
    parts_->fixed_sky = sky;
    parts_->are_senses_stale = true;
}

void Habitat::set_campfires(std::vector<Cell> lit) {
    for (const Cell cell : lit) {
        require_within_limits(centre_of(cell));
    }
    parts_->scene.senses.set_campfires(std::move(lit));
}

void Habitat::look_for_campfires(const CellBox& box) {
    std::vector<Cell> lit = lit_campfires(parts_->bench().reader, box);
    std::ranges::copy_if(campfires(), std::back_inserter(lit), [&](Cell cell) { return !box.contains(cell); });
    set_campfires(std::move(lit));
}

void Habitat::move_player(CreatureId player, Vec3 position) {
    Player state = *std::ranges::find(stage().players(), get_player(player).id, &Player::id);
    state.position = position;
    state.present = true;
    stage().apply(state);
}

void Habitat::walk_player(CreatureId player, Vec3 destination, double speed) {
    Creature& creature = get_player(player);
    require_within_limits(destination);
    dismount(player);
    creature.body.is_held = false;
    creature.body.put_at(creature.body.position);
    parts_->scene.self(creature, parts_->bench()).go(destination, speed, 0.5, {.search_nodes = 2000});
}

void Habitat::set_asleep(CreatureId player, bool is_asleep) {
    Creature& creature = get_player(player);
    creature.is_asleep = is_asleep;
    parts_->publish(creature);
}

void Habitat::whistle(CreatureId caller) {
    parts_->host_deeds.push_back({get(caller).id, deed::Whistle{}});
}

void Habitat::make_noise(const Noise& noise) {
    require_within_limits(noise.source);
    parts_->host_deeds.push_back({CreatureId::nobody, noise});
}

void Habitat::injure(CreatureId victim, const Injury& injury) {
    parts_->host_deeds.push_back({CreatureId::nobody, deed::Injure{get(victim).id, injury}});
}

ItemId Habitat::drop(const Item& item) {
    const ItemId id = parts_->scene.items.add(item).id;
    parts_->host_deeds.push_back({CreatureId::nobody, deed::Announce{id}});
    return id;
}

void Habitat::saddle(CreatureId mount) {
    Creature& creature = get(mount);
    if (creature.species->saddled_form.empty() || !creature.is_alive()) {
        fail("{} {} takes no saddle; only a living mount with a saddled_form does.", creature.species->name,
             number_of(mount));
    }
    parts_->become(creature, parts_->bestiary->species(creature.species->saddled_form));
    stage().log({.who = mount, .what = "saddled", .at = creature.body.position});
}

void Habitat::mount(CreatureId rider, CreatureId mount) {
    Creature& player = get_player(rider);
    Creature& steed = get(mount);
    if (!steed.figures().seat || steed.is_player || steed.rider != CreatureId::nobody || !steed.is_alive() ||
        !player.is_alive()) {
        fail("Player {} cannot ride {} {}; both must be alive, and the mount needs a free seat.", number_of(rider),
             steed.species->name, number_of(mount));
    }
    parts_->bench();
    steed.reins = {};
    parts_->referee.seat(player, steed);
    parts_->report_players();
    parts_->are_senses_stale = true;
}

void Habitat::dismount(CreatureId rider) {
    if (Creature& creature = get(rider); creature.mount != CreatureId::nobody) {
        parts_->bench();
        parts_->referee.unseat(creature);
        parts_->report_players();
        parts_->are_senses_stale = true;
    }
}

void Habitat::ride(CreatureId rider, const Reins& reins) {
    if (Creature* steed = parts_->scene.population.find(get(rider).mount)) {
        steed->reins = {reins.speed_change, std::isfinite(reins.turn) ? reins.turn : 0, reins.jump};
    }
}

void Habitat::direct(CreatureId id, const std::function<void(Self&)>& act) {
    Creature& creature = get(id);
    if (parts_->are_senses_stale) {
        parts_->refresh_senses();
    }
    Self me = parts_->scene.self(creature, parts_->bench());
    act(me);
    parts_->referee.settle();
    for (const auto& behaviour : creature.selector.bidders()) {
        behaviour->wake();
    }
    parts_->scene.population.publish(creature);
    parts_->report_players();
}

double Habitat::now() const {
    return parts_->scene.step() * dt;
}

double Habitat::sky() const {
    return parts_->sky();
}

std::span<const Sighting> Habitat::everyone() const {
    return parts_->scene.population.sightings();
}

const Creature* Habitat::find(CreatureId id) const {
    return parts_->scene.population.find(id);
}

std::span<const Item> Habitat::items() const {
    return parts_->scene.items.all();
}

std::span<const Cell> Habitat::campfires() const {
    return parts_->scene.senses.campfires();
}

} // namespace mobwise::wildlife
