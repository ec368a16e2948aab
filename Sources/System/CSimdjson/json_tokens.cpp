#include "json_tokens.h"

#include <simdjson.h>

#include <memory>
#include <vector>

using simdjson::dom::element_type;

struct fw_json_document {
    simdjson::dom::parser parser;
    std::vector<fw_json_token> tokens;

    void add(std::string_view text) {
        tokens.push_back({fw_json_string, uint32_t(text.size()), 0, reinterpret_cast<const uint8_t *>(text.data())});
    }

    // simdjson's own depth limit does not count an empty array or object, so levels are counted here too.
    bool add(simdjson::dom::element element, size_t levels) {
        const size_t index = tokens.size();
        switch (element.type()) {
        case element_type::ARRAY: {
            tokens.push_back({fw_json_array, 0, 0, nullptr});
            for (auto child : simdjson::dom::array(element)) {
                if (levels == 0 || !add(child, levels - 1)) return false;
                tokens[index].count++;
            }
            return levels > 0;
        }
        case element_type::OBJECT: {
            tokens.push_back({fw_json_object, 0, 0, nullptr});
            for (auto member : simdjson::dom::object(element)) {
                add(member.key);
                if (levels == 0 || !add(member.value, levels - 1)) return false;
                tokens[index].count++;
            }
            return levels > 0;
        }
        case element_type::STRING:
            add(std::string_view(element));
            return true;
        case element_type::BOOL:
            tokens.push_back({bool(element) ? fw_json_true : fw_json_false, 0, 0, nullptr});
            return true;
        case element_type::NULL_VALUE:
            tokens.push_back({fw_json_null, 0, 0, nullptr});
            return true;
        default:
            tokens.push_back({fw_json_number, 0, double(element), nullptr});
            return true;
        }
    }
};

fw_json_document *fw_json_parse(const uint8_t *text, size_t count, size_t nesting) {
    auto document = std::make_unique<fw_json_document>();
    simdjson::dom::element root;
    if (count == 0 || document->parser.allocate(count, std::min(nesting, count) + 1)) return nullptr;
    if (document->parser.parse(text, count).get(root) || !document->add(root, nesting)) return nullptr;
    return document.release();
}

const fw_json_token *fw_json_tokens(const fw_json_document *document) { return document->tokens.data(); }

void fw_json_free(fw_json_document *document) { delete document; }
