mobwise_part(navigation PUBLIC mobwise::world)
mobwise_table(navigation mobs mobs.json mob_quirks.json)
