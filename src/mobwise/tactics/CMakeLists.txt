mobwise_part(tactics PUBLIC mobwise::core)
mobwise_table(tactics tactics tactics.json)
