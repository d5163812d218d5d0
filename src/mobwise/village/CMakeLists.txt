mobwise_part(village PUBLIC mobwise::formats mobwise::mobs)
mobwise_table(village village_blocks village_blocks.tsv)
