#include "invocation.hpp"

#include "mobwise/core/text.hpp"
#include "mobwise/render/terminal.hpp"

#include <cstdio>
#include <thread>
#include <utility>

namespace mobwise::cli {
namespace {

constexpr double most_threads = 1024;
constexpr double megabyte = 1 << 20;

thread_local Capture* capture = nullptr;

[[noreturn]] void misused(std::string_view option, std::string_view wanted, std::string_view typed) {
    throw UsageError(fmt::format("{} needs {}, not {}.", option, wanted, in_quotes(typed)));
}

/// Nothing unless all of the text is one finite number.
template <typename Number>
std::optional<Number> number_in(std::string_view text) {
    text = trimmed(text);
    text.remove_prefix(text.starts_with('+') ? 1 : 0);
    Number number = 0;
    const auto [end, fault] = std::from_chars(text.data(), text.data() + text.size(), number);
    const bool is_number = fault == std::errc{} && end == text.data() + text.size() && std::isfinite(number);
    return is_number ? std::optional(number) : std::nullopt;
}

void write_number(std::string_view option, std::string_view typed, JsonWriter& out) {
    if (const auto whole = number_in<std::int64_t>(typed)) {
        out.value(*whole);
    } else if (const auto real = number_in<double>(typed)) {
        out.value(*real);
    } else {
        misused(option, "a finite number", typed);
    }
}

std::pair<std::string_view, std::string_view> split_at_equals(const Option& option, std::string_view typed) {
    const std::size_t equals = typed.find('=');
    if (equals == std::string_view::npos) {
        misused(option.name, option.placeholder, typed);
    }
    return {typed.substr(0, equals), typed.substr(equals + 1)};
}

void write_edit(const Option& option, std::string_view typed, JsonWriter& out) {
    const auto [where, block] = split_at_equals(option, typed);
    if (const std::size_t dots = where.find(".."); dots != std::string_view::npos) {
        out.field("from", where.substr(0, dots));
        out.field("to", where.substr(dots + 2));
    } else {
        out.field("at", where);
    }
    out.field("block", block);
}

std::string json_of(const Option& option, const std::vector<std::string>& typed) {
    JsonWriter out;
    switch (option.kind) {
    case Option::Kind::flag:
        out.raw(typed.back());
        break;
    case Option::Kind::text:
    case Option::Kind::place:
        out.value(typed.back());
        break;
    case Option::Kind::number:
        write_number(option.name, typed.back(), out);
        break;
    case Option::Kind::places:
        typed.size() == 1 ? out.value(typed.back()) : out.value(typed);
        break;
    case Option::Kind::pairs:
    case Option::Kind::names:
        out.object([&] {
            for (const std::string& pair : typed) {
                const auto [name, value] = split_at_equals(option, pair);
                out.text_key(name);
                option.kind == Option::Kind::names ? out.value(value) : write_number(option.name, value, out);
            }
        });
        break;
    case Option::Kind::edits:
        out.list(typed, [&](const std::string& edit) { out.object([&] { write_edit(option, edit, out); }); });
    }
    return std::string(out.text());
}

/// Writes the members whose keys begin with `prefix`, which are next in order, and steps past them.
template <typename Iterator>
void write_members(Iterator& member, Iterator end, std::string_view prefix, JsonWriter& out) {
    while (member != end && member->first.starts_with(prefix)) {
        const std::string_view key = member->first;
        const std::size_t dot = key.find('.', prefix.size());
        out.key(key.substr(prefix.size(), dot - prefix.size()));
        if (dot == std::string_view::npos) {
            out.raw((member++)->second);
        } else {
            out.object([&] { write_members(member, end, key.substr(0, dot + 1), out); });
        }
    }
}

std::size_t memory_cap(std::optional<std::string_view> typed) {
    if (!typed) {
        return limits::default_memory;
    }
    const std::size_t digits = std::min(typed->size(), typed->find_first_not_of("0123456789. "));
    const std::string unit = plain_name(typed->substr(digits));
    const bool is_giga = unit == "g" || unit == "gb" || unit == "gib";
    const bool is_mega = unit.empty() || unit == "m" || unit == "mb" || unit == "mib";
    const double megabytes = number_in<double>(typed->substr(0, digits)).value_or(0) * (is_giga ? 1024 : 1);
    if (!(is_giga || is_mega) || megabytes < 1 || megabytes > 16 * megabyte) {
        misused(memory_option.name, "a size from 1MB up, such as 500MB or 4GB", *typed);
    }
    return static_cast<std::size_t>(megabytes * megabyte);
}

unsigned thread_count(std::optional<std::string_view> typed) {
    if (!typed) {
        return std::max(std::thread::hardware_concurrency(), 1U);
    }
    const unsigned count = number_in<unsigned>(*typed).value_or(0);
    if (count == 0 || count > most_threads) {
        misused(threads_option.name, fmt::format("a whole number from 1 to {}", most_threads), *typed);
    }
    return count;
}

} // namespace

Invocation::Invocation(const Command& command, Typed typed)
    : command_(command), typed_(std::move(typed)), session_(memory_cap(given(memory_option.name))) {
    context_.threads = thread_count(given(threads_option.name));
    for (const Option& option : command.options) {
        const auto found = typed_.find(option.first_name());
        if (found != typed_.end() && !option.key.empty()) {
            members_[std::string(option.key)] = json_of(option, found->second);
        }
    }
}

std::optional<std::string_view> Invocation::given(std::string_view option) const {
    const auto found = typed_.find(option);
    return found == typed_.end() ? std::nullopt : std::optional<std::string_view>(found->second.back());
}

void Invocation::expect(std::string_view operation, std::string_view answer_json) {
    set("op", operation);
    expected_ = {members_, std::string(answer_json)};
}

std::string Invocation::keys_as_json() const {
    JsonWriter json;
    auto member = members_.cbegin();
    json.object([&] { write_members(member, members_.cend(), "", json); });
    return std::string(json.text());
}

Request Invocation::request(std::string_view operation) {
    set("op", operation);
    // Files are as they were when first read, however often the command goes back to them.
    context_.asker.asked_at = Session::Clock::time_point{};
    return parse_request(keys_as_json(), context_);
}

void Invocation::require(const Request& request, std::initializer_list<std::string_view> options) const {
    for (const Option& option : command_.options) {
        if (std::ranges::find(options, option.name) != options.end() && !request.keys[option.key]) {
            throw UsageError(
                fmt::format("{} {} is missing. For example: {}", option.name, option.placeholder, command_.example));
        }
    }
}

Value Invocation::answer(const Request& request) {
    if (const auto expected = std::exchange(expected_, std::nullopt); expected && expected->members == members_) {
        return answer_.parse_own_json(expected->answer);
    }
    JsonWriter json;
    const auto quiet = std::exchange(context_.progress, [bar = std::make_shared<ProgressBar>(command_.name)](
                                                            double done, double total) { bar->show(done / total); });
    request.run(context_, json);
    context_.progress = quiet;
    if (wants_json()) {
        print("{}\n", json.text());
    }
    return answer_.parse_own_json(json.text());
}

Capture::Capture() : outer_(std::exchange(capture, this)) {}

Capture::~Capture() {
    capture = outer_;
}

void write_aside(std::string_view line) {
    if (capture != nullptr) {
        capture->text.append(line) += '\n';
    } else {
        fmt::print(stderr, "{}\n", line);
    }
}

void write_out(std::string_view text) {
    if (capture != nullptr) {
        capture->text += text;
    } else if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0) {
        if (errno == EPIPE) {
            throw OutputClosed{};
        }
        fail("The output cannot be written: {}.", std::generic_category().message(errno));
    }
}

} // namespace mobwise::cli
