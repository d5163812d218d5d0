mobwise_part(mobs PUBLIC mobwise::decision mobwise::motion mobwise::simulation)
mobwise_table(mobs habits wander.json lures.json mobs.json)
