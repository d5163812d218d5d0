// Every operation. MOBWISE_OPERATION(name) stands for the function `Operation name_operation()`.
MOBWISE_OPERATION(path)
MOBWISE_OPERATION(node_types)
MOBWISE_OPERATION(neighbors)
MOBWISE_OPERATION(mobs)
MOBWISE_OPERATION(light)
MOBWISE_OPERATION(wander_target)
MOBWISE_OPERATION(sees)
MOBWISE_OPERATION(egg_lure)
