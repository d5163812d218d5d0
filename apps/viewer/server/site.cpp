#include "server/site.hpp"

#include "mobwise/requests/operations/demo.hpp"
#include "server/page.hpp"

#include <random>

namespace mobwise::viewer {
namespace {

constexpr std::string_view json_type = "application/json";
constexpr std::string_view drop_route = "drop/";

enum Status : unsigned { ok = 200, bad_request = 400, forbidden = 403, not_found = 404, too_large = 413 };

HttpReply refusal(Status status, std::string_view sentence) {
    JsonWriter out;
    out.object([&] { out.field("error", sentence); });
    return {status, json_type, std::string(out.text())};
}

/// 128 bits from the system's own source.
std::string random_token() {
    std::random_device source("/dev/urandom");
    return fmt::format("{:08x}{:08x}{:08x}{:08x}", source(), source(), source(), source());
}

/// Takes as long wherever they differ, so that timing gives nothing of the token away.
bool starts_with_secret(std::string_view text, std::string_view secret) {
    if (text.size() < secret.size()) {
        return false;
    }
    int difference = 0;
    for (std::size_t index = 0; index < secret.size(); ++index) {
        difference |= text[index] ^ secret[index];
    }
    return difference == 0;
}

std::string opening_for(const Settings& settings) {
    JsonWriter out;
    out.object([&] {
        settings.file ? out.field("file", settings.file->native()) : out.field("scene", demo_scene());
        out.key("keys").raw(settings.keys);
        out.field("most_file_bytes", DropFolder::most_file_bytes);
    });
    return std::string(out.text());
}

/// Opens the file as the page will, so that a bad one is reported in the terminal.
void check_file(const Settings& settings, Session& session) {
    Context context(session);
    Document answer;
    const auto ask = [&](const std::string& request) {
        JsonWriter out;
        parse_request(request, context).run(context, out);
        return answer.parse_own_json(out.text());
    };
    JsonWriter file;
    file.value(settings.file->native());
    if (ask(fmt::format(R"({{"op": "file_kind", "file": {}}})", file.text()))["kind"].text() == "world") {
        const std::string_view more_keys = std::string_view(settings.keys).substr(1);
        ask(fmt::format(R"({{"op": "outline", "world": {}{}{})", file.text(), more_keys == "}" ? "" : ",", more_keys));
    }
}

} // namespace

Site::Site(const Settings& settings)
    : prefix_(fmt::format("/{}/", random_token())), threads_(settings.threads), opening_(opening_for(settings)),
      session_(settings.memory_cap, &gate_) {
    if (settings.file) {
        gate_.admit(*settings.file, FileGate::Trust::full);
        check_file(settings, session_);
    }
}

std::string Site::open_at(std::uint16_t port) {
    port_ = port;
    return fmt::format("http://127.0.0.1:{}{}", port, prefix_);
}

std::optional<HttpReply> Site::screen(const HttpRequest& request) const {
    // A site that points its own name at 127.0.0.1 still sends that name.
    const std::string port = fmt::format(":{}", port_.load());
    if (request.host != "127.0.0.1" + port && request.host != "localhost" + port) {
        return refusal(forbidden,
                       "The viewer answers only to 127.0.0.1 and localhost; use the address that it printed.");
    }
    if (request.origin && *request.origin != "http://" + request.host) {
        return refusal(forbidden, "The viewer answers only its own page.");
    }
    if (!starts_with_secret(request.path, prefix_)) {
        return refusal(forbidden, "The address lacks this run's token; use the whole address that the viewer printed.");
    }
    const bool is_drop = request.path.substr(prefix_.size()).starts_with(drop_route);
    if (const std::size_t most = is_drop ? DropFolder::most_file_bytes : limits::request_bytes; request.length > most) {
        return refusal(too_large, fmt::format("A {} must state its length, which is at most {} MB.",
                                              is_drop ? "dropped file" : "request", most >> 20));
    }
    return std::nullopt;
}

HttpReply Site::reply(const HttpRequest& request) {
    const std::string_view route = std::string_view(request.path).substr(prefix_.size());
    if (request.method == "POST" && route == "ask") {
        return {ok, json_type, ask(request.body, [&] { return request.is_abandoned(); })};
    }
    if (request.method == "POST" && route.starts_with(drop_route)) {
        return keep_dropped(route.substr(drop_route.size()), request.body);
    }
    if (request.method == "GET" && route == "opening") {
        return {ok, json_type, opening_};
    }
    for (const PageFile& file : page_files()) {
        if (request.method == "GET" && route == file.name) {
            return {ok, file.type, std::string(file.content)};
        }
    }
    return refusal(not_found, "The viewer has nothing at this address.");
}

std::string Site::ask(std::string_view json, const std::function<bool()>& is_abandoned) {
    std::unique_lock lock(mutex_);
    if (idle_contexts_.empty()) {
        idle_contexts_.push_back(std::make_unique<Context>(session_));
    }
    std::unique_ptr<Context> context = std::move(idle_contexts_.back());
    idle_contexts_.pop_back();
    lock.unlock();

    context->threads = threads_;
    // Long work ends once the page has moved on. Some operations report every tick, which is too often to ask.
    context->progress = [&, next_look = Session::Clock::now()](double /*done*/, double /*total*/) mutable {
        if (const auto now = Session::Clock::now(); now >= next_look) {
            next_look = now + std::chrono::milliseconds(20);
            if (is_abandoned()) {
                fail("Nobody is waiting for this answer.");
            }
        }
    };
    JsonWriter answer;
    answer_request(json, *context, answer);

    lock.lock();
    idle_contexts_.push_back(std::move(context));
    lock.unlock();
    return std::string(answer.text());
}

HttpReply Site::keep_dropped(std::string_view name, std::string_view bytes) {
    try {
        const std::filesystem::path path = dropped_.keep(name, bytes);
        gate_.admit(path, FileGate::Trust::none);
        JsonWriter out;
        out.object([&] { out.field("file", path.native()); });
        return {ok, json_type, std::string(out.text())};
    } catch (const std::exception& error) {
        return refusal(bad_request, error.what());
    }
}

} // namespace mobwise::viewer
