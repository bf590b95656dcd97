/* Finds modules: the embedded ones, and a user's, which are copied as imports reach them. */
#include "wgsl/guest.h"

#include <stdio.h>
#include <string.h>

#include "base/numbers.h"
#include "base/path.h"
#include "wgsl/program.h"

enum {
    MAX_FILE_PATH = 4096,
    MAX_IMPORTED = 1024 /* Each path is looked for among them all. */
};

/* The room is zeroed. */
static const char *put(char **room, const char *text, size_t length) {
    const char *copy = memcpy(*room, text, length);
    *room += length + 1;
    return copy;
}

static const wk_guest_module *adopt(const wick_allocator *allocator, wk_code *code,
                                    wk_guest_module guest) {
    /* One byte too many is enough to have it refused. */
    size_t text_length = WK_MIN(strlen(guest.module.text), WK_WGSL_MAX_BYTES + 1);
    size_t strings = strlen(guest.module.path) + text_length + strlen(guest.name) + 3;
    if (!WK_RESERVE(allocator, &code->modules, 1))
        return NULL;
    wk_guest_module *copy = wk_allocate(allocator, sizeof *copy + strings);
    if (!copy)
        return NULL;
    char *room = (char *)(copy + 1);
    *copy = guest;
    copy->module.path = put(&room, guest.module.path, strlen(guest.module.path));
    copy->module.text = put(&room, guest.module.text, text_length);
    copy->name = put(&room, guest.name, strlen(guest.name));
    return code->modules.items[code->modules.count++] = copy;
}

/* Whether a module's path is `path` followed by `rest` and, for a folder, by anything. */
static bool matches(const wk_wgsl_module *module, const wk_wgsl_path *path, const char *rest) {
    return strncmp(module->path, path->text, path->length) == 0 &&
           strncmp(module->path + path->length, rest, strlen(rest) + (*rest != '/')) == 0;
}

static bool is_in_package(const wk_guest_module *guest, const wk_wgsl_path *path) {
    return guest->package_length > 0 && path->length >= guest->package_length &&
           strncmp(guest->module.path, path->text, guest->package_length) == 0 &&
           (path->length == guest->package_length || path->text[guest->package_length] == '/');
}

void wk_wgsl_file_name(const wk_guest_module *importer, const wk_wgsl_path *path, const char *rest,
                       char *out, size_t size) {
    bool is_users = importer && is_in_package(importer, path);
    uint32_t own = sizeof WK_PUBLIC_FOLDER;
    if (importer && !is_users && path->length > own) {
        snprintf(out, size, "wick::%.*s", (int)(path->length - own), path->text + own);
        return;
    }
    uint32_t skipped = is_users ? importer->package_length + 1 : 0;
    snprintf(out, size, "%.*s%.*s%s", is_users ? (int)importer->folder_length : 0,
             is_users ? importer->name : "",
             path->length > skipped ? (int)(path->length - skipped) : 0, path->text + skipped,
             rest);
}

static wick_status read_module(wk_wgsl_program *program, const wk_wgsl_path *path, const char *rest,
                               const wk_wgsl_module **out) {
    const wk_guest_module *root = program->gathered->modules.items[0];
    if (!is_in_package(root, path))
        return WICK_OK;
    char name[MAX_FILE_PATH];
    wk_wgsl_file_name(root, path, rest, name, sizeof name);
    char key[sizeof path->text + sizeof ".wgsl"];
    snprintf(key, sizeof key, "%.*s%s", WK_WGSL_SPELLING(*path), rest);

    wk_guest_module found = *root;
    found.name = name;
    found.module = (wk_wgsl_module){key, program->reader->read(program->reader->user, name)};
    if (!found.module.text)
        return WICK_OK;
    if (program->gathered->modules.count > MAX_IMPORTED)
        return wk_break_rule(program->err, WICK_RULE_SHADER,
                             "%s:1: a shader may import %d files at most", root->name,
                             MAX_IMPORTED);
    const wk_guest_module *copy = adopt(program->allocator, program->gathered, found);
    if (!copy)
        return wk_out_of_memory(program->err);
    *out = &copy->module;
    return WICK_OK;
}

wick_status wk_wgsl_find_module(wk_wgsl_program *program, const wk_wgsl_path *path,
                                const char *rest, const wk_wgsl_module **out) {
    for (size_t i = 0; program->code && i < program->code->modules.count; i++) {
        *out = &program->code->modules.items[i]->module;
        if (matches(*out, path, rest))
            return WICK_OK;
    }
    for (*out = program->modules; (*out)->path; ++*out)
        if (matches(*out, path, rest))
            return WICK_OK;
    *out = NULL;
    return program->gathered ? read_module(program, path, rest, out) : WICK_OK;
}

const wk_guest_module *wk_wgsl_guest_of(const wk_wgsl_program *program,
                                        const wk_wgsl_module *module) {
    for (size_t i = 0; program->code && i < program->code->modules.count; i++)
        if (&program->code->modules.items[i]->module == module)
            return program->code->modules.items[i];
    return NULL;
}

wick_status wk_guest_gather(const wick_allocator *allocator, const wk_guest_request *request,
                            wk_code *code, wk_interface *interface, wick_error *err) {
    char key[48];
    snprintf(key, sizeof key, "guest_%llu.wgsl", (unsigned long long)request->serial);
    wk_guest_module root = {.module = {key, request->root.text},
                            .name = request->root.path,
                            .package_length = (uint32_t)strcspn(key, "."),
                            .folder_length = (uint32_t)wk_folder_length(request->root.path)};
    if (!adopt(allocator, code, root))
        return wk_out_of_memory(err);

    wk_wgsl_program program = {
        .allocator = allocator, .err = err, .reader = request, .gathered = code};
    wk_wgsl_request link = {.modules = wk_wgsl_builtin_modules, .root = key, .code = code};
    wick_status status = wk_wgsl_select(&program, &link);
    if (status == WICK_OK)
        status = wk_wgsl_describe(&program, interface);
    wk_wgsl_program_release(&program);
    return status;
}

void wk_guest_release(const wick_allocator *allocator, wk_code *code, wk_interface *interface) {
    for (size_t i = 0; i < code->modules.count; i++)
        wk_free(allocator, (void *)code->modules.items[i]);
    wk_free(allocator, (void *)code->modules.items);
    wk_free(allocator, interface->entries.items);
    wk_uniform_block_release(allocator, &interface->uniforms);
}
