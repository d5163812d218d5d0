#include "server/http_server.hpp"

#include "mobwise/core/error.hpp"

#include <arpa/inet.h>
#include <microhttpd.h>

#include <array>
#include <charconv>
#include <memory>
#include <system_error>

namespace mobwise::viewer {
namespace {

constexpr unsigned most_connections = 64;
constexpr unsigned idle_seconds = 300;
/// As the main thread has; some systems give a new thread far less.
constexpr std::size_t stack_bytes = std::size_t{8} << 20;

/// The page may load and send nothing beyond this server, and no other page may frame or read it.
constexpr std::array<std::pair<const char*, const char*>, 5> fixed_headers{{
    {"Content-Security-Policy", "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
                                "img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"},
    {"Cross-Origin-Resource-Policy", "same-origin"},
    {"X-Content-Type-Options", "nosniff"},
    {"Referrer-Policy", "same-origin"},
    {"Cache-Control", "no-store"},
}};

std::optional<std::string> header(MHD_Connection* connection, const char* name) {
    const char* value = MHD_lookup_connection_value(connection, MHD_HEADER_KIND, name);
    return value != nullptr ? std::optional<std::string>(value) : std::nullopt;
}

HttpRequest read_head(MHD_Connection* connection, const char* method, const char* path) {
    HttpRequest request{method, path, header(connection, "Host").value_or(""), header(connection, "Origin")};
    const std::string length = header(connection, "Content-Length").value_or("0");
    const bool is_number =
        std::from_chars(length.data(), length.data() + length.size(), request.length).ec == std::errc{};
    if (!is_number || header(connection, "Transfer-Encoding")) {
        request.length = UINT64_MAX;
    }
    request.socket = MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
    return request;
}

MHD_Result send(MHD_Connection* connection, HttpReply reply) {
    const std::unique_ptr<MHD_Response, decltype(&MHD_destroy_response)> response(
        MHD_create_response_from_buffer(reply.body.size(), reply.body.data(), MHD_RESPMEM_MUST_COPY),
        MHD_destroy_response);
    MHD_add_response_header(response.get(), "Content-Type", std::string(reply.type).c_str());
    for (const auto& [name, value] : fixed_headers) {
        MHD_add_response_header(response.get(), name, value);
    }
    return MHD_queue_response(connection, reply.status, response.get());
}

/// Called once with the head, then with each piece of the body, and last with none.
MHD_Result on_piece(void* site, MHD_Connection* connection, const char* path, const char* method,
                    const char* /*version*/, const char* piece, std::size_t* piece_size, void** state) try {
    const auto& handlers = *static_cast<const HttpHandlers*>(site);
    auto* request = static_cast<HttpRequest*>(*state);
    if (request == nullptr) {
        HttpRequest head = read_head(connection, method, path);
        if (auto refusal = handlers.screen(head)) {
            return send(connection, std::move(*refusal));
        }
        *state = new HttpRequest(std::move(head));
        return MHD_YES;
    }
    if (*piece_size == 0) {
        return send(connection, handlers.reply(*request));
    }
    request->body.append(piece, *piece_size);
    *piece_size = 0;
    return MHD_YES;
} catch (const std::exception&) {
    return MHD_NO;
}

void on_end(void* /*unused*/, MHD_Connection* /*connection*/, void** state, MHD_RequestTerminationCode /*why*/) {
    delete static_cast<HttpRequest*>(*state);
    *state = nullptr;
}

} // namespace

bool HttpRequest::is_abandoned() const {
    char next = 0;
    const ssize_t count = recv(socket, &next, 1, MSG_PEEK | MSG_DONTWAIT);
    return count == 0 || (count < 0 && errno == ECONNRESET);
}

HttpServer::HttpServer(HttpHandlers handlers) : handlers_(std::move(handlers)) {
    sockaddr_in loopback{};
    loopback.sin_family = AF_INET;
    loopback.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    daemon_ =
        MHD_start_daemon(MHD_USE_THREAD_PER_CONNECTION | MHD_USE_POLL_INTERNAL_THREAD, 0, nullptr, nullptr, on_piece,
                         &handlers_, MHD_OPTION_SOCK_ADDR, &loopback, MHD_OPTION_NOTIFY_COMPLETED, on_end, nullptr,
                         MHD_OPTION_CONNECTION_LIMIT, most_connections, MHD_OPTION_CONNECTION_TIMEOUT, idle_seconds,
                         MHD_OPTION_THREAD_STACK_SIZE, stack_bytes, MHD_OPTION_END);
    if (daemon_ == nullptr) {
        fail("The viewer cannot listen on 127.0.0.1: {}.", std::generic_category().message(errno));
    }
}

HttpServer::~HttpServer() {
    MHD_stop_daemon(daemon_);
}

std::uint16_t HttpServer::port() const {
    return MHD_get_daemon_info(daemon_, MHD_DAEMON_INFO_BIND_PORT)->port;
}

} // namespace mobwise::viewer
