// What a shader from Shadertoy or Ghostty finds already declared. A name that starts with `toy_`
// here is offered to it without that beginning, unless it declares the name itself. One that
// starts with `own_` is for this file and the translator alone.
//
// Shadertoy's origin is the bottom left and our pictures are stored top row first, so everything
// that has a y is flipped here.

layout(set = 0, binding = 0, std140) uniform Inputs {
    vec2 size;
    float toy_iTime;
    float toy_iTimeDelta;
    vec4 toy_iMouse;
    vec4 toy_iDate;
    int toy_iFrame;
};
layout(set = 0, binding = 1) uniform sampler own_clamped;
layout(set = 0, binding = 2) uniform sampler own_repeated;
layout(set = 0, binding = 3) uniform texture2D own_channel0;
layout(set = 0, binding = 4) uniform texture2D own_channel1;
layout(set = 0, binding = 5) uniform texture2D own_channel2;
layout(set = 0, binding = 6) uniform texture2D own_channel3;
layout(set = 0, binding = 7) uniform texture2D own_previous;
layout(set = 0, binding = 8) uniform texture2D own_unscaled;
layout(set = 0, binding = 9) uniform texture2D own_depth;
layout(location = 0) out vec4 own_output;

// ---- Textures ----

// naga cannot pass a texture together with its sampler, so a `sampler2D` is a number to branch
// on. Drivers fold the branches away.
struct own_sampler2D { int number; };
const own_sampler2D toy_iChannel0 = own_sampler2D(0); // The picture so far.
const own_sampler2D toy_iChannel1 = own_sampler2D(1);
const own_sampler2D toy_iChannel2 = own_sampler2D(2);
const own_sampler2D toy_iChannel3 = own_sampler2D(3);
const own_sampler2D toy_iPrevious = own_sampler2D(4); // What this effect drew last.
const own_sampler2D toy_iUnscaled = own_sampler2D(5); // The newest picture of full size.

#define RETURN_FOR_CHANNEL(READ) \
    if (s.number == 1) return READ(sampler2D(own_channel1, own_repeated)); \
    if (s.number == 2) return READ(sampler2D(own_channel2, own_repeated)); \
    if (s.number == 3) return READ(sampler2D(own_channel3, own_repeated)); \
    if (s.number == 4) return READ(sampler2D(own_previous, own_clamped)); \
    if (s.number == 5) return READ(sampler2D(own_unscaled, own_clamped)); \
    return READ(sampler2D(own_channel0, own_clamped));

#define SIZE(image) textureSize(image, 0)
ivec2 full_size(own_sampler2D s) { RETURN_FOR_CHANNEL(SIZE) }
ivec2 toy_textureSize(own_sampler2D s, int level) { return max(full_size(s) >> uint(level), 1); }

#define SAMPLE(image) textureLod(image, vec2(uv.x, 1.0 - uv.y), 0.0)
vec4 toy_texture(own_sampler2D s, vec2 uv) { RETURN_FOR_CHANNEL(SAMPLE) }

// A mip level is made of every second, fourth... texel. Outside there is nothing, as in WebGL.
#define FETCH(image) texelFetch(image, ivec2(p.x, extent.y - 1 - p.y), 0)
vec4 toy_texelFetch(own_sampler2D s, ivec2 p, int level) {
    ivec2 extent = full_size(s);
    p <<= uint(level);
    if (p != clamp(p, ivec2(0), extent - 1)) return vec4(0.0);
    RETURN_FOR_CHANNEL(FETCH)
}

vec4 toy_texelFetchOffset(own_sampler2D s, ivec2 p, int level, ivec2 by) {
    return toy_texelFetch(s, p + by, level);
}

vec4 shifted(own_sampler2D s, vec2 uv, ivec2 by) {
    return toy_texture(s, uv + vec2(by) / vec2(full_size(s)));
}

