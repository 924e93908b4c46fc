// The prelude: what a Shadertoy or Ghostty shader finds already declared. A shader may declare any
// of these names for itself. It cannot see the macros, or the names that start with `glsl_`, which
// are in shadertoy.wgsl unless they are defined here.

// ---- Shadertoy's inputs ----

const sampler2D iChannel0 = sampler2D(0); // The picture so far.
const sampler2D iChannel1 = sampler2D(1);
const sampler2D iChannel2 = sampler2D(2);
const sampler2D iChannel3 = sampler2D(3);

uniform vec3 iResolution = vec3(glsl_resolution(), 1.0);
uniform float iTime = glsl_time();
uniform float iTimeDelta = glsl_time_delta();
uniform float iFrameRate = glsl_time_delta() > 0.0 ? 1.0 / glsl_time_delta() : 60.0;
uniform int iFrame = glsl_frame();
uniform vec4 iMouse = glsl_mouse();
uniform vec4 iDate = glsl_date();
uniform float iSampleRate = 44100.0;
uniform float iChannelTime[4] = float[](glsl_time(), glsl_time(), glsl_time(), glsl_time());
uniform vec3 iChannelResolution[4] = vec3[](
    vec3(glsl_texture_size(0), 1.0), vec3(glsl_texture_size(1), 1.0),
    vec3(glsl_texture_size(2), 1.0), vec3(glsl_texture_size(3), 1.0));

// ---- Raycade's own inputs ----

const sampler2D iPrevious = sampler2D(4); // What this effect drew last.
const sampler2D iUnscaled = sampler2D(5); // The newest picture of full size.

float iDepth(vec2 uv) { return glsl_depth(uv); }

// ---- Ghostty's inputs: a focused terminal, white on black, whose hidden cursor never moves ----

const int CURSORSTYLE_BLOCK = 0, CURSORSTYLE_BLOCK_HOLLOW = 1, CURSORSTYLE_BAR = 2;
const int CURSORSTYLE_UNDERLINE = 3, CURSORSTYLE_LOCK = 4;
uniform vec4 iCurrentCursor, iPreviousCursor, iCurrentCursorColor, iPreviousCursorColor;
uniform int iCurrentCursorStyle, iPreviousCursorStyle, iCursorVisible, iFocus = 1;
uniform float iTimeCursorChange, iTimeFocus;
uniform vec3 iBackgroundColor, iCursorText, iSelectionForegroundColor;
uniform vec3 iForegroundColor = vec3(1.0), iCursorColor = vec3(1.0);
uniform vec3 iSelectionBackgroundColor = vec3(1.0);
uniform vec3 iPalette[256];

// ---- GLSL's built-in variables ----

uniform vec4 gl_FragCoord = vec4(glsl_position(), 0.5, 1.0);
uniform bool gl_FrontFacing = true;
float gl_FragDepth; // There is no depth buffer, so writing it changes nothing.

// ---- Texture lookups ----
//
// There are no mip levels, so a bias, a level or a gradient changes nothing. For `texelFetch` and
// `textureSize`, a level is made of every second, fourth... texel.

ivec2 textureSize(sampler2D s, int level) { return max(glsl_texture_size(int(s)) >> level, 1); }
vec4 texelFetch(sampler2D s, ivec2 p, int level) { return glsl_fetch(int(s), p << level); }
vec4 texelFetchOffset(sampler2D s, ivec2 p, int level, ivec2 offset) {
    return texelFetch(s, p + offset, level);
}

vec4 glsl_sample_offset(sampler2D s, vec2 uv, ivec2 offset) {
    return glsl_sample(int(s), uv + vec2(offset) / vec2(glsl_texture_size(int(s))));
}

