// From the rim's lines to its cones.

import package::light2d::beyond::rim::{
    line_at, Lines, lines_of, places_per_side, position_of, rim_index, Side, side_of, start_of
};
import package::light2d::field::{coverage_at, coverage_between, solver};
import package::light2d::layout::{BIND_INPUT, BIND_OUTPUT, BLOCK, RIM_DIRECTIONS, RIM_LINE_ROWS};
import package::shaders::bits::highest_bit;
import package::shaders::color::{pack_radiance, ROUND_TO_NEAREST, unpack_radiance};

@group(0) @binding(BIND_INPUT) var sightings: texture_2d<u32>;
@group(0) @binding(BIND_OUTPUT) var<storage, read_write> rim: array<u32>;

// In lines.
const WIDEST_BLUR = 12.0;
// A workgroup looks for walls over as many places as it has threads.
const THREADS = BLOCK * RIM_DIRECTIONS;
const NOTHING = vec3f(1e30);

// For each of the workgroup's places, the first and last that no wall parts from it.
var<workgroup> firsts: array<atomic<i32>, BLOCK>;
var<workgroup> lasts: array<atomic<i32>, BLOCK>;
var<workgroup> leaves: array<array<vec4f, BLOCK>, RIM_DIRECTIONS>;

// What a line sees. The distance is negative if it starts in a solid.
struct Sighting {
    radiance: vec3f,
    distance: f32,
}

fn sighting_of(lines: Lines, line: f32) -> Sighting {
    let words = textureLoad(sightings, vec2u(u32(line), lines.row), 0);
    return Sighting(unpack_radiance(words.x), bitcast<f32>(words.y));
}

fn is_parted_from_next(side: Side, place: i32) -> bool {
    let start = position_of(side, f32(place));
    let end = position_of(side, f32(place + 1));
    let is_on_rim = place >= 0 && place + 1 < i32(places_per_side());
    return is_on_rim && max(max(coverage_at(start), coverage_at(end)), coverage_between(start, end)) >= 0.5;
}

// A line stands for all the directions halfway to the next, and those fan out with distance.
fn blur_radius(lines: Lines, distance: f32) -> f32 {
    let ahead = distance * inverseSqrt(1.0 + lines.slope * lines.slope);
    return clamp(ahead / (solver.spacing * f32(RIM_DIRECTIONS * RIM_LINE_ROWS)), 1.0, WIDEST_BLUR);
}

// Of the lines from range.x to range.y, about the one nearest to `middle`. Two lines mix only as far
// as the nearer hit allows, which conserves light.
fn blurred(lines: Lines, middle: f32, range: vec2f) -> vec3f {
    let own = sighting_of(lines, clamp(round(middle), range.x, range.y));
    let radius = blur_radius(lines, own.distance);
    var sum = vec4f(0.0);
    let last = min(floor(middle + radius), range.y);
    for (var line = max(ceil(middle - radius), range.x); line <= last; line += 1.0) {
        let other = sighting_of(lines, line);
        let shared_radius = min(radius, blur_radius(lines, other.distance));
        let weight = saturate(1.0 - abs(line - middle) / shared_radius) / shared_radius;
        sum += vec4f(other.radiance, 1.0) * weight;
    }
    return sum.rgb / max(sum.w, 1.0) + own.radiance * saturate(1.0 - sum.w);
}

// A chain of links may leave a probe or so from where its straight line does, and so on the other
// side of a thin wall. Taking the darker side there keeps sealed rooms dark.
fn darkest_across_walls(side: Side, lines: Lines, middle: f32, range: vec2f) -> vec3f {
    var darkest = NOTHING;
    for (var line = max(floor(middle), 0.0); line <= floor(middle) + 1.0; line += 1.0) {
        let exists = start_of(side, lines, line) <= side.last.x + side.last.y;
        if exists && (line < range.x || line > range.y) && sighting_of(lines, line).distance >= 0.0 {
            darkest = min(darkest, sighting_of(lines, line).radiance);
        }
    }
    return darkest;
}

fn radiance_at(side: Side, direction: u32, place: f32, open_places: vec2f) -> vec3f {
    let lines = lines_of(side, direction);
    let middle = line_at(side, lines, place);
    let range = vec2f(ceil(line_at(side, lines, open_places.x)), floor(line_at(side, lines, open_places.y)));
    let darkest = darkest_across_walls(side, lines, middle, range);
    if coverage_at(position_of(side, place)) >= 0.5 {
        return select(darkest, vec3f(0.0), darkest == NOTHING);
    }
    if range.x > range.y {
        return vec3f(0.0);
    }
    return min(blurred(lines, middle, range), darkest);
}

// A workgroup for each side and each few places, and a thread for each place and direction.
@compute @workgroup_size(BLOCK, RIM_DIRECTIONS)
fn make_cones(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_id) thread: vec3u,
              @builtin(local_invocation_index) index: u32) {
    let side = side_of(group.y);
    let first_place = i32(group.x * BLOCK);
    let first_searched = first_place - i32(THREADS - BLOCK) / 2;
    if thread.y == 0u {
        atomicStore(&firsts[thread.x], max(first_searched, 0));
        atomicStore(&lasts[thread.x], min(first_searched + i32(THREADS), i32(places_per_side()) - 1));
    }
    workgroupBarrier();
    let searched = first_searched + i32(index);
    if is_parted_from_next(side, searched) {
        for (var i = 0; i < i32(BLOCK); i++) {
            if searched < first_place + i {
                atomicMax(&firsts[i], searched + 1);
            } else {
                atomicMin(&lasts[i], searched);
            }
        }
    }
    workgroupBarrier();

    let place = group.x * BLOCK + thread.x;
    let open_places = vec2f(vec2i(atomicLoad(&firsts[thread.x]), atomicLoad(&lasts[thread.x])));
    let radiance = radiance_at(side, thread.y, f32(min(place, places_per_side() - 1u)), open_places);
    // Equal steps of slope cover less angle the steeper they are.
    let slope = lines_of(side, thread.y).slope;
    leaves[thread.y][thread.x] = vec4f(radiance, 1.0) / (1.0 + slope * slope);
    workgroupBarrier();
    if place >= places_per_side() {
        return;
    }

    rim[rim_index(side, RIM_DIRECTIONS + thread.y, place)] = pack_radiance(radiance, ROUND_TO_NEAREST);
    let node = max(thread.y, 1u);
    let count = RIM_DIRECTIONS >> highest_bit(node);
    var sum = vec4f(0.0);
    for (var leaf = node * count; leaf < (node + 1u) * count; leaf++) {
        sum += leaves[leaf - RIM_DIRECTIONS][thread.x];
    }
    rim[rim_index(side, thread.y, place)] = pack_radiance(sum.rgb / sum.w, ROUND_TO_NEAREST);
}