// There are no mip levels, so a bias, a level or a gradient changes nothing.
#define LOOKUPS(P, UV, plain, lod, grad, offset, lod_offset, grad_offset) \
    vec4 plain(own_sampler2D s, P p, float bias) { return toy_texture(s, UV); } \
    vec4 lod(own_sampler2D s, P p, float level) { return toy_texture(s, UV); } \
    vec4 grad(own_sampler2D s, P p, vec2 x, vec2 y) { return toy_texture(s, UV); } \
    vec4 offset(own_sampler2D s, P p, ivec2 by) { return shifted(s, UV, by); } \
    vec4 offset(own_sampler2D s, P p, ivec2 by, float bias) { return shifted(s, UV, by); } \
    vec4 lod_offset(own_sampler2D s, P p, float level, ivec2 by) { return shifted(s, UV, by); } \
    vec4 grad_offset(own_sampler2D s, P p, vec2 x, vec2 y, ivec2 by) { return shifted(s, UV, by); }
#define PROJECTED(P, UV) \
    vec4 toy_textureProj(own_sampler2D s, P p) { return toy_texture(s, UV); } \
    LOOKUPS(P, UV, toy_textureProj, toy_textureProjLod, toy_textureProjGrad, \
        toy_textureProjOffset, toy_textureProjLodOffset, toy_textureProjGradOffset)
LOOKUPS(vec2, p, toy_texture, toy_textureLod, toy_textureGrad,
    toy_textureOffset, toy_textureLodOffset, toy_textureGradOffset)
PROJECTED(vec3, p.xy / p.z)
PROJECTED(vec4, p.xy / p.w)

// The depth of the nearest texel.
float toy_iDepth(vec2 uv) {
    vec2 extent = vec2(textureSize(sampler2D(own_depth, own_clamped), 0));
    vec2 p = clamp(floor(uv * extent), vec2(0.0), extent - 1.0);
    return texelFetch(sampler2D(own_depth, own_clamped), ivec2(p.x, extent.y - 1.0 - p.y), 0).r;
}

// ---- Shadertoy's other inputs ----

vec4 toy_gl_FragCoord;
vec3 toy_iResolution;
float toy_iFrameRate;
float toy_iSampleRate = 44100.0;
float toy_iChannelTime[4];
vec3 toy_iChannelResolution[4];

void own_begin() {
    toy_gl_FragCoord = vec4(gl_FragCoord.x, size.y - gl_FragCoord.y, 0.5, 1.0);
    toy_iResolution = vec3(size, 1.0);
    toy_iFrameRate = toy_iTimeDelta > 0.0 ? 1.0 / toy_iTimeDelta : 60.0;
    toy_iChannelTime = float[4](toy_iTime, toy_iTime, toy_iTime, toy_iTime);
    toy_iChannelResolution = vec3[4](
        vec3(full_size(toy_iChannel0), 1.0), vec3(full_size(toy_iChannel1), 1.0),
        vec3(full_size(toy_iChannel2), 1.0), vec3(full_size(toy_iChannel3), 1.0));
}

// ---- Ghostty's: a focused terminal, white on black, whose hidden cursor has never moved ----

vec4 toy_iCurrentCursor, toy_iPreviousCursor, toy_iCurrentCursorColor, toy_iPreviousCursorColor;
int toy_iCurrentCursorStyle, toy_iPreviousCursorStyle, toy_iCursorVisible, toy_iFocus = 1;
int toy_CURSORSTYLE_BLOCK = 0, toy_CURSORSTYLE_BLOCK_HOLLOW = 1, toy_CURSORSTYLE_BAR = 2;
int toy_CURSORSTYLE_UNDERLINE = 3, toy_CURSORSTYLE_LOCK = 4;
float toy_iTimeCursorChange, toy_iTimeFocus;
vec3 toy_iBackgroundColor, toy_iCursorText, toy_iSelectionForegroundColor;
vec3 toy_iForegroundColor = vec3(1.0), toy_iCursorColor = vec3(1.0);
vec3 toy_iSelectionBackgroundColor = vec3(1.0);
vec3 toy_iPalette[256];

// ---- Built-in functions that need flipping, or that naga or one of its back ends lacks ----

#define FLOATS(T) \
    T toy_dFdy(T x) { return -dFdy(x); } \
    T toy_modf(T x, out T whole) { whole = trunc(x); return x - whole; }
FLOATS(float) FLOATS(vec2) FLOATS(vec3) FLOATS(vec4)

