/* A path, a walk and a request from plain C:  cc walk.c $(pkg-config --cflags --libs mobwise) */
#include <mobwise.h>
#include <stdio.h>
#include <stdlib.h>

static const char* const garden = "{\"definitions\": {"
                                  "  \"blocks\": [{\"name\": \"turf\"}, {\"name\": \"hedge\", \"tags\": [\"fence\"]}],"
                                  "  \"bodies\": {\"mole\": {\"width\": 0.5, \"height\": 0.4, \"path_length\": 48}}}}";
enum { air, turf, hedge };

static void check(mobwise_status status) {
    if (status != MOBWISE_OK) {
        fprintf(stderr, "%s\n", mobwise_message());
        exit(EXIT_FAILURE);
    }
}

int main(void) {
    const mobwise_position start = {1.5, 1, 1.5};
    const mobwise_cell goal = {12, 1, 1};

    mobwise_world* world;
    check(mobwise_world_create(garden, &world));
    check(mobwise_world_fill(world, (mobwise_cell){0, 0, 0}, (mobwise_cell){15, 0, 15}, turf));
    check(mobwise_world_fill(world, (mobwise_cell){6, 1, 0}, (mobwise_cell){6, 1, 5}, hedge));

    mobwise_context* context;
    mobwise_body* body;
    mobwise_path path;
    check(mobwise_context_create(1, &context));
    check(mobwise_body_create(world, "mole", NULL, &body));
    check(mobwise_find_path(context, world, body, start, &goal, 1, 1, &path));
    printf("%zu nodes, %s\n", path.node_count, path.outcome == MOBWISE_REACHED ? "reached" : "fell short");

    mobwise_crowd* crowd;
    mobwise_id mole;
    const mobwise_pose* poses;
    size_t count;
    check(mobwise_crowd_create(world, NULL, &crowd));
    check(mobwise_crowd_add(crowd, "mole", start, "{\"habits\": false}", &mole));
    check(mobwise_crowd_walk_to(crowd, mole, goal, 1));
    do {
        check(mobwise_crowd_step(crowd, 20));
        check(mobwise_crowd_poses(crowd, &poses, &count));
        printf("%5.2f %5.2f %5.2f\n", poses[0].position.x, poses[0].position.y, poses[0].position.z);
    } while (poses[0].is_walking);

    const char* answer;
    check(mobwise_request(context, world, "{\"op\": \"light\", \"at\": [12, 1, 1]}", &answer));
    puts(answer);

    mobwise_crowd_destroy(crowd);
    mobwise_body_destroy(body);
    mobwise_context_destroy(context);
    mobwise_world_destroy(world);
    return EXIT_SUCCESS;
}
