mobwise_part(mobs PUBLIC mobwise::decision mobwise::navigation)
mobwise_table(mobs habits wander.json lures.json mobs.json)
