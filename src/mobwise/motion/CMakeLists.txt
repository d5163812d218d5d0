mobwise_part(motion PUBLIC mobwise::navigation)
mobwise_table(motion gaits gaits.json)
