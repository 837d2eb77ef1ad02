#include "api/import/file/files.h"

#include "api/import/file/xml.h"
#include "api/text/lines.h"

enum { LONGEST_PATH = 4096 };

const char no_such_file[] = "there is no such file";

struct level_files read_level_files(struct value given, const struct file_source *source,
                                    struct notes *notes) {
    open_optional_object(given);
    return (struct level_files){given, source, notes, json_object(), json_object()};
}

static struct element new_file(struct value value, const char *path) {
    struct document *document = NEW_ARRAY(&value.call->work, struct document, 1);
    *document = (struct document){value, path};
    return (struct element){document, NULL, path[0] ? "The text" : "The file"};
}

static json_t *parse_file(struct element file, struct text text, const char *encoding) {
    text = without_bom(text);
    work_spend(element_work(file), (int64_t)text.length);
    struct text content = skip_blanks(text, 0);
    if (content.length == 0)
        refuse_in(file, INVALID_REQUEST, "is empty.");
    if (content.bytes[0] != '{')
        return parse_tiled_xml(file, content, encoding);
    json_error_t error;
    json_t *json = json_loadb(text.bytes, text.length, JSON_REJECT_DUPLICATES, &error);
    if (!json && json_error_code(&error) == json_error_premature_end_of_input)
        refuse_in(file, INVALID_REQUEST, "is cut off at line %d.", error.line);
    if (!json)
        refuse_in(file, INVALID_REQUEST, "is not valid JSON at line %d, column %d: %s.", error.line,
                  error.column, error.text);
    return json;
}

static json_t *parse_given(struct element file) {
    json_t *json = file.document->value.json;
    if (json_is_object(json))
        return json;
    if (!json_is_string(json))
        refuse_at(file.document->value, INVALID_REQUEST,
                  "A file is given as a string with its text, or as its JSON object.");
    // Whatever encoding the text declares, the request has already turned it into UTF-8.
    return parse_file(file, (struct text){json_string_value(json), json_string_length(json)},
                      "UTF-8");
}

struct element open_given_file(struct value value) {
    require(value);
    struct element file = new_file(value, "");
    file.json = parse_given(file);
    return file;
}

struct element open_saved_file(struct value value, struct text bytes) {
    struct element file = new_file(value, "");
    file.json = parse_file(file, bytes, NULL);
    return file;
}

static const char *bare_name(const char *path) {
    const char *name = path;
    for (; *path; path++)
        if (*path == '/' || *path == '\\')
            name = path + 1;
    return name;
}

// The bytes of "/" or "C:/" at its start, or 0 if the path is relative.
static int root_length(const char *path) {
    int drive = path[0] && path[1] == ':' ? 2 : 0;
    return path[drive] == '/' || path[drive] == '\\' ? drive + 1 : 0;
}

bool is_absolute_path(const char *path) {
    return root_length(path) > 0;
}

// An absolute path, or one from the level's folder, with no "." and with ".." only at its start.
// The result never starts with two slashes, which on Windows would name another machine.
static const char *resolve_path(struct work *work, const char *from, const char *reference) {
    int folder = root_length(reference) ? 0 : (int)(bare_name(from) - from);
    const char *whole = new_text(work, "%.*s%s", folder, from, reference);
    int root = root_length(whole);
    char *path = NEW_ZEROED(work, char, strlen(whole) + 2);
    char *end = path;
    int folders = 0; // that a ".." can undo
    for (const char *part = whole + root; *part; part += strspn(part, "/\\")) {
        size_t length = strcspn(part, "/\\");
        bool up = length == 2 && strncmp(part, "..", 2) == 0;
        if (up && folders > 0) {
            char *slash = strrchr(path, '/');
            end = slash ? slash : path;
            folders--;
        } else if (length > 1 || (length == 1 && part[0] != '.')) {
            if (end > path)
                *end++ = '/';
            end = (char *)memcpy(end, part, length) + length;
            folders += !up;
        }
        *end = '\0';
        part += length;
    }
    return root ? new_text(work, "%.*s/%s", root - 1, whole, path) : path;
}

