mobwise_part(analysis PUBLIC mobwise::mobs mobwise::formats)
