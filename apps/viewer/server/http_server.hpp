// HTTP on the loopback interface. The only part that sees libmicrohttpd.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

struct MHD_Daemon;

namespace mobwise::viewer {

struct HttpRequest {
    std::string method;
    std::string path; ///< with its escapes decoded
    std::string host;
    std::optional<std::string> origin;
    /// Of the body, as declared. The largest number if it is not declared, as when it comes in chunks.
    std::uint64_t length = 0;
    std::string body;
    int socket = -1;

    bool is_abandoned() const;
};

struct HttpReply {
    unsigned status = 0;
    std::string_view type;
    std::string body;
};

/// Both are called from many threads at once.
struct HttpHandlers {
    /// Sees a request before its body. If it gives a reply, the body is never read.
    std::function<std::optional<HttpReply>(const HttpRequest&)> screen;
    std::function<HttpReply(const HttpRequest&)> reply;
};

/// Listens on a free port of 127.0.0.1, with a thread for each connection.
class HttpServer {
public:
    /// Throws an `Error` if it cannot listen.
    explicit HttpServer(HttpHandlers handlers);
    HttpServer(const HttpServer&) = delete;
    HttpServer& operator=(const HttpServer&) = delete;
    ~HttpServer();

    std::uint16_t port() const;

private:
    HttpHandlers handlers_;
    MHD_Daemon* daemon_;
};

} // namespace mobwise::viewer
