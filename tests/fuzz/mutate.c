// Changing bytes mostly breaks the JSON, and never reaches a solver. This changes one value of the
// tree instead, with the field names and choices of the contract that $FUZZ_CONTRACT names.
#include "core/base/random.h"
#include "tests/fuzz/fuzz.h"

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t most);

static json_t *fields, *words;
static struct random dice;

static size_t below(size_t count) {
    return (size_t)random_below(&dice, (int)count);
}

static json_t *any_of(json_t *array) {
    return json_array_get(array, below(json_array_size(array)));
}

// Lists every object and array in the tree.
static void list_containers(json_t *json, json_t *list) {
    const char *key;
    size_t index;
    json_t *child;
    if (json_is_object(json) || json_is_array(json))
        json_array_append(list, json);
    json_object_foreach (json, key, child)
        list_containers(child, list);
    json_array_foreach (json, index, child)
        list_containers(child, list);
}

static void read_contract(void) {
    json_t *contract = json_load_file(getenv("FUZZ_CONTRACT"), 0, NULL);
    json_t *schemas = json_array();
    list_containers(contract, schemas);
    fields = json_array();
    words = json_array();
    for (size_t i = 0; i < json_array_size(schemas); i++) {
        json_t *properties = json_object_get(json_array_get(schemas, i), "properties");
        const char *key;
        json_t *child;
        json_object_foreach (properties, key, child)
            json_array_append_new(fields, json_string(key));
        json_array_extend(words, json_object_get(json_array_get(schemas, i), "enum"));
    }
    CHECK(json_array_size(fields) > 0 && json_array_size(words) > 0);
    json_decref(schemas);
    json_decref(contract);
}

static json_t *any_number(void) {
    static const json_int_t edges[] = {-999, -1, 32, 50, 100, 999, 1000, 1 << 20, INT32_MAX};
    return json_integer(below(3) ? (json_int_t)below(12) : edges[below(COUNT_OF(edges))]);
}

// One character takes the place of another, so that a grid keeps its shape.
static json_t *respelt(json_t *string) {
    static const char symbols[] = ".#GBFM~AX0 ,";
    char *text = strdup(json_string_value(string));
    if (text && text[0])
        text[below(strlen(text))] = symbols[below(strlen(symbols))];
    json_t *result = json_string(text);
    free(text);
    return result;
}

static json_t *new_value(json_t *old, json_t *containers) {
    size_t kind = below(8);
    if (kind < 6 && json_is_number(old))
        return any_number();
    if (kind < 6 && json_is_string(old))
        return kind < 4 ? respelt(old) : json_copy(any_of(words));
    switch (below(7)) {
    case 0:
        return json_boolean(below(4));
    case 1:
        return json_copy(any_of(words));
    case 2:
        return json_deep_copy(any_of(containers));
    case 3:
        return below(2) ? json_object()
                        : json_pack("{sisi}", "x", (int)below(6), "y", (int)below(6));
    default:
        return any_number();
    }
}

static void change_array(json_t *array, json_t *containers) {
    size_t index = below(json_array_size(array));
    json_t *old = json_array_get(array, index);
    size_t kind = below(4);
    if (kind == 0)
        json_array_remove(array, index);
    else if (kind == 1)
        json_array_append_new(array, old ? json_deep_copy(old) : new_value(NULL, containers));
    else
        json_array_set_new(array, index, new_value(old, containers));
}

static void change_object(json_t *object, json_t *containers) {
    void *place = json_object_iter(object);
    for (size_t skip = below(json_object_size(object)); skip > 0; skip--)
        place = json_object_iter_next(object, place);
    size_t kind = below(8);
    if (!place || kind < 3)
        json_object_set_new(object, json_string_value(any_of(fields)), new_value(NULL, containers));
    else if (kind == 3)
        json_object_del(object, json_object_iter_key(place));
    else
        json_object_iter_set_new(object, place,
                                 new_value(json_object_iter_value(place), containers));
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed) {
    if (!fields)
        read_contract();
    dice = (struct random){seed};
    json_t *json = below(5) ? json_loadb((char *)data, size, 0, NULL) : NULL;
    if (!json)
        return LLVMFuzzerMutate(data, size, most);
    json_t *containers = json_array();
    list_containers(json, containers);
    json_t *chosen = any_of(containers);
    (json_is_array(chosen) ? change_array : change_object)(chosen, containers);
    size = json_dumpb(json, (char *)data, most, JSON_COMPACT);
    json_decref(containers);
    json_decref(json);
    return size < most ? size : most;
}
