#include "mobwise/render/surface.hpp"
#include "mobwise/requests/operation.hpp"
#include "mobwise/requests/places.hpp"
#include "mobwise/requests/world_keys.hpp"

namespace mobwise {
namespace {

void write_face(const Face& face, JsonWriter& out) {
    const auto& [red, green, blue] = face.color;
    const auto& shade = face.shade;
    for (const int number :
         {face.layer, face.side, face.min[0], face.min[1], face.min[2], face.max[0], face.max[1], face.max[2],
          red << 16 | green << 8 | blue, shade[0] | shade[1] << 4 | shade[2] << 8 | shade[3] << 12}) {
        out.value(number);
    }
}

void run(Value request, Context& context, JsonWriter& answer) {
    const RequestedWorld place = read_world(request, context);
    const Value box = request["box"];
    box.allow_keys({"from", "to"});
    context.reader.open(*place.world);
    const auto faces = (request["cut"].flag_or(false) ? cut_faces : visible_faces)(context.reader, read_box(box));
    using enum Face::Kind;
    for (const auto& list : {std::pair{"solid", solid}, {"water", water}, {"glass", glass}, {"plants", plant}}) {
        answer.key(list.first).list(faces, [&](const Face& face) {
            if (face.kind == list.second) {
                write_face(face, answer);
            }
        });
    }
    write_warnings(place, answer);
}

} // namespace

Operation faces_operation() {
    return {"faces", keys_of({world_keys}, {"box", "cut"}), run};
}

} // namespace mobwise
