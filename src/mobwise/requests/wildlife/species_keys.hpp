// Species as users write them (docs/wildlife.md, "Species").
#pragma once

#include "mobwise/requests/context.hpp"
#include "mobwise/requests/json/writer.hpp"
#include "mobwise/wildlife/bestiary.hpp"

namespace mobwise {

inline constexpr std::array<std::string_view, 2> species_keys{"species", "species_files"};

/// The stock species, then those of the files, then the request's own.
std::shared_ptr<wildlife::Bestiary> read_bestiary(Value request, Context& context);

/// Adds the files' species and then the request's to a bestiary, which may have behaviours of the host's.
void add_species(Value request, Context& context, wildlife::Bestiary& bestiary);

/// Writes the fields of a species in the form that is read.
void write_species(const wildlife::Species& species, const wildlife::Bestiary& bestiary, JsonWriter& out);

} // namespace mobwise