float dot(float a, float b) { return a * b; }
float normalize(float x) { return sign(x); }
float reflect(float i, float n) { return i - 2.0 * n * i * n; }
float refract(float i, float n, float eta) { return refract(vec2(i, 0.0), vec2(n, 0.0), eta).x; }
float faceforward(float n, float i, float reference) { return reference * i < 0.0 ? n : -n; }

mat2 toy_outerProduct(vec2 c, vec2 r) { return mat2(c * r.x, c * r.y); }
mat3 toy_outerProduct(vec3 c, vec3 r) { return mat3(c * r.x, c * r.y, c * r.z); }
mat4 toy_outerProduct(vec4 c, vec4 r) { return mat4(c * r.x, c * r.y, c * r.z, c * r.w); }

mat2 toy_inverse(mat2 m) { return mat2(m[1].y, -m[0].y, -m[1].x, m[0].x) / determinant(m); }
mat3 toy_inverse(mat3 m) {
    mat3 rows = mat3(cross(m[1], m[2]), cross(m[2], m[0]), cross(m[0], m[1]));
    return transpose(rows) / determinant(m);
}
// At right angles to all three: the cross product in four dimensions.
vec4 across(vec4 a, vec4 b, vec4 c) {
    return vec4(dot(a.yzw, cross(b.yzw, c.yzw)), -dot(a.xzw, cross(b.xzw, c.xzw)),
        dot(a.xyw, cross(b.xyw, c.xyw)), -dot(a.xyz, cross(b.xyz, c.xyz)));
}
mat4 toy_inverse(mat4 m) {
    mat4 rows = mat4(across(m[1], m[2], m[3]), -across(m[0], m[2], m[3]),
        across(m[0], m[1], m[3]), -across(m[0], m[1], m[2]));
    return transpose(rows) / determinant(m);
}

mat2 toy_matrixCompMult(mat2 a, mat2 b) { return mat2(a[0] * b[0], a[1] * b[1]); }
mat3 toy_matrixCompMult(mat3 a, mat3 b) { return mat3(a[0] * b[0], a[1] * b[1], a[2] * b[2]); }
mat4 toy_matrixCompMult(mat4 a, mat4 b) {
    return mat4(a[0] * b[0], a[1] * b[1], a[2] * b[2], a[3] * b[3]);
}

// ---- What the translator writes in place of other things ----

// A factor that keeps naga from working a number out.
int own_one = 1;

// `%`, which naga cannot apply to a vector and a scalar.
#define REMAINDERS(S, V) \
    V own_remainder(V a, V b) { return a % b; } \
    V own_remainder(V a, S b) { return a % V(b); } \
    V own_remainder(S a, V b) { return V(a) % b; }
int own_remainder(int a, int b) { return a % b; }
uint own_remainder(uint a, uint b) { return a % b; }
REMAINDERS(int, ivec2) REMAINDERS(int, ivec3) REMAINDERS(int, ivec4)
REMAINDERS(uint, uvec2) REMAINDERS(uint, uvec3) REMAINDERS(uint, uvec4)

// `a *= b` and `a /= b`, with `b` evaluated first.
#define SCALINGS(A, B) \
    A own_multiplying(B b, A a) { return a * b; } \
    A own_dividing(B b, A a) { return a / b; }
#define SCALED(S, V) SCALINGS(V, V) SCALINGS(V, S)
#define TURNED(V, M) SCALED(float, V) SCALED(float, M) V own_multiplying(M b, V a) { return a * b; }
SCALINGS(float, float) TURNED(vec2, mat2) TURNED(vec3, mat3) TURNED(vec4, mat4)
SCALINGS(int, int) SCALED(int, ivec2) SCALED(int, ivec3) SCALED(int, ivec4)
SCALINGS(uint, uint) SCALED(uint, uvec2) SCALED(uint, uvec3) SCALED(uint, uvec4)

// `mat2` of one argument.
mat2 own_mat2(float x) { return mat2(x); }
mat2 own_mat2(vec4 v) { return mat2(v.xy, v.zw); }
mat2 own_mat2(mat2 m) { return m; }
mat2 own_mat2(mat3 m) { return mat2(m); }
mat2 own_mat2(mat4 m) { return mat2(m); }
