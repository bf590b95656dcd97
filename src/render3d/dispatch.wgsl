// In a kernel with users' functions, a generated module takes this one's place.

import package::shaders::material::{Surface, SurfacePoint};

const HAS_FUNCTIONS = false;

fn call_function(number: u32, at: SurfacePoint) -> Surface {
    return at.surface;
}
