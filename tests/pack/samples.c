#include "samples.h"

#include <wick/board_file.h>

wick_scene *load_level(void) {
    put("level.tmx", XML_GRID
        "><tileset firstgid='1' " XML_SHEET "<tile id='0'><animation>"
        "<frame tileid='0' duration='500'/><frame tileid='5' duration='500'/></animation></tile>"
        "</tileset><layer width='2' height='1' parallaxx='0.5'><data encoding='csv'>1,2</data>"
        "</layer></map>");
    put("half.wgsl", "const HALF = 0.5;");
    put("pulse.wgsl",
        "import wick::material::{Paint, ShapePoint};\n"
        "fn paint_shape(at: ShapePoint) -> Paint {\n"
        "    return Paint(at.paint.albedo, at.paint.emission * at.params[1], 1.0);\n}");
    put("tint.wgsl",
        "import wick::frame::color;\nimport package::half::HALF;\n"
        "var<uniform> tint: vec2f;\nvar art: texture_2d<f32>;\n"
        "@fragment fn main(@builtin(position) at: vec4f) -> @location(0) vec4f {\n"
        "    let texel = textureLoad(art, vec2u(at.xy) %% 8u, 0);\n"
        "    return textureLoad(color, vec2u(at.xy), 0) * tint.xyxy + texel * HALF;\n}");
    return load(put("level.json",
                    "{'wick':1,'size':[16,12],'exposure':1.5,'map':{'path':'level.tmx'},'shapes':["
                    "{'type':'circle','center':[3,4],'radius':2,'emission':[4,3,2],'shader':'pulse."
                    "wgsl','params':[7,'time']},"
                    "{'type':'box','center':[9,9],'size':[4,2],'angle':30,'layer':'glass'},"
                    "{'type':'segment','from':[1,9],'to':[5,11],'width':1},"
                    "{'type':'sprite','image':'sheet.png','center':[12,4]},"
                    "{'type':'polygon','points':[[6,0],[8,0],[7,3]],'albedo':[0,1,0]}],"
                    "'lights':[{'type':'spot','center':[8,6],'intensity':9}],"
                    "'passes':[{'shader':'tint.wgsl','uniforms':{'tint':[1,0.25]},'inputs':{'art':'"
                    "sheet.png'}}]}"));
}

wick_scene *load_drawing(void) {
    wick_board *board = NULL;
    assert_int_equal(wick_board_create(NULL, &board, NULL), WICK_OK);
    const wick_point points[] = {{0, 0, 1}, {40, 10, 0.5f}, {10, 30, 1}};
    for (uint8_t i = 0; i < 4; i++) {
        wick_stroke stroke = {points, 3, 3, {i, 0xAB, 0xCD, 0}, (wick_brush)i};
        assert_int_equal(wick_board_add(board, &stroke, 1, NULL), WICK_OK);
    }
    assert_int_equal(wick_board_move(board, &(uint32_t){2}, 1, (wick_place){5.3, 7.1}, NULL),
                     WICK_OK);
    assert_int_equal(wick_board_remove(board, &(uint32_t){1}, 1, NULL), WICK_OK);
    assert_int_equal(wick_board_save("drawing.wickboard", board, NULL), WICK_OK);
    wick_board_destroy(board);
    return load("drawing.wickboard");
}

wick_scene *load_rigged_model(void) {
    return load(
        put("model.json",
            "{'wick':1,'model':'%s','size':[16,12],'sky':'sheet.png','camera':'auto','gi':'off',"
            "'shadows':'hard','sun':{'toward':[1,2,3],'irradiance':[2,2,2]}}",
            save_sample()));
}
