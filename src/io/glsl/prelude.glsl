// What comes before the user's text. translate.c defines:
//   IS_IMAGE          whether the target's rows run from the top down
//   KINDn(name)       the name, with 2D, Cube or 3D after it as channel n is
//   IFn_2D(text) ...  the text, if channel n is of that kind and may be read
//   MAY_BLEND         a bit for each channel that the device may be unable to filter
//   HAS_MIPMAPS       a bit for each of those that has them
//   USER_MEMBERS      the user's uniforms
// The user's names get the prefix wu_, and the site's wk_.
#extension GL_ARB_shading_language_420pack : require
#extension GL_ARB_shading_language_packing : require
#extension GL_ARB_enhanced_layouts : require

// As ToyUniforms in player/layout.wgsl.
layout(std140, binding = 0) uniform wk_Block {
    vec3 wk_iResolution;
    float wk_iTime;
    vec4 wk_iMouse, wk_iDate;
    vec3 wk_iChannelResolution[4];
    float wk_iChannelTime[4];
    float wk_iTimeDelta, wk_iFrameRate, wk_iSampleRate;
    int wk_iFrame, wk_face;
    USER_MEMBERS
};
#define wk_iGlobalTime wk_iTime

layout(location = 0) out vec4 wk_result;

// A sampler is only its channel's number, so it can go wherever a value can. Once the driver has
// inlined the calls, each number is a constant and the tests of it vanish.
struct wk_sampler2D { int n; };
struct wk_samplerCube { int n; };
struct wk_sampler3D { int n; };

#define DECLARE_CHANNEL(n, KIND)                                                                   \
    layout(binding = 1 + n) uniform KIND(texture) wk_image##n;                                     \
    layout(binding = 5 + n) uniform sampler wk_filter##n;                                          \
    const KIND(wk_sampler) wk_iChannel##n = KIND(wk_sampler)(n);                                   \
    struct wk_Channel##n { KIND(wk_sampler) wu_sampler; vec3 wu_size; float wu_time; int wu_loaded; };
DECLARE_CHANNEL(0, KIND0)
DECLARE_CHANNEL(1, KIND1)
DECLARE_CHANNEL(2, KIND2)
DECLARE_CHANNEL(3, KIND3)

#define wk_iCh0 wk_Channel0(wk_iChannel0, wk_iChannelResolution[0], wk_iChannelTime[0], 1)
#define wk_iCh1 wk_Channel1(wk_iChannel1, wk_iChannelResolution[1], wk_iChannelTime[1], 1)
#define wk_iCh2 wk_Channel2(wk_iChannel2, wk_iChannelResolution[2], wk_iChannelTime[2], 1)
#define wk_iCh3 wk_Channel3(wk_iChannel3, wk_iChannelResolution[3], wk_iChannelTime[3], 1)

// A function's body: calls `read` with the real sampler that `c` stands for.
#define ON_CHANNEL(kind, read, otherwise) {                                                        \
    IF0_##kind(if (c.n == 0) return read(sampler##kind(wk_image0, wk_filter0));)                   \
    IF1_##kind(if (c.n == 1) return read(sampler##kind(wk_image1, wk_filter1));)                   \
    IF2_##kind(if (c.n == 2) return read(sampler##kind(wk_image2, wk_filter2));)                   \
    IF3_##kind(if (c.n == 3) return read(sampler##kind(wk_image3, wk_filter3));)                   \
    return otherwise;                                                                              \
}
#define SIZE(s) textureSize(s, level)
#define FETCH(s) texelFetch(s, p, level)
#define PLAIN(s) texture(s, p)
#define BIASED(s) texture(s, p, bias)
#define AT_LOD(s) textureLod(s, p, lod)
#define BY_SLOPES(s) textureGrad(s, p, dx, dy)

