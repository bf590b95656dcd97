#include "export/page.h"

#include <SDL3/SDL_stdinc.h>
#include <string.h>

#define MARK "<meta name=\"generator\" content=\"Wick\">"

enum {
    HEAD_BYTES = 4096 /* Within which the mark lies. */
};

/* Safe between tags and between quotes. What is not printable UTF-8 becomes U+FFFD. */
static void write_text(FILE *file, const char *text) {
    for (Uint32 code = SDL_StepUTF8(&text, NULL); code != 0; code = SDL_StepUTF8(&text, NULL)) {
        if (code < ' ' || (code >= 0x7F && code < 0xA0) || code > 0x10FFFF)
            code = SDL_INVALID_UNICODE_CODEPOINT;
        char bytes[5] = "";
        SDL_UCS4ToUTF8(code, bytes);
        if (strpbrk(bytes, "&<>\"'"))
            fprintf(file, "&#%u;", (unsigned)code);
        else
            fputs(bytes, file);
    }
}

void page_write(FILE *file, const app_options *options) {
    const char *slash = strrchr(options->input, '/');
    const char *name = slash ? slash + 1 : options->input;
    fputs("<!doctype html>\n"
          "<html lang=\"en\">\n"
          "<head>\n"
          "<meta charset=\"utf-8\">\n" MARK "\n"
          "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
          "<title>",
          file);
    write_text(file, name);
    fputs("</title>\n"
          "<link rel=\"icon\" href=\"data:,\">\n"
          "<style>\n"
          "html, body { margin: 0; height: 100%; }\n"
          "wick-view { display: block; width: 100%; height: 100%; }\n"
          "</style>\n"
          "<script type=\"module\" src=\"" RUNTIME_FOLDER "/" RUNTIME_ENTRY "\"></script>\n"
          "</head>\n"
          "<body>\n"
          "<wick-view src=\"" PACK_NAME "\" controls",
          file);
    if (options->quality != WICK_QUALITY_DEFAULT)
        fprintf(file, " quality=\"%s\"", QUALITY_NAMES[options->quality]);
    fputs(" aria-label=\"", file);
    write_text(file, name);
    fputs(
        "\">\n"
        "This page needs JavaScript. It has to be served over HTTPS or from localhost, rather than "
        "opened as a file.\n"
        "</wick-view>\n"
        "</body>\n"
        "</html>\n",
        file);
}

bool page_is_ours(const char *path) {
    FILE *file = fopen(path, "rb");
    if (!file)
        return false;
    char head[HEAD_BYTES];
    head[fread(head, 1, sizeof head - 1, file)] = '\0';
    fclose(file);
    return strstr(head, MARK) != NULL;
}
