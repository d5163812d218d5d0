mobwise_part(host PUBLIC mobwise::requests)
