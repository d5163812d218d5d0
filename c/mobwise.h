/* mobwise for C, and for any language that can call it (docs/embedding.md).
 *
 * Errors: a call that can fail returns a status, and mobwise_message() then says why. Its outputs are zeroed.
 * Ownership: whatever a call creates, destroy with the matching call, in any order; destroying NULL does nothing.
 *   As after free(), a destroyed handle must not be used again, and no call can tell that it was.
 *   No call keeps a pointer to its arguments, but for a supplier's `user`.
 * Threads: worlds and bodies may be used from any number of threads at once; an edit or a step waits for the searches
 *   in progress. A context or a crowd is for one thread at a time.
 * Text is UTF-8. JSON that is optional may be NULL. y is up, and one block is one unit. */
#ifndef MOBWISE_H
#define MOBWISE_H

#include <stddef.h>
#include <stdint.h>

#if defined(__GNUC__)
#define MOBWISE_API __attribute__((visibility("default")))
#else
#define MOBWISE_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef enum mobwise_status {
    MOBWISE_OK = 0,
    MOBWISE_BAD_INPUT = 1, /* a wrong name, figure, file or request, or a NULL */
    MOBWISE_OUT_OF_MEMORY = 2,
    MOBWISE_FAILED = 3 /* anything else, such as a thread that cannot start */
} mobwise_status;

/* A sentence on this thread's latest failure, good until its next. Never NULL. */
MOBWISE_API const char* mobwise_message(void);
/* "major.minor.patch". Before 1.0, only releases with the same minor number are compatible. */
MOBWISE_API const char* mobwise_version(void);

typedef struct mobwise_cell {
    int32_t x, y, z;
} mobwise_cell;

typedef struct mobwise_position {
    double x, y, z;
} mobwise_position;

/* ---- Worlds ---- */

typedef struct mobwise_world mobwise_world;

/* 0 is air. Your own blocks follow in the order of their definitions; Minecraft's have the game's global ids. */
typedef uint16_t mobwise_block;

/* A section is 16 x 16 x 16 cells. Its place is its lowest cell divided by 16, and a cell's index in it is
 * x + 16 * z + 256 * y. */
#define MOBWISE_SECTION_CELLS 4096

/* Fills `blocks`, which begin as air, and returns 1; or returns 0 for a section that the host has not loaded.
 * Anything else fails the call that needed the section, and the next asks again.
 * Called on first use, from any thread, and again if the section was dropped to save memory: it must give the same
 * answer until mobwise_world_unload_section. It must not call mobwise. */
typedef int (*mobwise_supplier)(void* user, mobwise_cell section, mobwise_block* blocks);

/* `keys_json` names a file, as in {"world": "base.schem"}, or your own blocks and bodies, as in
 * {"definitions": "garden.toml"}. With no "world", all is air. */
MOBWISE_API mobwise_status mobwise_world_create(const char* keys_json, mobwise_world** world);
/* Its sections come from `supply`. `user` must outlive the world and its crowds. */
MOBWISE_API mobwise_status mobwise_world_create_supplied(const char* keys_json, mobwise_supplier supply, void* user,
                                                         mobwise_world** world);
MOBWISE_API void mobwise_world_destroy(mobwise_world* world);

/* The number of "rock", or of "oak_door[half=upper]". */
MOBWISE_API mobwise_status mobwise_world_find_block(const mobwise_world* world, const char* name, mobwise_block* block);
MOBWISE_API mobwise_status mobwise_world_get_block(const mobwise_world* world, mobwise_cell cell, mobwise_block* block);

/* Edits. The next search sees them, and mobs nearby plan again. */
MOBWISE_API mobwise_status mobwise_world_set_block(mobwise_world* world, mobwise_cell cell, mobwise_block block);
/* Between two opposite corners, both included. */
MOBWISE_API mobwise_status mobwise_world_fill(mobwise_world* world, mobwise_cell from, mobwise_cell to,
                                              mobwise_block block);
/* Copies MOBWISE_SECTION_CELLS blocks. */
MOBWISE_API mobwise_status mobwise_world_put_section(mobwise_world* world, mobwise_cell section,
                                                     const mobwise_block* blocks);
/* Frees a section and its edits. It is then air, or what the file or the supplier gives when next asked. */
MOBWISE_API mobwise_status mobwise_world_unload_section(mobwise_world* world, mobwise_cell section);

/* ---- Paths and requests ---- */

/* One thread's scratch space. It holds the latest answer, and keeps the files that its requests name. */
typedef struct mobwise_context mobwise_context;

/* `threads` is how many one request may use: 0 for one on each core. */
MOBWISE_API mobwise_status mobwise_context_create(uint32_t threads, mobwise_context** context);
MOBWISE_API void mobwise_context_destroy(mobwise_context* context);

/* Answers any request of docs/requests.md. With a `world`, which may be NULL, the request is about that one and names
 * none. The answer is good until the context's next request. */
