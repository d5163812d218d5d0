mobwise_part(decision PUBLIC mobwise::core)
