#pragma once

#include <span>
#include <string_view>

namespace mobwise {

/// What one of a Bedrock block's properties says of the Java state.
struct BedrockRule {
    std::string_view setting; ///< "upside_down_bit=1"
    std::string_view java;    ///< "[half=top]"; it starts with a name if it changes the block
};

struct BedrockBlock {
    std::string_view name;
    std::string_view java; ///< what the name alone says of the Java state
    std::span<const BedrockRule> rules;
};

/// From data/bedrock_blocks.json.gz, in order of name.
std::span<const BedrockBlock> bedrock_blocks();

} // namespace mobwise
