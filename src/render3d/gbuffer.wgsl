// The G-buffer. Besides depth, every frame has `basics`:
//   x  the square root of the colour, 10 bits a channel, then a bit for being unlit
//   y  the normal in 24 bits, and roughness in 8
//   z  the facet's normal in 18 bits, then metalness and occlusion in 7 each
//   w  emission, 8 bits a channel below an exponent
// If a surface in it has a coat or a specular of its own, it has `layers` too:
//   x  the square root of f0, 8 bits a channel, then the specular factor
//   y  the coat's normal in 20 bits, then its strength and its roughness in 6 each

import package::render3d::brdf::Material;
import package::render3d::surface::Finish;
import package::shaders::color::max_channel;
import package::shaders::direction::{pack_direction, unpack_direction};
import package::shaders::numbers::nearest_word;

const UNLIT_BIT = 0x40000000u;
const USUAL_F0 = 0.04;

// `value` is from 0 to 1.
fn to_field(value: f32, first: u32, bits: u32) -> u32 {
    return nearest_word(value * f32((1u << bits) - 1u)) << first;
}

fn from_field(word: u32, first: u32, bits: u32) -> f32 {
    let most = (1u << bits) - 1u;
    return f32(i32((word >> first) & most)) * (1.0 / f32(most));
}

fn to_fields(value: vec3f, bits: u32) -> u32 {
    return to_field(value.r, 0u, bits) | to_field(value.g, bits, bits) | to_field(value.b, 2u * bits, bits);
}

fn from_fields(word: u32, bits: u32) -> vec3f {
    return vec3f(from_field(word, 0u, bits), from_field(word, bits, bits), from_field(word, 2u * bits, bits));
}

// It is not yet exposed, so it needs a float's whole range.
fn pack_emission(emission: vec3f) -> u32 {
    let exponent = (bitcast<u32>(max_channel(emission)) >> 23u) + 1u;
    return to_fields(emission * bitcast<f32>((254u - exponent) << 23u), 8u) | (exponent << 24u);
}

fn unpack_emission(word: u32) -> vec3f {
    return from_fields(word, 8u) * bitcast<f32>((word >> 24u) << 23u);
}

// These two leave out the colour and the normals, which the next two add.
fn pack_basics(finish: Finish) -> vec4u {
    return vec4u(
        select(0u, UNLIT_BIT, finish.is_unlit),
        to_field(finish.material.roughness, 24u, 8u),
        to_field(finish.material.metallic, 18u, 7u) | to_field(finish.occlusion, 25u, 7u),
        pack_emission(finish.emission),
    );
}

fn pack_layers(material: Material) -> vec2u {
    return vec2u(to_fields(sqrt(material.f0), 8u) | to_field(material.specular, 24u, 8u),
                 to_field(material.coat, 20u, 6u) | to_field(material.coat_roughness, 26u, 6u));
}

fn complete_basics(basics: vec4u, color: vec3f, normal: vec3f, facet: vec3f) -> vec4u {
    return basics | vec4u(to_fields(sqrt(color), 10u), pack_direction(normal, 12u), pack_direction(facet, 9u), 0u);
}

fn complete_layers(layers: vec2u, coat_normal: vec3f) -> vec2u {
    return layers | vec2u(0u, pack_direction(coat_normal, 10u));
}

fn unpack_facet(basics: vec4u) -> vec3f {
    return unpack_direction(basics.z, 9u);
}

fn unpack_basics(basics: vec4u) -> Finish {
    let root = from_fields(basics.x, 10u);
    let normal = unpack_direction(basics.y, 12u);
    let material = Material(root * root, from_field(basics.z, 18u, 7u), from_field(basics.y, 24u, 8u),
                            vec3f(USUAL_F0), 1.0, 0.0, 0.0, normal, normal);
    return Finish(material, unpack_emission(basics.w), from_field(basics.z, 25u, 7u),
                  (basics.x & UNLIT_BIT) != 0u);
}

fn with_layers(plain: Finish, layers: vec2u) -> Finish {
    var finish = plain;
    let root = from_fields(layers.x, 8u);
    finish.material.f0 = root * root;
    finish.material.specular = from_field(layers.x, 24u, 8u);
    finish.material.coat_normal = unpack_direction(layers.y, 10u);
    finish.material.coat = from_field(layers.y, 20u, 6u);
    finish.material.coat_roughness = from_field(layers.y, 26u, 6u);
    return finish;
}
