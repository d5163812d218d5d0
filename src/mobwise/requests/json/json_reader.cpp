#include "mobwise/core/text.hpp"
#include "mobwise/requests/json/document.hpp"

#include <simdjson.h>

namespace mobwise {
namespace {

namespace ondemand = simdjson::ondemand;

/// `rest` is the text from the fault on.
std::string_view remedy_for(simdjson::error_code code, std::string_view rest) {
    if (rest.starts_with("NaN") || rest.starts_with("Inf")) {
        code = simdjson::NUMBER_ERROR;
    } else if (rest.starts_with("//") || rest.starts_with('#')) {
        return "JSON has no comments";
    } else if (rest.starts_with('}') || rest.starts_with(']')) {
        return "check that the brackets match, and that no comma comes just before one";
    }
    switch (code) {
    case simdjson::UTF8_ERROR:
        return "save it as UTF-8";
    case simdjson::UNCLOSED_STRING:
    case simdjson::UNESCAPED_CHARS:
        return "close each quote on its line, and write a tab as \\t";
    case simdjson::STRING_ERROR:
        return "write each backslash twice, or use / in a path";
    case simdjson::NUMBER_ERROR:
        return "write finite numbers like 3, -0.5 or 1e6";
    case simdjson::INCOMPLETE_ARRAY_OR_OBJECT:
        return "it must end with the } that closes it";
    default:
        return "check its commas, brackets and double quotes";
    }
}

/// The first line that is not UTF-8 or leaves a quote open: simdjson finds these faults without saying where.
const char* first_broken_line(std::string_view text) {
    while (!text.empty()) {
        const std::string_view line = text.substr(0, text.find('\n'));
        bool quoted = false;
        for (std::size_t i = 0; i < line.size(); i += line[i] == '\\' ? 2 : 1) {
            quoted = quoted != (line[i] == '"');
        }
        if (quoted || !simdjson::validate_utf8(line)) {
            return line.data();
        }
        text.remove_prefix(std::min(text.size(), line.size() + 1));
    }
    return nullptr;
}

} // namespace

struct Document::JsonParser {
    ondemand::parser parser;
    std::string padded;
};

class Document::JsonReader {
public:
    JsonReader(Document& tree, JsonParser& parser, std::string_view text) : tree_(tree) {
        if (parser.padded.size() < text.size() + simdjson::SIMDJSON_PADDING) {
            parser.padded.resize(text.size() + simdjson::SIMDJSON_PADDING);
        }
        text.copy(parser.padded.data(), text.size());
        parser.padded[text.size()] = ' ';
        text_ = {parser.padded.data(), text.size()};
        counted_to_ = text_.data();
        if (const auto code = parser.parser.iterate(text_, parser.padded.size()).get(json_)) {
            refuse(code, first_broken_line(text_));
        }
    }

    void read() {
        tree_.add({}, line_at(counted_to_));
        read_members(taken(json_.get_object()), 1);
        if (const char* rest = nullptr; json_.current_location().get(rest) == simdjson::SUCCESS) {
            tree_.refuse(line_at(rest), "goes on after the } that closes it; give one object.");
        }
    }

private:
    template <typename T>
    T taken(simdjson::simdjson_result<T> result) {
        if (const auto code = result.error()) [[unlikely]] {
            refuse_here(code);
        }
        return std::move(result).value_unsafe();
    }

    void read_members(ondemand::object object, int depth) {
        tree_.check_depth(depth);
        const std::size_t index = tree_.open_.size() - 1;
        for (auto entry : object) {
            ondemand::field member = taken(entry);
            const std::string_view key = taken(member.unescaped_key());
            read_value(member.value(), key, depth);
        }
        tree_.close(index, Node::Kind::object);
    }

    void read_items(ondemand::array array, int depth) {
        tree_.check_depth(depth);
        const std::size_t index = tree_.open_.size() - 1;
        for (auto entry : array) {
            ondemand::value item = taken(entry);
            read_value(item, {}, depth);
        }
        tree_.close(index, Node::Kind::list);
    }

    [[gnu::always_inline]] void read_value(ondemand::value& value, std::string_view key, int depth) {
        last_value_ = value.raw_json_token().data();
        Node& node = tree_.add(key, line_at(last_value_));
        switch (taken(value.type())) {
        case ondemand::json_type::object:
            read_members(taken(value.get_object()), depth + 1);
            break;
        case ondemand::json_type::array:
            read_items(taken(value.get_array()), depth + 1);
            break;
        case ondemand::json_type::string:
            node.set_text(taken(value.get_string()));
            break;
        case ondemand::json_type::number:
            read_number(value, node);
            break;
        case ondemand::json_type::boolean:
            node.kind = Node::Kind::boolean;
            node.integer = taken(value.get_bool()) ? 1 : 0;
            break;
        case ondemand::json_type::null:
            if (!taken(value.is_null())) {
                refuse_here(simdjson::N_ATOM_ERROR);
            }
        }
    }

    [[gnu::always_inline]] void read_number(ondemand::value& value, Node& node) {
        if (value.get_int64().get(node.integer) == simdjson::SUCCESS) {
            node.kind = Node::Kind::integer;
        } else {
            node.kind = Node::Kind::real;
            if (value.get_double().get(node.real) != simdjson::SUCCESS) {
                refuse(simdjson::NUMBER_ERROR, last_value_);
            }
        }
    }

    std::uint32_t line_at(const char* place) {
        if (tree_.source_.id == 0 || place == nullptr) {
            return 0;
        }
        if (place > counted_to_) {
            line_ += static_cast<std::uint32_t>(std::count(counted_to_, place, '\n'));
            counted_to_ = place;
        }
        return line_;
    }

    [[noreturn]] void refuse_here(simdjson::error_code code) {
        const char* place = last_value_;
        if (code == simdjson::TAPE_ERROR) {
            std::ignore = json_.current_location().get(place);
        }
        refuse(code, place);
    }

    [[noreturn]] void refuse(simdjson::error_code code, const char* place) {
        const std::string_view rest =
            place == nullptr ? "" : text_.substr(std::min<std::size_t>(place - text_.data(), text_.size()), 24);
        const std::string near = rest.empty() ? "" : " near " + in_quotes(trimmed(rest.substr(0, rest.find('\n'))));
        tree_.refuse(line_at(place), fmt::format("is not valid JSON{}; {}.", near, remedy_for(code, rest)));
    }

    Document& tree_;
    std::string_view text_;
    ondemand::document json_;
    const char* last_value_ = nullptr;
    const char* counted_to_ = nullptr;
    std::uint32_t line_ = 1;
};

Value Document::parse_json(std::string_view text) {
    text = restart(text);
    if (!text.starts_with('{') && !trimmed(text).starts_with('{')) {
        refuse(0, fmt::format("must be one JSON object, in {{ }}, but begins {}.",
                              in_quotes(trimmed(text).substr(0, 16))));
    }
    if (!json_parser_) {
        json_parser_ = std::make_shared<JsonParser>();
    }
    JsonReader(*this, *json_parser_, text).read();
    return root();
}

} // namespace mobwise