#define DEFINE_READS(kind, name, Point, Size)                                                      \
    Size wk_textureSize(wk_sampler##kind c, int level) ON_CHANNEL(kind, SIZE, Size(1))             \
    vec4 name(wk_sampler##kind c, Point p) ON_CHANNEL(kind, PLAIN, vec4(0))                        \
    vec4 name(wk_sampler##kind c, Point p, float bias) ON_CHANNEL(kind, BIASED, vec4(0))           \
    vec4 name##Lod(wk_sampler##kind c, Point p, float lod) ON_CHANNEL(kind, AT_LOD, vec4(0))       \
    vec4 name##Grad(wk_sampler##kind c, Point p, Point dx, Point dy)                               \
        ON_CHANNEL(kind, BY_SLOPES, vec4(0))
DEFINE_READS(Cube, wk_texture, vec3, ivec2)
DEFINE_READS(3D, wk_texture, vec3, ivec3)

#if MAY_BLEND == 0
DEFINE_READS(2D, wk_texture, vec2, ivec2)
#else
DEFINE_READS(2D, wk_device, vec2, ivec2)
layout(constant_id = 0) const uint wk_unfiltered = 0u;

bool wk_blends(wk_sampler2D c) {
    return ((wk_unfiltered >> c.n) & uint(MAY_BLEND >> c.n) & 1u) != 0u;
}

// The sampler still does the clamping or repeating.
vec4 wk_blendLevel(wk_sampler2D c, vec2 p, float lod) {
    vec2 size = vec2(wk_textureSize(c, int(lod)));
    vec2 corner = floor(p * size - 0.5), share = p * size - 0.5 - corner;
    vec4 at = (corner.xyxy + vec4(0.5, 0.5, 1.5, 1.5)) / size.xyxy;
    return mix(mix(wk_deviceLod(c, at.xy, lod), wk_deviceLod(c, at.zy, lod), share.x),
               mix(wk_deviceLod(c, at.xw, lod), wk_deviceLod(c, at.zw, lod), share.x), share.y);
}

vec4 wk_blend(wk_sampler2D c, vec2 p, float lod) {
#if HAS_MIPMAPS == 0
    return wk_blendLevel(c, p, 0.0);
#else
    ivec2 size = wk_textureSize(c, 0);
    bool shrinks = lod > 0.0 && ((HAS_MIPMAPS >> c.n) & 1) == 1;
    lod = shrinks ? min(lod, floor(log2(float(max(size.x, size.y)) + 0.5))) : 0.0;
    vec4 finer = wk_blendLevel(c, p, floor(lod));
    return fract(lod) > 0.0 ? mix(finer, wk_blendLevel(c, p, ceil(lod)), fract(lod)) : finer;
#endif
}

float wk_lod(wk_sampler2D c, vec2 dx, vec2 dy) {
    vec2 size = vec2(wk_textureSize(c, 0));
    return log2(max(length(dx * size), length(dy * size)));
}

vec4 wk_texture(wk_sampler2D c, vec2 p) {
    return wk_blends(c) ? wk_blend(c, p, wk_lod(c, dFdx(p), dFdy(p))) : wk_device(c, p);
}
vec4 wk_texture(wk_sampler2D c, vec2 p, float bias) {
    return wk_blends(c) ? wk_blend(c, p, wk_lod(c, dFdx(p), dFdy(p)) + bias)
                        : wk_device(c, p, bias);
}
vec4 wk_textureLod(wk_sampler2D c, vec2 p, float lod) {
    return wk_blends(c) ? wk_blend(c, p, lod) : wk_deviceLod(c, p, lod);
}
vec4 wk_textureGrad(wk_sampler2D c, vec2 p, vec2 dx, vec2 dy) {
    return wk_blends(c) ? wk_blend(c, p, wk_lod(c, dx, dy)) : wk_deviceGrad(c, p, dx, dy);
}
#endif

// Outside a texture, WebGL fetches zero.
#define DEFINE_FETCHES(kind, Texel, Unsigned)                                                      \
    vec4 wk_fetch(wk_sampler##kind c, Texel p, int level) ON_CHANNEL(kind, FETCH, vec4(0))         \
    vec4 wk_texelFetch(wk_sampler##kind c, Texel p, int level) {                                   \
        vec4 texel = wk_fetch(c, p, level);                                                        \
        return all(lessThan(Unsigned(p), Unsigned(wk_textureSize(c, level)))) ? texel : vec4(0);   \
    }                                                                                              \
    vec4 wk_texelFetchOffset(wk_sampler##kind c, Texel p, int level, Texel by) {                   \
        return wk_texelFetch(c, p + by, level);                                                    \
    }
DEFINE_FETCHES(2D, ivec2, uvec2)
DEFINE_FETCHES(3D, ivec3, uvec3)

#define DEFINE_OFFSETS(Sampler, Point, Texel)                                                      \
    Point wk_move(Sampler c, Point p, Texel by, float lod) {                                       \
        return p + Point(by) / Point(max(wk_textureSize(c, 0) >> int(max(lod, 0.0)), 1));          \
    }                                                                                              \
    vec4 wk_textureOffset(Sampler c, Point p, Texel by) {                                          \
        return wk_texture(c, wk_move(c, p, by, 0.0));                                              \
    }                                                                                              \
    vec4 wk_textureOffset(Sampler c, Point p, Texel by, float bias) {                              \
        return wk_texture(c, wk_move(c, p, by, 0.0), bias);                                        \
    }                                                                                              \
    vec4 wk_textureLodOffset(Sampler c, Point p, float lod, Texel by) {                            \
        return wk_textureLod(c, wk_move(c, p, by, lod), lod);                                      \
    }                                                                                              \
    vec4 wk_textureGradOffset(Sampler c, Point p, Point dx, Point dy, Texel by) {                  \
        return wk_textureGrad(c, wk_move(c, p, by, 0.0), dx, dy);                                  \
    }
DEFINE_OFFSETS(wk_sampler2D, vec2, ivec2)
DEFINE_OFFSETS(wk_sampler3D, vec3, ivec3)

#define DEFINE_PROJECTIONS(Sampler, Point, Given, last)                                            \
    vec4 wk_textureProj(Sampler c, Given p) { return wk_texture(c, Point(p) / p.last); }           \
    vec4 wk_textureProj(Sampler c, Given p, float bias) {                                          \
        return wk_texture(c, Point(p) / p.last, bias);                                             \
    }                                                                                              \
    vec4 wk_textureProjLod(Sampler c, Given p, float lod) {                                        \
        return wk_textureLod(c, Point(p) / p.last, lod);                                           \
    }                                                                                              \
    vec4 wk_textureProjGrad(Sampler c, Given p, Point dx, Point dy) {                              \
        return wk_textureGrad(c, Point(p) / p.last, dx, dy);                                       \
    }
DEFINE_PROJECTIONS(wk_sampler2D, vec2, vec3, z)
DEFINE_PROJECTIONS(wk_sampler2D, vec2, vec4, w)
DEFINE_PROJECTIONS(wk_sampler3D, vec3, vec4, w)

// naga has no modf.
#define DEFINE_MODF(T) T wk_modf(T x, out T whole) { whole = trunc(x); return x - whole; }
DEFINE_MODF(float)
DEFINE_MODF(vec2)
DEFINE_MODF(vec3)
DEFINE_MODF(vec4)

#if IS_IMAGE
vec4 wk_FragCoord = vec4(gl_FragCoord.x, wk_iResolution.y - gl_FragCoord.y, 0.5, 1.0);
#define dFdy(x) (-dFdy(x))
#else
vec4 wk_FragCoord = vec4(gl_FragCoord.xy, 0.5, 1.0);
#endif

vec3 wk_direction() {
    vec2 p = 2.0 * wk_FragCoord.xy / wk_iResolution.xy - 1.0;
    float side = (wk_face & 1) == 0 ? 1.0 : -1.0;
    if (wk_face < 2)
        return normalize(vec3(side, -p.y, -side * p.x));
    return normalize(wk_face < 4 ? vec3(p.x, side, side * p.y) : vec3(side * p.x, -p.y, side));
}

// A failed assertion paints its pixel of the image red, green, blue or yellow.
int wk_failed = -1;
void wk_assert(bool holds, int kind) {
    if (!holds && wk_failed < 0 && kind < 4)
        wk_failed = kind;
}
void wk_assert(bool holds) {
    wk_assert(holds, 0);
}

vec4 wk_finish(vec4 color) {
    if (IS_IMAGE == 0)
        return color;
    bvec3 lit = bvec3(wk_failed == 0 || wk_failed == 3, (wk_failed & 1) == 1, wk_failed == 2);
    return vec4(wk_failed < 0 ? color.rgb : vec3(lit), 1);
}

#define DRAW_IMAGE                                                                                 \
    vec4 color = vec4(0, 0, 0, 1);                                                                 \
    vec2 pixel = wk_FragCoord.xy;                                                                  \
    wu_mainImage(color, pixel);                                                                    \
    wk_result = wk_finish(color);
#define DRAW_CUBE                                                                                  \
    vec4 color = vec4(0, 0, 0, 1);                                                                 \
    wu_mainCubemap(color, wk_FragCoord.xy, vec3(0), wk_direction());                               \
    wk_result = wk_finish(color);

#define gl_FragCoord wk_FragCoord
#define gl_FragColor wk_gl_FragColor // Undeclared, for a message with a place.
#define sampler2D wk_sampler2D
#define samplerCube wk_samplerCube
#define sampler3D wk_sampler3D
#define st_assert wk_assert
#define modf wk_modf
#define texelFetch wk_texelFetch
#define texelFetchOffset wk_texelFetchOffset
#define texture wk_texture
#define texture2D wk_texture
#define textureCube wk_texture
#define textureGrad wk_textureGrad
#define textureGradOffset wk_textureGradOffset
#define textureLod wk_textureLod
#define textureLodOffset wk_textureLodOffset
#define textureOffset wk_textureOffset
#define textureProj wk_textureProj
#define textureProjGrad wk_textureProjGrad
#define textureProjLod wk_textureProjLod
#define textureSize wk_textureSize
