mobwise_part(wildlife PUBLIC mobwise::decision mobwise::simulation PRIVATE mobwise::motion)
mobwise_table(wildlife species species.json)

# Its files are many and small: together they compile in a fraction of the time, and a turn is inlined across them.
option(MOBWISE_UNITY "Compile the wildlife's sources in batches" ON)
set_target_properties(mobwise_wildlife PROPERTIES UNITY_BUILD ${MOBWISE_UNITY} UNITY_BUILD_MODE GROUP)
file(GLOB behaviours behaviours/*.cpp)
file(GLOB others *.cpp)
set_source_files_properties(${behaviours} PROPERTIES UNITY_GROUP behaviours)
set_source_files_properties(${others} PROPERTIES UNITY_GROUP bodies)
set_source_files_properties(bestiary.cpp species.cpp PROPERTIES UNITY_GROUP species)
