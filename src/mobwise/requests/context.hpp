#pragma once

#include "mobwise/navigation/searcher.hpp"
#include "mobwise/requests/json/document.hpp"
#include "mobwise/requests/session.hpp"
#include "mobwise/world/reader.hpp"

#include <functional>

namespace mobwise {

struct HeldWorld;

/// What one thread needs to answer requests. Keep it from one request to the next.
struct Context {
    explicit Context(Session& shared) : session(shared) { request.hold_to(shared.gate()); }

    Session& session;
    Session::Asker asker;
    /// How many threads one operation may use.
    unsigned threads = 1;
    /// Long operations call this now and then, from one thread at a time.
    std::function<void(double done, double total)> progress = [](double, double) {};

    /// If not null, requests are about this world, whatever their `world` names.
    const HeldWorld* held = nullptr;

    Searcher searcher;
    /// `open` it before use.
    Reader reader;
    Path path;
    std::vector<Cell> cells;

    /// The request in hand, and the scenes that it draws on.
    Document request;
    std::vector<std::shared_ptr<const Document>> scenes;
};

} // namespace mobwise
