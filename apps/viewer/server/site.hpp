// What the server answers, and what it refuses (docs/viewer.md).
#pragma once

#include "mobwise/requests/context.hpp"
#include "mobwise/requests/file_gate.hpp"
#include "server/drop_folder.hpp"
#include "server/http_server.hpp"
#include "viewer.hpp"

namespace mobwise::viewer {

class Site {
public:
    /// Throws an `Error` if the file cannot be opened.
    explicit Site(const Settings& settings);

    std::optional<HttpReply> screen(const HttpRequest& request) const;
    HttpReply reply(const HttpRequest& request);

    /// Requests are refused until the port is known.
    std::string open_at(std::uint16_t port);
    void close() { dropped_.close(); }

private:
    /// Its answer is an object, or `{"error"}`.
    std::string ask(std::string_view json, const std::function<bool()>& is_abandoned);
    HttpReply keep_dropped(std::string_view name, std::string_view bytes);

    /// "/TOKEN/", with which every path begins.
    std::string prefix_;
    std::atomic<std::uint16_t> port_ = 0;
    unsigned threads_;
    /// JSON that tells the page what to show first.
    std::string opening_;
    FileGate gate_;
    Session session_;
    DropFolder dropped_;
    std::mutex mutex_;
    std::vector<std::unique_ptr<Context>> idle_contexts_;
};

} // namespace mobwise::viewer
