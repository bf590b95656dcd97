// Fills in the lamps' tables of sight lines.

import package::light2d::field::{snapped, solver};
import package::light2d::lamps::lamp::{is_sun, lamp_at, lane_offset, LOST_BITS, within_turn};
import package::light2d::lamps::shine::is_fitted;
import package::light2d::layout::{BIND_BUNDLES, BIND_LINES, BUNDLE, FADE_START, Lamp};
import package::light2d::rays::outline::{kind_of, Ray};
import package::light2d::rays::pieces::last_exit;
import package::light2d::rays::shadow::{either_side_of, shape_index, surface_of_disc, trace_shadow};
import package::light2d::rays::spans::{finish_spans, start_spans};
import package::light2d::rays::texels::texel_at;
import package::light2d::rays::walk::{aim_at_shape, piece};
import package::raster2d::layout::SHAPE_SPRITE;
import package::raster2d::sprite::sample_texel;
import package::shaders::distance2d::out_of_frame;

@group(0) @binding(BIND_LINES) var<storage, read_write> lines: array<f32>;
// For each bundle, how far all of its lines run undimmed, and how far any runs.
@group(0) @binding(BIND_BUNDLES) var<storage, read_write> bundles: array<vec2f>;

fn owner_of(line: u32) -> u32 {
    var low = 0u;
    for (var count = solver.lamp_count; count > 1u; count -= count / 2u) {
        low += select(0u, count / 2u, lamp_at(low + count / 2u).first_line <= line);
    }
    return low;
}

fn ray_of(lamp: Lamp, lane: f32, bin: f32) -> Ray {
    let aside = lane_offset(lamp, vec4f(lane)).x;
    let axis = lamp.source.direction;
    if is_sun(lamp) {
        let across = (lamp.first_bin + bin + lane * lamp.lane_stagger) / lamp.bin_density;
        let start = vec2f(0.0, across) - lamp.source.range * vec2f(1.0, aside);
        return Ray(lamp.source.center + out_of_frame(start, axis), out_of_frame(normalize(vec2f(1.0, aside)), axis));
    }
    let angle = (within_turn(lamp, lamp.first_bin + bin) + lane * lamp.lane_stagger) / lamp.bin_density;
    let direction = vec2f(cos(angle), sin(angle));
    return Ray(lamp.source.center + snapped(vec2f(-direction.y, direction.x) * aside), direction);
}

// The distances at which a slab's table may be asked about, its neighbours' samples included.
fn stretch_of(lamp: Lamp, slab: u32) -> vec2f {
    let start = lamp.slab_start + f32(slab) * lamp.slab_length;
    let overlap = 2.0 * solver.spacing;
    return vec2f(start - overlap - select(lamp.source.radius, 0.0, is_sun(lamp)),
                 select(start + lamp.slab_length + overlap, lamp.length, slab + 1u == lamp.slabs));
}

// It is 0 if the ray misses the shape that the lamp stands for.
fn surface_of_shape(lamp: Lamp, ray: Ray) -> vec2f {
    aim_at_shape(ray, shape_index(lamp.source));
    let exit = last_exit(0.0);
    return select(vec2f(0.0), either_side_of(exit), exit > 0.0);
}

// Whether a ray leaves the lamp's shape, which is still the walk's piece, by a texel that does not glow.
fn leaves_in_the_dark(ray: Ray, surface: vec2f) -> bool {
    if surface.y == 0.0 || kind_of(piece) != SHAPE_SPRITE {
        return false;
    }
    return all(sample_texel(piece, texel_at(piece, ray.origin + surface.x * ray.direction)).glow == vec3f(0.0));
}

struct Traced {
    length: f32,
    lost: f32,
}

// Some lines have another leg first. A sun's looks back, through what is fading out. One that misses
// its lamp's shape might start beyond a wall, so it goes from the middle to its start. As a loop, the
// kernel holds only one copy of the tracing.
fn trace_line(lamp: Lamp, ray: Ray, lane: f32, stretch: vec2f, index: u32, ray_length: f32) -> Traced {
    let aside = lane_offset(lamp, vec4f(lane)).x;
    let fade_length = (1.0 - FADE_START) * solver.horizon;
    var lead = Ray(ray.origin, -ray.direction);
    if is_fitted(lamp) {
        lead = Ray(lamp.source.center, vec2f(-ray.direction.y, ray.direction.x) * sign(aside));
    }

    var traced = Traced();
    var is_cut_off = false;
    for (var leg = select(1, 0, is_sun(lamp) || (is_fitted(lamp) && aside != 0.0)); leg <= 1; leg++) {
        start_spans(index, ray_length);
        let path = Ray(select(lead.origin, ray.origin, leg == 1), select(lead.direction, ray.direction, leg == 1));
        var surface = surface_of_disc(lamp.source, aside);
        if is_fitted(lamp) {
            surface = surface_of_shape(lamp, path);
            if leg == 1 && leaves_in_the_dark(path, surface) {
                return Traced();
            }
        }
        let lead_length = select(fade_length, abs(aside), is_fitted(lamp));
        traced.length = trace_shadow(lamp.source, path, surface, select(vec2f(lead_length), stretch, leg == 1));
        if leg == 0 {
            is_cut_off = is_fitted(lamp) && traced.length < lead_length;
            traced.lost = select(0.0, 1.0 - smoothstep(0.0, fade_length, traced.length), is_sun(lamp));
        } else if is_cut_off && surface.y == 0.0 {
            traced.length = 0.0;
        }
    }
    return traced;
}

// Lengths are never negative, so their bits sort as they do.
var<workgroup> shortest: atomic<u32>;
var<workgroup> longest: atomic<u32>;

// A workgroup for each bundle, whose lines meet the same solids at about the same time.
@compute @workgroup_size(BUNDLE)
fn trace_lines(@builtin(workgroup_id) bundle: vec3u, @builtin(global_invocation_id) id: vec3u,
               @builtin(local_invocation_index) thread: u32) {
    if thread == 0u {
        atomicStore(&shortest, 0xFFFFFFFFu);
        atomicStore(&longest, 0u);
    }
    workgroupBarrier();

    let lamp = lamp_at(owner_of(bundle.x * BUNDLE));
    let slab = (id.x - lamp.first_line) / (lamp.lanes * lamp.bins);
    let slab_line = lamp.first_line + slab * lamp.lanes * lamp.bins;
    let line = id.x - slab_line;
    let lane = line / 4u / lamp.bins * 4u + line % 4u;
    let bin = line / 4u % lamp.bins;
    let ray = ray_of(lamp, f32(lane), f32(bin));
    // A sun's distances are measured along its axis.
    let scale = select(1.0, dot(ray.direction, lamp.source.direction), is_sun(lamp));
    let index = slab_line + lane * lamp.bins + bin;
    let traced = trace_line(lamp, ray, f32(lane), stretch_of(lamp, slab) / scale, index, lamp.length / scale);

    let reached = max(traced.length * scale, 1e-3);
    let first_span = finish_spans() * scale;
    let word = (bitcast<u32>(reached) & ~LOST_BITS) | u32(round(traced.lost * f32(LOST_BITS)));
    lines[index] = bitcast<f32>(word) * select(1.0, -1.0, first_span < reached && first_span < 1e20);

    atomicMin(&shortest, bitcast<u32>(select(min(reached, first_span), 0.0, traced.lost > 0.0)));
    atomicMax(&longest, bitcast<u32>(reached));
    workgroupBarrier();
    if thread == 0u {
        bundles[bundle.x] = bitcast<vec2f>(vec2u(atomicLoad(&shortest), atomicLoad(&longest)));
    }
}
