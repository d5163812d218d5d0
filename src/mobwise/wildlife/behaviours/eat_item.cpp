#include "mobwise/wildlife/self.hpp"

namespace mobwise::wildlife {
namespace {

class EatItem final : public Behaviour {
public:
    explicit EatItem(const Settings& settings) : foods_(settings.set("foods")) {}

    void on_item(Self& /*me*/, const Item& item) override {
        if (item_ == ItemId::none && is_edible(item)) {
            item_ = item.id;
            wake();
        }
    }

private:
    using Machine = StateMachine<EatItem, Self>;
    static const Machine::State approaching, eating;
    static constexpr double range = 16;

    bool is_edible(const Item& item) const { return (foods_ & bit_of(item.food)) != 0; }
    static double neck(const Self& me) { return distance(me.creature.eye(), me.position()); }

    void enter_idle(Self& me) override {
        quit();
        item_ = ItemId::none;
        machine_.reset(*this, me);
    }

    void sense(Self& me) override {
        if (item_ != ItemId::none && me.senses.find_item(item_) == nullptr) {
            enter_idle(me);
        }
        const bool is_hungry = me.creature.satiation(me.now) < 1;
        if (item_ == ItemId::none && awaits_time(me, next_scan_)) {
            next_scan_ = me.now + me.dice.uniform(2, 4);
            item_ = is_hungry && foods_ != 0 ? scan(me) : ItemId::none;
        }
        if (item_ == ItemId::none) {
            awaits_time(me, next_scan_);
        } else if (is_hungry) {
            bid(me.dice.uniform(5, 10));
        }
    }

    ItemId scan(Self& me) const {
        for (const Item* item : me.senses.items_near(me.position(), range)) {
            const double far = distance(item->position, me.position()) / range;
            if (is_edible(*item) && me.dice.chance(1 - far * far)) {
                return item->id;
            }
        }
        return ItemId::none;
    }

    void start(Self& me) override {
        failures_ = 0;
        if (find_item(me)) {
            machine_.change(approaching, *this, me);
        }
    }

    void run(Self& me) override {
        if (find_item(me)) {
            machine_.update(*this, me);
        }
    }

    /// Quits if it is gone.
    bool find_item(const Self& me) {
        const Item* item = me.senses.find_item(item_);
        if (item == nullptr) {
            quit();
            return false;
        }
        item_position_ = item->position;
        return true;
    }

    void give_up(Self& me) {
        quit();
        me.creature.feed(0.75, me.now);
    }

    void set_out(Self& me) {
        const bool is_starving = me.creature.satiation(me.now) == 0;
        me.go(item_position_, is_starving ? me.dice.uniform(0.5, 0.7) : 0.5, 1 + neck(me),
              Manner::eager(is_starving ? 1000 : 500));
    }

    void approach_item(Self& me) {
        if (me.navigator.is_stuck()) {
            give_up(me);
        } else if (!me.navigator.has_destination()) {
            machine_.change(eating, *this, me);
        } else if (me.step % step_at(0.25) == 0 && distance(item_position_, me.navigator.course().destination) > 0.25) {
            set_out(me);
        }
    }

    void begin_meal(Self& me) {
        seconds_to_chew_ = me.dice.uniform(4, 5);
        seconds_out_of_reach_ = 0;
    }

    void eat(Self& me) {
        const Vec3 mouth = flat(me.creature.eye()) + up(me.position().y);
        if (distance(mouth, item_position_) > 0.8) {
            edge_closer(me);
            return;
        }
        seconds_out_of_reach_ = 0;
        seconds_to_chew_ -= dt;
        if (seconds_to_chew_ <= 0) {
            me.eat(item_);
            if (me.dice.chance(0.5)) {
                quit();
            }
        }
    }

    void edge_closer(Self& me) {
        me.go(item_position_, 0.3, 0.5 + neck(me));
        seconds_out_of_reach_ += dt;
        if (seconds_out_of_reach_ > 3) {
            ++failures_ >= 3 ? give_up(me) : machine_.change(approaching, *this, me);
        }
    }

    unsigned foods_;
    ItemId item_ = ItemId::none;
    double next_scan_ = 0;
    Machine machine_;
    Vec3 item_position_;
    double seconds_to_chew_ = 0;
    double seconds_out_of_reach_ = 0;
    int failures_ = 0;
};

const EatItem::Machine::State EatItem::approaching{"approaching", &EatItem::set_out, &EatItem::approach_item};
const EatItem::Machine::State EatItem::eating{"eating", &EatItem::begin_meal, &EatItem::eat};

} // namespace

BehaviourKind eat_item_behaviour() {
    return {
        "eat_item", "goes for food", "going for food", make_behaviour<EatItem>, {{"foods", Parameter::Type::foods}}};
}

} // namespace mobwise::wildlife
