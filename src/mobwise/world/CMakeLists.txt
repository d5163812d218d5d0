mobwise_part(world PUBLIC mobwise::core)
mobwise_table(world blocks blocks.json.gz traits.json)
