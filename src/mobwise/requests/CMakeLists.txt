find_package(simdjson REQUIRED)
find_package(tomlplusplus REQUIRED)

# The operations speak for every other part.
get_property(parts GLOBAL PROPERTY MOBWISE_PARTS)
list(TRANSFORM parts PREPEND mobwise::)
mobwise_part(requests PUBLIC ${parts} PRIVATE simdjson::simdjson tomlplusplus::tomlplusplus)
