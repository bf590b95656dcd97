// Turns each image's halvings into a quadtree. A block has the index of its texel, and tells whether
// there is anything solid, and anything open, among the image's own texels under it.

import package::light2d::reference::layout::{
    BLOCK_ROW, BLOCKS_PER_WORD, TRACE_INPUT, TRACE_OUTPUT, UsedImage
};
import package::light2d::reference::outline::tracer;
import package::raster2d::sprite::{texels, unpack_pair};

// In the order of their texels.
@group(0) @binding(TRACE_INPUT) var<storage, read> images: array<UsedImage>;
@group(0) @binding(TRACE_OUTPUT) var<storage, read_write> marks: array<atomic<u32>>;

const HAS_SOLID = 1u;
const HAS_OPEN = 2u;

// An image, halved `shift` times.
struct Halving {
    image_size: vec2u,
    first_block: u32,
    shift: u32,
}

fn size_of(halving: Halving) -> vec2u {
    return ((halving.image_size - 1u) >> vec2u(halving.shift)) + 1u;
}

fn is_coarsest(halving: Halving) -> bool {
    return all(size_of(halving) == vec2u(1u));
}

fn coarser(halving: Halving) -> Halving {
    let size = size_of(halving);
    return Halving(halving.image_size, halving.first_block + size.x * size.y, halving.shift + 1u);
}

fn finer(halving: Halving) -> Halving {
    let size = size_of(Halving(halving.image_size, 0u, halving.shift - 1u));
    return Halving(halving.image_size, halving.first_block - size.x * size.y, halving.shift - 1u);
}

// The word that holds the block over a texel, and the place of its bits there.
fn block_address(halving: Halving, texel: vec2u) -> vec2u {
    let block = texel >> vec2u(halving.shift);
    let index = halving.first_block + block.y * size_of(halving).x + block.x;
    return vec2u(index / BLOCKS_PER_WORD, index % BLOCKS_PER_WORD * 2u);
}

@compute @workgroup_size(256)
fn clear(@builtin(global_invocation_id) id: vec3u) {
    let word = id.y * BLOCK_ROW + id.x;
    if word < arrayLength(&marks) {
        atomicStore(&marks[word], 0u);
    }
}

// The last image that starts no later than this texel.
fn image_around(index: u32) -> UsedImage {
    var first = 0u;
    for (var count = tracer.image_count; count > 1u; count -= count / 2u) {
        first += select(0u, count / 2u, images[first + count / 2u].first_texel <= index);
    }
    return images[first];
}

// A thread for each texel marks the blocks over it, until it finds that another has been there.
@compute @workgroup_size(256)
fn mark(@builtin(global_invocation_id) id: vec3u) {
    let index = images[0].first_texel + id.y * BLOCK_ROW + id.x;
    let image = image_around(index);
    let size = unpack_pair(image.size);
    let offset = index - image.first_texel;
    if offset >= size.x * size.y {
        return;
    }
    let content = select(HAS_OPEN, HAS_SOLID, unpack4x8unorm(texels[index]).a >= 0.5);
    for (var halving = Halving(size, image.first_texel, 0u); ; halving = coarser(halving)) {
        let address = block_address(halving, vec2u(offset % size.x, offset / size.x));
        let bit = content << address.y;
        if (atomicOr(&marks[address.x], bit) & bit) != 0u || is_coarsest(halving) {
            return;
        }
    }
}
