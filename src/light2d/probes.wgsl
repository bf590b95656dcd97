// The probes, for the kernels that write them.

import package::light2d::layout::{BIND_IRRADIANCE, BIND_MOMENTS, BIND_PROBES, Probe};
import package::light2d::moments::{Moment, pack_moment, unpack_moment};

@group(0) @binding(BIND_PROBES) var<storage, read_write> probes: array<Probe>;
// The light on the surface beside each probe, and how open the probe is, as halves.
@group(0) @binding(BIND_IRRADIANCE) var<storage, read_write> irradiance: array<vec2u>;
@group(0) @binding(BIND_MOMENTS) var<storage, read_write> moments: array<vec4u>;

@if(normals)
fn set_moment(index: u32, moment: Moment) {
    moments[index] = pack_moment(moment);
}

@if(normals)
fn add_moment(index: u32, moment: Moment) {
    set_moment(index, unpack_moment(moments[index]) + moment);
}

@if(!normals) fn set_moment(index: u32, moment: Moment) {}
@if(!normals) fn add_moment(index: u32, moment: Moment) {}
