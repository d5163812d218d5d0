// Every subcommand, in the order of --help. MOBWISE_COMMAND(name) stands for the function `Command name_command()`.
MOBWISE_COMMAND(demo)
MOBWISE_COMMAND(info)
MOBWISE_COMMAND(path)
MOBWISE_COMMAND(walk)
MOBWISE_COMMAND(simulate)
MOBWISE_COMMAND(village)
MOBWISE_COMMAND(mobs)
MOBWISE_COMMAND(batch)
