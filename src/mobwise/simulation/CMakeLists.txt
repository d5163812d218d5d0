mobwise_part(simulation PUBLIC mobwise::world)
