/* A damaged drawing is either refused by name, or loads. */
#include "drawings.h"

#define STYLE "'x':1,'y':2,'angle':3,'strokeWidth':2,'opacity':50,'backgroundColor':'#123'"
#define BOXES                                                                                      \
    "{'type':'rectangle','width':30,'height':20,'roundness':{'type':3,'value':4}," STYLE "},"      \
    "{'type':'diamond','width':9,'height':8,'roundness':{'type':2},'fillStyle':'zigzag'," STYLE    \
    "},{'type':'ellipse','width':9,'height':8,'strokeStyle':'dashed'," STYLE "}"
#define LINES                                                                                      \
    "{'type':'freedraw','points':[[0,0],[30,0],[0,30],[0,0]],'pressures':[0,1,0.5,1]," STYLE "},"  \
    "{'type':'freedraw','points':[[0,0],[3,0]],'strokeOptions':{'streamline':0.5}},"               \
    "{'type':'arrow','points':[[0,0],[3,0],[3,3]],'elbowed':true,'startArrowhead':'dot'},"         \
    "{'type':'arrow','points':[[0,0],[3,0],[3,3]],'roundness':{'type':2},'strokeStyle':'dotted'}"

static void survives_damaged_scenes(void **state) {
    (void)state;
    put("a.excalidraw", SCENE(BOXES "," LINES));
    damage("a.excalidraw", "a.excalidraw");
    put("s.json", "{'wick':1,'map':{'path':'a.excalidraw','position':[1,2],'scale':3,'glow':4}}");
    damage("s.json", "s.json");
}

static void survives_damaged_libraries(void **state) {
    (void)state;
    put("a.excalidrawlib", "{'type':'excalidrawlib','version':2,'libraryItems':[{'elements':[" BOXES
                           "]},[" LINES "]]}");
    damage("a.excalidrawlib", "a.excalidrawlib");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(survives_damaged_scenes),
        cmocka_unit_test(survives_damaged_libraries),
    };
    return cmocka_run_group_tests(tests, enter_scratch, leave_scratch);
}
