#include "mobwise/motion/displacement.hpp"

namespace mobwise {
namespace {

constexpr Trait acts_on_contact =
    Trait::cobweb | Trait::berry_bush | Trait::powder_snow | Trait::bubble_column | Trait::honey;

void entangle(Body& body, Vec3 factor) {
    body.web_factor = factor;
    body.fall_distance = 0;
}

void ride_bubbles(Body& body, Reader& reader, Cell cell, bool drags) {
    const BlockState& above = reader.at(cell.above());
    double& rise = body.velocity.y;
    if (above.shape == 0 && !above.is(Trait::water | Trait::lava)) {
        rise = drags ? std::max(-0.9, rise - 0.03) : std::min(1.8, rise + 0.1);
    } else {
        rise = drags ? std::max(-0.3, rise - 0.03) : std::min(0.7, rise + 0.06);
        body.fall_distance = 0;
    }
}

void slide_down_honey(Body& body, Cell cell) {
    // The game undoes this tick's gravity and drag to judge the fall, and applies them to the slide.
    const double fall = body.velocity.y / 0.98f + 0.08;
    const Vec3 offset = centre_of(cell) - body.position;
    const double reach = 0.4375 + body.width() / 2;
    if (body.on_ground || fall >= -0.08 || body.position.y > cell.y + 0.9375 - 1e-7 ||
        std::max(std::abs(offset.x), std::abs(offset.z)) + 1e-7 <= reach) {
        return;
    }
    const double kept = fall < -0.13 ? -0.05 / fall : 1;
    body.velocity = {body.velocity.x * kept, (-0.05 - 0.08) * 0.98f, body.velocity.z * kept};
    body.fall_distance = 0;
}

/// `firmly` is false for a cell that a short leg leaves behind.
void touch(Body& body, Reader& reader, Cell cell, bool firmly) {
    const BlockState& state = reader.at(cell);
    if (state.is(Trait::cobweb) && !body.gait->pushes_through_webs) {
        entangle(body, {0.25, 0.05f, 0.25});
    } else if (state.is(Trait::berry_bush) && !body.gait->pushes_through_berries) {
        entangle(body, {0.8f, 0.75, 0.8f});
    } else if (state.is(Trait::powder_snow)) {
        body.in_powder_snow = true;
        if (reader.at(cell_of(body.position)).is(Trait::powder_snow)) {
            entangle(body, {0.9f, 1.5, 0.9f});
        }
    } else if (state.is(Trait::bubble_column) && firmly) {
        ride_bubbles(body, reader, cell, state.is(Trait::drags));
    } else if (state.is(Trait::honey)) {
        slide_down_honey(body, cell);
    }
}

/// y is outermost and z innermost, or x on a leg along z. The leg's own axis runs its way.
template <typename Visit>
void for_each_along(const CellBox& cells, Vec3 leg, Visit&& visit) {
    const Cell last = cells.max - cells.min;
    const bool along_z = leg.z != 0;
    CellBox{{}, along_z ? last : Cell{last.z, last.y, last.x}}.for_each([&](Cell step) {
        const Cell offset = along_z ? step : Cell{step.z, step.y, step.x};
        visit(Cell{leg.x < 0 ? cells.max.x - offset.x : cells.min.x + offset.x,
                   leg.y < 0 ? cells.max.y - offset.y : cells.min.y + offset.y,
                   leg.z < 0 ? cells.max.z - offset.z : cells.min.z + offset.z});
    });
}

/// Replays a move leg by leg, letting each cell act once.
class Replay {
public:
    Replay(Body& body, Reader& reader, Vec3 from) : body_(body), reader_(reader), at_(from) {}

    bool has_begun() const { return legs_ > 0; }

    void follow(Vec3 leg) {
        const CellBox start = cells_at(at_);
        at_ = at_ + leg;
        const CellBox end = cells_at(at_);
        const bool is_long = leg.length() > 1 - 1e-5f;
        for (const CellBox& group : {start, start.joined(end)}) {
            for_each_along(group, leg, [&](Cell cell) {
                if (std::ranges::none_of(passed_, [&](const CellBox& cells) { return cells.contains(cell); })) {
                    touch(body_, reader_, cell, is_long || end.contains(cell));
                }
            });
            passed_[legs_] = group;
        }
        ++legs_;
    }

private:
    CellBox cells_at(Vec3 feet) const {
        return cells_of(Box::of_body(feet, body_.width(), body_.height()).grown(-1e-5f));
    }

    Body& body_;
    Reader& reader_;
    Vec3 at_;
    std::array<CellBox, 3> passed_;
    std::size_t legs_ = 0;
};

} // namespace

void touch_blocks(Body& body, const Displacement& displacement, const Vicinity& vicinity, Reader& reader) {
    body.in_powder_snow = false;
    if (const double rise = std::abs(body.velocity.y); vicinity.may_have(Trait::slime) && body.on_ground &&
                                                       rise < 0.1 && reader.at(body.tread(reader)).is(Trait::slime)) {
        body.velocity.x *= 0.4 + rise * 0.2;
        body.velocity.z *= 0.4 + rise * 0.2;
    }
    if (!vicinity.may_have(acts_on_contact)) {
        return;
    }
    Replay replay(body, reader, displacement.from);
    const Vec3 made = body.position - displacement.from;
    for (double Vec3::* axis : axes_of(displacement.asked)) {
        if (made.*axis != 0) {
            Vec3 leg;
            leg.*axis = made.*axis;
            replay.follow(leg);
        }
    }
    if (!replay.has_begun()) {
        replay.follow({});
    }
}

} // namespace mobwise
