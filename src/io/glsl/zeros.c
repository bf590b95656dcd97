/* WebGL zeroes a variable each time that its declaration runs, but WebGPU only when its function
 * starts. So each one that a loop may reach is given a twin that nothing writes, and starts as a
 * copy of it. That suits every type, and the driver folds the twin away. */
#include "io/glsl/repair.h"

#include <stdio.h>

static void write_twin(wk_glsl_writer *writer) {
    char name[32];
    snprintf(name, sizeof name, "wk_zero%u", writer->zero_count);
    wk_glsl_write(writer, name);
}

static void declare_twin(wk_glsl_writer *writer, const wk_glsl_declarator *variable) {
    writer->zero_count++;
    write_twin(writer);
    wk_glsl_copy(writer, variable->size);
}

static void assign_twin(wk_glsl_writer *writer) {
    wk_glsl_write(writer, "=");
    write_twin(writer);
}

static void zero_out_parameters(wk_glsl_writer *writer, wk_glsl_span parameters) {
    while (wk_glsl_take(&parameters, "(") || wk_glsl_take(&parameters, ",")) {
        bool is_out = wk_glsl_take_qualifiers(&parameters).is_out;
        wk_glsl_span type = wk_glsl_take_type(&parameters);
        wk_glsl_declarator parameter;
        if (is_out && wk_glsl_take_declarator(&parameters, &parameter)) {
            wk_glsl_copy(writer, type);
            declare_twin(writer, &parameter);
            wk_glsl_write(writer, ";");
            wk_glsl_push(writer->unit, writer->out, *parameter.name);
            assign_twin(writer);
            wk_glsl_write(writer, ";");
        }
        wk_glsl_take_until(&parameters, ",)");
    }
}

static void write_declarators(wk_glsl_writer *writer, wk_glsl_span *text, bool may_repeat) {
    wk_glsl_declarator variable;
    while (wk_glsl_take_declarator(text, &variable)) {
        bool is_last = !wk_glsl_starts(*text, ",");
        bool needs_zero = may_repeat && wk_glsl_is_empty(variable.value) &&
                          (!is_last || wk_glsl_starts(*text, ";"));
        if (needs_zero) {
            declare_twin(writer, &variable);
            wk_glsl_write(writer, ",");
        }
        wk_glsl_copy(writer, (wk_glsl_span){variable.name, text->at});
        if (needs_zero)
            assign_twin(writer);
        if (is_last)
            return;
        wk_glsl_push(writer->unit, writer->out, *text->at++);
    }
}

void wk_glsl_write_body(wk_glsl_writer *writer, wk_glsl_span parameters, wk_glsl_span body) {
    wk_glsl_push(writer->unit, writer->out, *body.at++);
    zero_out_parameters(writer, parameters);
    int depth = 0;
    while (body.at < body.end) {
        wk_glsl_span type = wk_glsl_take_type(&body);
        if (!wk_glsl_is_empty(type)) {
            wk_glsl_copy(writer, type);
            write_declarators(writer, &body, depth > 0);
            continue;
        }
        depth += wk_glsl_depth_change(body.at);
        wk_glsl_push(writer->unit, writer->out, *body.at++);
    }
}
