#include "mobwise/requests/json/document.hpp"

#include "mobwise/core/limits.hpp"
#include "mobwise/core/text.hpp"

#include <atomic>

namespace mobwise {
namespace {

std::uint64_t fresh_source_id() {
    static std::atomic<std::uint64_t> latest = 0;
    return ++latest;
}

} // namespace

std::string_view without_bom(std::string_view text) {
    constexpr std::string_view bom = "\xEF\xBB\xBF";
    return text.substr(text.starts_with(bom) ? bom.size() : 0);
}

Document::Document(std::string name, std::filesystem::path folder) : source_{std::move(name), std::move(folder)} {}

Document::~Document() = default;

Value Document::parse_own_json(std::string_view text) {
    is_limited_ = false;
    const Value answer = parse_json(text);
    is_limited_ = true;
    return answer;
}

std::string_view Document::restart(std::string_view text) {
    arena_.release();
    open_.clear();
    count_ = 0;
    bytes_ = sizeof(Document) + 3 * text.size();
    source_.id = source_.name.empty() ? 0 : fresh_source_id();
    if (text.size() > limits::request_bytes && is_limited_) {
        refuse(0, fmt::format("is longer than {} MB; split it up.", limits::request_bytes >> 20));
    }
    if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) {
        refuse(0, "is in UTF-16; save it as UTF-8.");
    }
    return without_bom(text);
}

const Node* Document::keep(std::span<const Node> nodes) {
    bytes_ += nodes.size_bytes();
    auto* kept = static_cast<Node*>(arena_.allocate(nodes.size_bytes(), alignof(Node)));
    std::uninitialized_copy_n(nodes.data(), nodes.size(), kept);
    return kept;
}

std::string_view Document::keep(std::string_view text) {
    auto* kept = static_cast<char*>(arena_.allocate(text.size(), 1));
    text.copy(kept, text.size());
    return {kept, text.size()};
}

std::string_view Document::name_for(std::string_view key) {
    const bool is_plain = std::ranges::all_of(key, [](char letter) { return letter >= '_'; });
    return is_plain ? key : keep(plain_name(key));
}

void Document::check_count(std::uint32_t line) const {
    if (is_limited_) {
        refuse(line, fmt::format("holds more than {} values; split it up.", limits::request_values));
    }
}

void Document::close(std::size_t index, Node::Kind kind) {
    const auto items = std::span<const Node>(open_).subspan(index + 1);
    Node& node = open_[index];
    node.kind = kind;
    node.items = keep(items);
    node.size = static_cast<std::uint32_t>(items.size());
    open_.erase(open_.begin() + static_cast<std::ptrdiff_t>(index) + 1, open_.end());
    source_.root = open_.data();
}

void Document::check_depth(int depth) const {
    if (depth > limits::request_depth) {
        refuse(open_.back().line,
               fmt::format("is nested more than {} deep; check its brackets.", limits::request_depth));
    }
}

void Document::refuse(std::uint32_t line, std::string_view predicate) const {
    if (source_.name.empty()) {
        fail("The request {}", predicate);
    }
    if (line == 0) {
        fail("The file {} {}", in_quotes(source_.name), predicate);
    }
    fail("{}, line {}: The file {}", in_quotes(source_.name), line, predicate);
}

} // namespace mobwise
