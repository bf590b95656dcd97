#include "io/shader/uniforms.h"

#include "io/text.h"

#include <float.h>
#include <stdlib.h>
#include <string.h>

#define MOST_NUMBERS (WICK_MAX_UNIFORM_BYTES / sizeof(float)) /* And so the most uniforms. */

typedef WK_ARRAY(double) number_list;

/* Lists within lists, as of a matrix's columns, are read one after another. */
static void read_numbers(wk_node node, number_list *numbers) {
    if (json_is_array(node.value)) {
        for (size_t i = 0; i < wk_length(node) && wk_reading(node); i++)
            read_numbers(wk_item(node, i), numbers);
        return;
    }
    double number = json_is_boolean(node.value) ? json_is_true(node.value)
                                                : wk_number(node, (wk_range){-FLT_MAX, FLT_MAX}, 0);
    wk_check_memory(node.document->loader, WK_PUSH(NULL, numbers, number));
}

/* Copies it, in place of any of the same name. The pass has room. */
static void set_uniform(wk_shader_reader *reader, wick_scene_pass *pass, wick_uniform uniform,
                        const char *place) {
    const char *name = wk_own(reader, wk_format("%s", uniform.name));
    double *values = wk_own(reader, calloc(uniform.count + 1, sizeof *values));
    if (!name || !values)
        return;
    for (size_t i = 0; i < uniform.count; i++)
        values[i] = uniform.values[i];
    size_t index = 0;
    while (index < pass->uniform_count && strcmp(pass->uniforms[index].name, name) != 0)
        index++;
    pass->uniforms[index] = (wick_uniform){name, values, uniform.count};
    pass->uniform_count = WK_MAX(pass->uniform_count, index + 1);
    wk_check_memory(reader->loader,
                    WK_PUSH(NULL, &reader->code->origins, (wk_uniform_origin){name, place}));
}

static void read_uniform(wk_shader_reader *reader, wick_scene_pass *pass, wk_node node) {
    number_list numbers = {0};
    read_numbers(node, &numbers);
    const char *place = wk_own(reader, wk_format("%s: passes[%zu].uniforms.%s", node.document->path,
                                                 reader->loader->passes.count - 1, node.key));
    set_uniform(reader, pass, (wick_uniform){node.key, numbers.items, numbers.count}, place);
    free(numbers.items);
}

void wk_read_uniforms(wk_shader_reader *reader, wk_node object, wick_scene_pass *pass) {
    const wick_scene_options *options = &reader->loader->options;
    size_t count = json_object_size(object.value);
    if (object.value && !json_is_object(object.value))
        wk_reject_type(object, "an object");
    else if (count > MOST_NUMBERS)
        wk_reject(object, "there are %zu; the limit is %zu", count, MOST_NUMBERS);
    if (!wk_ok(reader->loader) || count + options->uniform_count == 0)
        return;
    pass->uniforms = wk_own(reader, calloc(count + options->uniform_count, sizeof *pass->uniforms));
    if (!pass->uniforms)
        return;
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach(object.value, name, value)
        read_uniform(reader, pass, wk_member(object, name));
    for (size_t i = 0; i < options->uniform_count; i++)
        set_uniform(reader, pass, options->uniforms[i], NULL);
}
