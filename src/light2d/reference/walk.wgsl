// Walks the tree of shapes, nearer branches first, and yields each body that could matter.

import package::light2d::layout::SLACK;
import package::light2d::reference::layout::{LEAF, TRACE_SHAPE_TREE, TREE_DEPTH, TreeNode};
import package::light2d::rays::outline::{FAR, Ray, reciprocal};
import package::light2d::reference::tracer::has_any;

@group(0) @binding(TRACE_SHAPE_TREE) var<storage, read> shape_tree: array<TreeNode>;

const NO_BODY = 0xFFFFFFFFu;
const OUT_OF_REACH = 2.0 * FAR;

// Distances are measured along a ray, or else straight from a point.
struct Search {
    origin: vec2f,
    pace: vec2f,
    is_ray: bool,
    // What lies before this distance along the ray is left out.
    start: f32,
    layer: u32,
}

struct Branch {
    link: u32,
    distance: f32,
}

// One walk at a time. As locals, these would be zeroed for every ray.
var<private> branch: Branch;
var<private> postponed: array<Branch, TREE_DEPTH>;
var<private> postponed_count: u32;

fn start_walk(layer: u32) {
    branch = Branch(shape_tree[0].link, select(OUT_OF_REACH, 0.0, has_any(layer)));
    postponed_count = 0u;
}

fn walk_along(ray: Ray, start: f32, layer: u32) -> Search {
    start_walk(layer);
    return Search(ray.origin, reciprocal(ray.direction), true, start, layer);
}

fn walk_around(point: vec2f, layer: u32) -> Search {
    start_walk(layer);
    return Search(point, vec2f(0.0), false, 0.0, layer);
}

fn branch_at(index: u32, search: Search) -> Branch {
    let node = shape_tree[index];
    let is_in_layer = (node.flags & search.layer) != 0u;
    let sides = node.bounds - search.origin.xyxy;
    if !search.is_ray {
        let away = length(max(max(sides.xy, -sides.zw), vec2f(0.0)));
        return Branch(node.link, select(OUT_OF_REACH, away, is_in_layer));
    }
    let crossings = sides * search.pace.xyxy;
    let entries = min(crossings.xy, crossings.zw);
    let exits = max(crossings.xy, crossings.zw);
    let entry = max(max(entries.x, entries.y), search.start) * (1.0 - SLACK);
    return Branch(node.link, select(OUT_OF_REACH, entry, is_in_layer && entry <= min(exits.x, exits.y)));
}

// The next body whose bounds are within `limit`, which may shrink from call to call.
fn next_body(search: Search, limit: f32) -> u32 {
    while branch.distance > limit || branch.link < LEAF {
        if branch.distance <= limit {
            let a = branch_at(branch.link, search);
            let b = branch_at(branch.link + 1u, search);
            branch = Branch(select(b.link, a.link, a.distance <= b.distance),
                            min(a.distance, b.distance));
            let other = Branch(a.link ^ b.link ^ branch.link, max(a.distance, b.distance));
            if other.distance <= limit {
                postponed[postponed_count] = other;
                postponed_count++;
            }
        } else if postponed_count > 0u {
            postponed_count--;
            branch = postponed[postponed_count];
        } else {
            return NO_BODY;
        }
    }
    branch.distance = OUT_OF_REACH;
    return branch.link - LEAF;
}
