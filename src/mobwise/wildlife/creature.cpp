#include "mobwise/wildlife/creature.hpp"

#include "mobwise/wildlife/behaviour.hpp"

namespace mobwise::wildlife {

Box Creature::box() const {
    const double half = figures().width / 2;
    return {body.position - Vec3{half, 0, half}, body.position + Vec3{half, figures().height, half}};
}

Vec3 Creature::eye() const {
    const Figures& size = figures();
    return body.position + up(size.eye_height_ratio * size.height) +
           body.facing * (size.eye_forward_ratio * size.width);
}

const Behaviour* Creature::active() const {
    return static_cast<const Behaviour*>(selector.active());
}

Behaviour& Creature::behaviour(std::size_t index) const {
    return static_cast<Behaviour&>(*selector.bidders()[index]);
}

Behaviour* Creature::find(std::string_view behaviour_name) const {
    for (std::size_t index = 0; index < behaviour_count(); ++index) {
        if (species->behaviours[index].behaviour == behaviour_name) {
            return &behaviour(index);
        }
    }
    return nullptr;
}

} // namespace mobwise::wildlife
