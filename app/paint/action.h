/* What a button or a key can ask for. */
#ifndef APP_PAINT_ACTION_H
#define APP_PAINT_ACTION_H

typedef enum action_kind {
    ACTION_NONE,
    ACTION_TOOL,  /* Its value is a wick_tool, */
    ACTION_EDIT,  /* a wick_edit, */
    ACTION_COLOR, /* or an index. */
    ACTION_WIDTH,
    ACTION_NEXT_COLOR, /* Its value is 1 or -1, as is that of the next four. */
    ACTION_NEXT_WIDTH,
    ACTION_ZOOM,
    ACTION_PAN_ACROSS,
    ACTION_PAN_DOWN,
    ACTION_ESCAPE,
    ACTION_HELP,
    ACTION_NEW,
    ACTION_SAVE,
    ACTION_EXPORT_PNG,
    ACTION_EXPORT_SVG,
    ACTION_CLOSE
} action_kind;

typedef struct paint_action {
    action_kind kind;
    int value;
} paint_action;

#endif