// The entry of `files` under the path itself, the path as written or its bare name, or else the
// only one with that bare name. If there is none, `files` is given, with no JSON.
static struct value find_given(const struct level_files *files, const char *path,
                               const char *reference) {
    const char *keys[] = {path, reference, bare_name(path)};
    for (int i = 0; i < COUNT_OF(keys); i++)
        if (member(&files->given, keys[i]).json)
            return member(&files->given, keys[i]);
    struct value none = files->given;
    none.json = NULL;
    struct value found = none;
    const char *key;
    json_t *json;
    json_object_foreach (files->given.json, key, json) {
        work_spend(&none.call->work, 8 + (int64_t)strlen(key));
        if (json_is_null(json) || strcmp(bare_name(key), keys[2]) != 0)
            continue;
        if (found.json)
            return none;
        found = member(&files->given, key);
    }
    return found;
}

// The names of the folders above the level are not known, so "../maps/a.tsx" may be "a.tsx".
static bool could_lead_to(const char *path, const char *other) {
    int ups = 0;
    for (; strncmp(path, "../", 3) == 0; path += 3)
        ups++;
    for (; strncmp(other, "../", 3) == 0; other += 3)
        ups--;
    if (root_length(path) && !root_length(other))
        return strlen(path) > strlen(other) && path[strlen(path) - strlen(other) - 1] == '/' &&
               strcmp(path + strlen(path) - strlen(other), other) == 0;
    for (; ups > 0 && strchr(path, '/'); ups--)
        path = strchr(path, '/') + 1;
    return ups == 0 && strcmp(path, other) == 0;
}

static json_t *load_given(struct level_files *files, struct element file) {
    const char *path = file.document->path;
    struct value given = file.document->value;
    const char *other = json_string_value(json_object_get(files->taken, given.key));
    if (other && !could_lead_to(path, other) && !could_lead_to(other, path))
        refuse_at(given, INVALID_REQUEST,
                  "This could be \"%.200s\" or \"%.200s\". Give each under its path.", other, path);
    json_object_set_new_nocheck(files->taken, given.key, json_string_nocheck(path));
    return parse_given(file);
}

// NULL if the file is missing. A level from another machine often has its files beside it.
static json_t *load_saved(struct level_files *files, struct element file) {
    const struct file_source *source = files->source;
    const char *path = file.document->path;
    struct text text;
    const char *reason = source->read(source->context, path, &text);
    if (reason == no_such_file && bare_name(path) != path) {
        reason = source->read(source->context, bare_name(path), &text);
        if (!reason)
            add_note(files->notes,
                     "There is no file \"%.200s\", so \"%.200s\" beside the level was read in its "
                     "place.",
                     path, bare_name(path));
    }
    if (reason && reason != no_such_file)
        refuse_at(files->given, INVALID_REQUEST,
                  "The level refers to \"%.200s\", which cannot be read: %s.", path, reason);
    return reason ? NULL : parse_file(file, text, NULL);
}

struct element open_file_if_any(struct level_files *files, struct element from,
                                const char *reference) {
    if (strlen(reference) > LONGEST_PATH)
        refuse_in(from, LIMIT_EXCEEDED, "has a path longer than the limit of %d bytes.",
                  LONGEST_PATH);
    const char *path = resolve_path(element_work(from), from.document->path, reference);
    struct element file = new_file(find_given(files, path, reference), path);
    file.json = json_object_get(files->parsed, path);
    if (!file.json && (file.document->value.json || files->source)) {
        file.json = file.document->value.json ? load_given(files, file) : load_saved(files, file);
        json_object_set_nocheck(files->parsed, path, file.json);
    }
    return file;
}

struct element open_referenced_file(struct level_files *files, struct element from,
                                    const char *reference) {
    struct element file = open_file_if_any(files, from, reference);
    if (!file.json && files->source)
        refuse_at(files->given, INVALID_REQUEST,
                  "The level refers to \"%.200s\", which cannot be read: %s.", file.document->path,
                  no_such_file);
    if (!file.json)
        refuse_at(files->given, INVALID_REQUEST,
                  "The level refers to \"%.200s\". Give its text in \"files\".",
                  file.document->path);
    return file;
}

bool is_tiled_project(const char *path) {
    const char *extension = strrchr(path, '.');
    return extension && strcmp(extension, ".tiled-project") == 0;
}

struct element open_tiled_project(struct level_files *files, struct element from) {
    const char *path = NULL;
    for (struct members all = members_of(&files->given); !path && next_member(&all);)
        path = is_tiled_project(all.value.key) ? all.value.key : NULL;
    if (!path && files->source && files->source->find_project)
        path = files->source->find_project(files->source->context);
    from.json = NULL;
    return path ? open_file_if_any(files, from, path) : from;
}