MOBWISE_API mobwise_status mobwise_request(mobwise_context* context, const mobwise_world* world,
                                           const char* request_json, const char** answer_json);

/* A size, a way of moving and costs. It never changes, and serves in any world. */
typedef struct mobwise_body mobwise_body;

/* `name` is one of the world's definitions or one of Minecraft's mobs; `state_json` is a request's "state". */
MOBWISE_API mobwise_status mobwise_body_create(const mobwise_world* world, const char* name, const char* state_json,
                                               mobwise_body** body);
MOBWISE_API void mobwise_body_destroy(mobwise_body* body);

typedef enum mobwise_outcome {
    MOBWISE_NO_PATH = 0,
    MOBWISE_REACHED = 1,
    /* These three have a path, which ends as near as the search came. */
    MOBWISE_OUT_OF_NODES = 2, /* it tried every cell that it can get to */
    MOBWISE_OUT_OF_RANGE = 3,
    MOBWISE_OUT_OF_BUDGET = 4,
    /* These have none. */
    MOBWISE_BELOW_WORLD = 5,
    MOBWISE_TARGET_UNLOADED = 6,
    MOBWISE_NOT_ABLE = 7 /* a walker in mid-air, or a swimmer on land */
} mobwise_outcome;

typedef struct mobwise_path {
    const mobwise_cell* nodes; /* the start first; good until the context's next search */
    size_t node_count;
    mobwise_cell target; /* a walker's only target is moved to the surface */
    int32_t visited;
    mobwise_outcome outcome;
} mobwise_path;

/* From the middle of the body's soles to the best of up to 64 targets. It has arrived within `reach` of one, counted
 * along the axes. Finding no path is not a failure. */
MOBWISE_API mobwise_status mobwise_find_path(mobwise_context* context, const mobwise_world* world,
                                             const mobwise_body* body, mobwise_position start,
                                             const mobwise_cell* targets, size_t target_count, int32_t reach,
                                             mobwise_path* path);

/* ---- Crowds ---- */

/* Creatures that decide and move in a world, and may edit it by opening doors. */
typedef struct mobwise_crowd mobwise_crowd;

/* Creatures and players are numbered together from 1. A number is never used again. */
typedef uint32_t mobwise_id;

typedef struct mobwise_pose {
    mobwise_position position; /* the middle of its soles */
    mobwise_id id;
    float yaw;          /* degrees: 0 faces +z, and 90 faces -x */
    int32_t is_walking; /* 1 while it has somewhere to go */
} mobwise_pose;

typedef struct mobwise_event {
    int64_t tick;
    const char* what;   /* such as "stuck" or "door_opened" */
    const char* detail; /* may be empty */
    mobwise_position at;
    double amount;
    mobwise_id who;
    mobwise_id whom; /* 0 for nobody */
} mobwise_event;

/* `keys_json` is optional: {"rules": "wildlife", "seed": 1, "threads": 4}. */
MOBWISE_API mobwise_status mobwise_crowd_create(mobwise_world* world, const char* keys_json, mobwise_crowd** crowd);
MOBWISE_API void mobwise_crowd_destroy(mobwise_crowd* crowd);

/* `kind` names a body, a mob or a wild species. `keys_json` is optional: {"habits": false} gives a mob that moves only
 * when it is sent. */
MOBWISE_API mobwise_status mobwise_crowd_add(mobwise_crowd* crowd, const char* kind, mobwise_position position,
                                             const char* keys_json, mobwise_id* id);
/* Creatures sense a player, and only the host moves one. */
MOBWISE_API mobwise_status mobwise_crowd_add_player(mobwise_crowd* crowd, mobwise_position position, mobwise_id* id);
MOBWISE_API mobwise_status mobwise_crowd_move_player(mobwise_crowd* crowd, mobwise_id id, mobwise_position position);
/* A creature or a player. */
MOBWISE_API mobwise_status mobwise_crowd_remove(mobwise_crowd* crowd, mobwise_id id);
/* `speed` is a factor, usually 1. A creature that finds no path stays, and is not `is_walking`. */
MOBWISE_API mobwise_status mobwise_crowd_walk_to(mobwise_crowd* crowd, mobwise_id id, mobwise_cell target,
                                                 double speed);

/* A tick is a twentieth of a second. */
MOBWISE_API mobwise_status mobwise_crowd_step(mobwise_crowd* crowd, int32_t ticks);
/* Every creature, in order of id. The array is good until this is next called for the crowd. */
MOBWISE_API mobwise_status mobwise_crowd_poses(mobwise_crowd* crowd, const mobwise_pose** poses, size_t* count);
/* What happened in the latest mobwise_crowd_step, oldest first. The array is good until the next. */
MOBWISE_API mobwise_status mobwise_crowd_events(mobwise_crowd* crowd, const mobwise_event** events, size_t* count);

#ifdef __cplusplus
}
#endif

#endif
