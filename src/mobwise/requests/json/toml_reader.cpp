#include "mobwise/render/terminal.hpp"
#include "mobwise/requests/json/document.hpp"

#include <toml++/toml.h>

namespace mobwise {

class Document::TomlReader {
public:
    explicit TomlReader(Document& tree) : tree_(tree) {}

    void read(const toml::node& from, std::string_view key, int depth) {
        const std::size_t index = tree_.open_.size();
        Node& node = tree_.add(tree_.keep(key), std::max(from.source().begin.line, 1U));
        tree_.check_depth(depth);
        if (const auto* table = from.as_table()) {
            for (const auto& [name, member] : *table) {
                read(member, name.str(), depth + 1);
            }
            tree_.close(index, Node::Kind::object);
        } else if (const auto* array = from.as_array()) {
            for (const toml::node& item : *array) {
                read(item, {}, depth + 1);
            }
            tree_.close(index, Node::Kind::list);
        } else if (const auto* text = from.as_string()) {
            node.set_text(tree_.keep(text->get()));
        } else if (const auto* flag = from.as_boolean()) {
            node.kind = Node::Kind::boolean;
            node.integer = flag->get() ? 1 : 0;
        } else if (const auto* integer = from.as_integer()) {
            node.kind = Node::Kind::integer;
            node.integer = integer->get();
        } else if (const auto* real = from.as_floating_point()) {
            node.kind = Node::Kind::real;
            node.real = real->get();
        } else {
            tree_.refuse(node.line, "has a date or a time of day here, which no key takes; give a number or text.");
        }
    }

private:
    Document& tree_;
};

Value Document::parse_toml(std::string_view text) {
    text = restart(text);
    try {
        TomlReader(*this).read(toml::parse(text), {}, 0);
    } catch (const toml::parse_error& error) {
        refuse(error.source().begin.line, fmt::format("is not valid TOML. {}.", printable(error.description())));
    }
    return root();
}

} // namespace mobwise
