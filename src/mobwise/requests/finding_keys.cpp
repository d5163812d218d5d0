#include "mobwise/requests/finding_keys.hpp"

namespace mobwise {

Subject subject_of(const RequestedMob& mob) {
    Subject subject{*mob.kind, mob.situation, mob.visit_multiplier, mob.random};
    subject.kind.traveller = mob.traveller;
    return subject;
}

void write_culprit(const Culprit& culprit, const BlockRegistry& registry, JsonWriter& answer) {
    answer.field("at", culprit.at);
    answer.field("block", registry.block(culprit.block).name);
    answer.field("kind", name_of(culprit.kind));
    answer.field("rule", culprit.rule);
}

void write_snag(const Snag& snag, const BlockRegistry& registry, JsonWriter& answer) {
    write_culprit(snag.culprit, registry, answer);
    answer.field("from", snag.from);
    answer.field("to", snag.to);
    answer.field("ending", name_of(snag.ending));
    answer.field("end", snag.end);
    answer.field("ticks", snag.ticks);
}

} // namespace mobwise
