// A build step: yaml_to_json IN OUT. Browsers read JSON, so /docs gets the contract in that form.
#include <jansson.h>
#include <stdio.h>
#include <yaml.h>

static json_t *scalar(const yaml_node_t *node) {
    const char *text = (const char *)node->data.scalar.value;
    if (node->data.scalar.style == YAML_PLAIN_SCALAR_STYLE) {
        json_t *literal = json_loads(text, JSON_DECODE_ANY, NULL); // a number, a boolean or null
        if (literal)
            return literal;
    }
    return json_string(text);
}

static json_t *convert(yaml_document_t *document, const yaml_node_t *node) {
    if (node->type == YAML_SCALAR_NODE)
        return scalar(node);
    if (node->type == YAML_SEQUENCE_NODE) {
        json_t *array = json_array();
        for (const yaml_node_item_t *item = node->data.sequence.items.start;
             item < node->data.sequence.items.top; item++)
            json_array_append_new(array,
                                  convert(document, yaml_document_get_node(document, *item)));
        return array;
    }
    json_t *object = json_object();
    for (const yaml_node_pair_t *pair = node->data.mapping.pairs.start;
         pair < node->data.mapping.pairs.top; pair++) {
        const yaml_node_t *key = yaml_document_get_node(document, pair->key);
        json_object_set_new(object, (const char *)key->data.scalar.value,
                            convert(document, yaml_document_get_node(document, pair->value)));
    }
    return object;
}

int main(int argc, char **argv) {
    FILE *input = argc == 3 ? fopen(argv[1], "rbe") : NULL;
    if (!input) {
        (void)fputs("usage: yaml_to_json IN OUT, where IN exists\n", stderr);
        return 2;
    }
    yaml_parser_t parser;
    yaml_document_t document;
    yaml_parser_initialize(&parser);
    yaml_parser_set_input_file(&parser, input);
    int status = 1;
    if (yaml_parser_load(&parser, &document)) {
        json_t *json = convert(&document, yaml_document_get_root_node(&document));
        status = json_dump_file(json, argv[2], JSON_COMPACT | JSON_REAL_PRECISION(16)) != 0;
        json_decref(json);
        yaml_document_delete(&document);
    } else {
        (void)fprintf(stderr, "%s:%zu: %s\n", argv[1], parser.problem_mark.line + 1,
                      parser.problem);
    }
    yaml_parser_delete(&parser);
    (void)fclose(input);
    return status;
}
