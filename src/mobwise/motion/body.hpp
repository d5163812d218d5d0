// The physical state of a mob (docs/rules/movement.md, "One tick").
#pragma once

#include "mobwise/core/trigonometry.hpp"
#include "mobwise/motion/gait.hpp"

namespace mobwise {

/// Squared blocks. A mob this near to a point has arrived, and one that moves less has stood still.
inline constexpr double negligible_distance_squared = 2.5000003e-7f;

/// A new body has no velocity and every flag false; its first ticks settle it. Angles are in degrees.
struct Body {
    /// The kind and the gait must outlive it.
    Body(const MobKind& mob_kind, const Gait& mob_gait, Vec3 feet, float facing = 0)
        : kind(&mob_kind), gait(&mob_gait), position(feet), yaw(facing), head_yaw(facing), torso_yaw(facing),
          base_speed(mob_kind.movement_speed) {}

    const MobKind* kind;
    const Gait* gait;
    Vec3 position; ///< the middle of its soles
    Vec3 velocity; ///< blocks a tick
    float yaw;     ///< the way it travels
    float pitch = 0;
    float head_yaw;
    float torso_yaw;

    // What the controllers ask of it.
    float speed = 0;
    float side = 0;
    float up = 0;
    float forward = 0;
    bool jumping = false;
    bool weightless = false;
    bool sprinting = false;
    bool hunting = false; ///< it has an attack target

    bool on_ground = false;
    bool blocked = false;  ///< its last move hit a wall
    bool clinging = false; ///< a wall climber that ended the last tick blocked
    bool in_water = false;
    bool on_fire = false; ///< only its searches mind
    bool in_powder_snow = false;
    bool cold = false;        ///< a strider out of lava
    bool unsupported = false; ///< on the ground, yet on no block
    std::uint8_t jump_delay = 0;
    std::uint8_t chill = 0;        ///< grows in powder snow
    std::uint8_t slowed_chill = 0; ///< the part of it that slows the mob now
    float landed_from = 0;         ///< the length of a fall that ended in this tick
    std::optional<Cell> support;   ///< the block that it stands on

    double base_speed; ///< its movement speed attribute
    double water_depth = 0;
    double lava_depth = 0;
    double fall_distance = 0;
    Vec3 web_factor; ///< scales the next move; zero for none

    float width() const { return kind->traveller.width; }
    float height() const { return kind->traveller.height; }
    Box box() const { return Box::of_body(position, width(), height()); }
    Vec3 eye() const { return position + Vec3{0, kind->eye_height, 0}; }
    bool in_lava() const { return lava_depth > 0; }
    bool in_liquid() const { return in_water || in_lava(); }
    /// A liquid no deeper than this is shallow.
    double float_depth() const { return kind->eye_height < 0.4 ? 0 : 0.4; }

    Collider collider() const {
        return {position.y, fall_distance, kind->traveller.walks_on_powder_snow, kind->traveller.stands_on_lava};
    }

    Situation situation() const {
        return {.position = position,
                .on_ground = on_ground,
                .in_water = in_water,
                .in_lava = in_lava(),
                .on_fire = on_fire,
                .fall_distance = fall_distance};
    }

    /// The attribute with its modifiers.
    double movement_speed() const {
        double value = base_speed;
        if (slowed_chill > 0) {
            value = std::max(0.0, value - 0.05f * (static_cast<float>(slowed_chill) / full_chill));
        }
        if (cold) {
            value += value * -0.34f;
        }
        return sprinting ? value * (1.0 + 0.3f) : value;
    }

    /// The game sets the forward input with it, so that pace grows with the square of speed.
    void set_speed(float value) {
        speed = value;
        forward = value;
    }

    void keep_head_near_torso() { head_yaw = torso_yaw - std::clamp(wrap(torso_yaw - head_yaw), -75.0f, 75.0f); }

    /// The cell this far under its soles, in the column of the block that it stands on.
    Cell underfoot(Reader& reader, float depth) const {
        const int y = floor_int(position.y - depth);
        if (!support) {
            return {floor_int(position.x), y, floor_int(position.z)};
        }
        // These are taller than their cells.
        const Trait tall = depth <= 0.5f ? Trait::wall | Trait::gate | Trait::fence : Trait::wall | Trait::gate;
        return {support->x, support->y != y && reader.at(*support).is(tall) ? support->y : y, support->z};
    }
    /// The block that gives friction.
    Cell floor(Reader& reader) const { return underfoot(reader, 0.500001f); }
    /// The block that it bounces on.
    Cell tread(Reader& reader) const { return underfoot(reader, 0.2f); }

    bool is_climbing(Reader& reader) const;

    friend bool operator==(const Body&, const Body&) = default;

    static constexpr int full_chill = 140;
};

} // namespace mobwise
