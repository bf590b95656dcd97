// In a kernel with users' functions, a generated module takes this one's place.

import package::shaders::material::{Paint, ShapePoint};

fn call_function(number: u32, at: ShapePoint) -> Paint {
    return at.paint;
}
