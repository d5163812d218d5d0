mobwise_part(analysis PUBLIC mobwise::mobs mobwise::formats)
mobwise_table(analysis farm_blocks farms.json blocks.json.gz)