// Defines the lookups whose names start with NAME. P is the type of the coordinates `p`, and UV is
// the position that they stand for.
#define LOOKUPS(NAME, P, UV) \
    vec4 NAME(sampler2D s, P p) { return glsl_sample(int(s), UV); } \
    vec4 NAME(sampler2D s, P p, float bias) { return glsl_sample(int(s), UV); } \
    vec4 NAME##Lod(sampler2D s, P p, float level) { return glsl_sample(int(s), UV); } \
    vec4 NAME##Grad(sampler2D s, P p, vec2 dx, vec2 dy) { return glsl_sample(int(s), UV); } \
    vec4 NAME##Offset(sampler2D s, P p, ivec2 offset) { \
        return glsl_sample_offset(s, UV, offset); \
    } \
    vec4 NAME##Offset(sampler2D s, P p, ivec2 offset, float bias) { \
        return glsl_sample_offset(s, UV, offset); \
    } \
    vec4 NAME##LodOffset(sampler2D s, P p, float level, ivec2 offset) { \
        return glsl_sample_offset(s, UV, offset); \
    } \
    vec4 NAME##GradOffset(sampler2D s, P p, vec2 dx, vec2 dy, ivec2 offset) { \
        return glsl_sample_offset(s, UV, offset); \
    }
LOOKUPS(texture, vec2, p)
LOOKUPS(textureProj, vec3, p.xy / p.z)
LOOKUPS(textureProj, vec4, p.xy / p.w)

// ---- Built-in functions that naga or one of its back ends lacks ----

#define MODF(T) T modf(T x, out T whole) { whole = trunc(x); return x - whole; }
MODF(float) MODF(vec2) MODF(vec3) MODF(vec4)

float dot(float a, float b) { return a * b; }
float normalize(float x) { return sign(x); }
float reflect(float i, float n) { return i - 2.0 * n * i * n; }
float refract(float i, float n, float eta) { return refract(vec2(i, 0.0), vec2(n, 0.0), eta).x; }
float faceforward(float n, float i, float reference) { return reference * i < 0.0 ? n : -n; }

// Defines these two functions for the matrices that have N rows.
#define MATRIX_PRODUCTS(N) \
    mat2x##N outerProduct(vec##N c, vec2 r) { return mat2x##N(c * r.x, c * r.y); } \
    mat3x##N outerProduct(vec##N c, vec3 r) { return mat3x##N(c * r.x, c * r.y, c * r.z); } \
    mat4x##N outerProduct(vec##N c, vec4 r) { \
        return mat4x##N(c * r.x, c * r.y, c * r.z, c * r.w); \
    } \
    mat2x##N matrixCompMult(mat2x##N a, mat2x##N b) { \
        return mat2x##N(a[0] * b[0], a[1] * b[1]); \
    } \
    mat3x##N matrixCompMult(mat3x##N a, mat3x##N b) { \
        return mat3x##N(a[0] * b[0], a[1] * b[1], a[2] * b[2]); \
    } \
    mat4x##N matrixCompMult(mat4x##N a, mat4x##N b) { \
        return mat4x##N(a[0] * b[0], a[1] * b[1], a[2] * b[2], a[3] * b[3]); \
    }
MATRIX_PRODUCTS(2) MATRIX_PRODUCTS(3) MATRIX_PRODUCTS(4)

mat2 inverse(mat2 m) { return mat2(m[1].y, -m[0].y, -m[1].x, m[0].x) / determinant(m); }

mat3 inverse(mat3 m) {
    mat3 rows = mat3(cross(m[1], m[2]), cross(m[2], m[0]), cross(m[0], m[1]));
    return transpose(rows) / determinant(m);
}

// The cross product in four dimensions: a vector at right angles to all three.
vec4 glsl_cross4(vec4 a, vec4 b, vec4 c) {
    return vec4(dot(a.yzw, cross(b.yzw, c.yzw)), -dot(a.xzw, cross(b.xzw, c.xzw)),
        dot(a.xyw, cross(b.xyw, c.xyw)), -dot(a.xyz, cross(b.xyz, c.xyz)));
}

mat4 inverse(mat4 m) {
    mat4 rows = mat4(glsl_cross4(m[1], m[2], m[3]), -glsl_cross4(m[0], m[2], m[3]),
        glsl_cross4(m[0], m[1], m[3]), -glsl_cross4(m[0], m[1], m[2]));
    return transpose(rows) / determinant(m);
}
