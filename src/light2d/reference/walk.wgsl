// Walks the tree of solids, nearer branches first, and yields each body that could matter.

import package::light2d::layout::SLACK;
import package::light2d::reference::layout::{LEAF, TRACE_SOLID_TREE, TREE_DEPTH, TreeNode};
import package::light2d::rays::outline::{FAR, Ray, reciprocal};
import package::light2d::reference::tracer::tracer;

@group(0) @binding(TRACE_SOLID_TREE) var<storage, read> solid_tree: array<TreeNode>;

const NO_BODY = 0xFFFFFFFFu;
const OUT_OF_REACH = 2.0 * FAR;

// Distances are measured along a ray, or else straight from a point.
struct Search {
    origin: vec2f,
    pace: vec2f,
    is_ray: bool,
}

struct Branch {
    link: u32,
    distance: f32,
}

// One walk at a time. As locals, these would be zeroed for every ray.
var<private> branch: Branch;
var<private> postponed: array<Branch, TREE_DEPTH>;
var<private> postponed_count: u32;

fn start_walk() {
    branch = Branch(solid_tree[0].link, select(0.0, OUT_OF_REACH, tracer.has_solids == 0u));
    postponed_count = 0u;
}

fn walk_along(ray: Ray) -> Search {
    start_walk();
    return Search(ray.origin, reciprocal(ray.direction), true);
}

fn walk_around(point: vec2f) -> Search {
    start_walk();
    return Search(point, vec2f(0.0), false);
}

fn branch_at(index: u32, search: Search) -> Branch {
    let node = solid_tree[index];
    let sides = node.bounds - search.origin.xyxy;
    if !search.is_ray {
        return Branch(node.link, length(max(max(sides.xy, -sides.zw), vec2f(0.0))));
    }
    let crossings = sides * search.pace.xyxy;
    let entries = min(crossings.xy, crossings.zw);
    let exits = max(crossings.xy, crossings.zw);
    let entry = max(max(entries.x, entries.y), 0.0) * (1.0 - SLACK);
    return Branch(node.link, select(OUT_OF_REACH, entry, entry <= min(exits.x, exits.y)));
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
