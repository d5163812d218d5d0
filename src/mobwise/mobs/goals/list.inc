// What a new mob is given, in the game's order. MOBWISE_HABIT(name) stands for `give_name(mob, difficulty)`, which adds
// the goal if the mob's habits call for it.
MOBWISE_HABIT(shun_sun)
MOBWISE_HABIT(chase)
MOBWISE_HABIT(turtle_egg)
MOBWISE_HABIT(wandering)
MOBWISE_HABIT(look_around)
MOBWISE_HABIT(brain)
