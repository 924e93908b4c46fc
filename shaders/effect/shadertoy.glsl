// The prelude: what a Shadertoy or Ghostty shader finds already declared. A shader may declare any
// of these names for itself. It cannot see the macros, or the names that start with `glsl_`, which
// are in shadertoy.wgsl unless they are defined here.
//
// The engine puts the samplers in front: iChannel0 to iChannel3, each of the type of what is bound to
// it, and the mod's named textures. With them comes `glsl_has_time`, which is 1 for each channel that
// plays and 0 for the others.

// ---- Shadertoy's inputs ----

uniform vec3 iResolution = vec3(glsl_resolution(), 1.0);
uniform float iTime = glsl_time();
uniform float iTimeDelta = glsl_time_delta();
uniform float iFrameRate = glsl_time_delta() > 0.0 ? 1.0 / glsl_time_delta() : 60.0;
uniform int iFrame = glsl_frame();
uniform vec4 iMouse = glsl_mouse();
uniform vec4 iDate = glsl_date();
uniform float iSampleRate = 44100.0;
uniform float iChannelTime[4] = float[](
    glsl_time() * glsl_has_time.x, glsl_time() * glsl_has_time.y,
    glsl_time() * glsl_has_time.z, glsl_time() * glsl_has_time.w);
uniform vec3 iChannelResolution[4] = vec3[](
    vec3(glsl_texture_size(0)), vec3(glsl_texture_size(1)),
    vec3(glsl_texture_size(2)), vec3(glsl_texture_size(3)));

// ---- Raycade's own inputs ----

const sampler2D iPrevious = sampler2D(4); // What this effect drew last.
const sampler2D iUnscaled = sampler2D(5); // The newest picture of full size.
const sampler2D iPicture = sampler2D(6); // The picture so far.

uniform vec3 iEye = glsl_eye();
uniform vec2 iForward = glsl_axes().xy, iRight = glsl_axes().zw;
const int KIND_FLOOR = 0, KIND_WALL = 1, KIND_DOOR = 2;
const int KIND_CEILING = 4, KIND_BACKDROP = 5, KIND_SPRITE = 6;

float iDepth(vec2 uv) { return glsl_depth(uv); }
vec3 iRay(vec2 uv) { return glsl_ray(uv); }
vec3 iPosition(vec2 uv) { return glsl_world(uv); }
vec3 iNormal(vec2 uv) { return glsl_normal(uv); }
int iKind(vec2 uv) { return glsl_kind(uv); }
vec2 iMotion(vec2 uv) { return glsl_motion(uv); }
vec3 iProject(vec3 position) { return glsl_project(position); }
vec3 iCubeRay() { return glsl_cube_ray(); } // The direction that `mainCubemap` is given.

uniform float iHealth = glsl_play().x, iTimeLeft = glsl_play().y, iSinceHit = glsl_play().z;
uniform int iLightCount = glsl_light_count();
vec4 iLight(int n) { return glsl_light(n); }
vec3 iLightColour(int n) { return glsl_light_colour(n); }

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

// The runtime takes three coordinates for every kind of texture.
vec3 glsl_xyz(vec2 p) { return vec3(p, 0.0); }
vec3 glsl_xyz(vec3 p) { return p; }
ivec3 glsl_xyz(ivec2 p) { return ivec3(p, 0); }
ivec3 glsl_xyz(ivec3 p) { return p; }

ivec2 textureSize(sampler2D s, int level) { return glsl_level_size(int(s), level).xy; }
ivec2 textureSize(samplerCube s, int level) { return glsl_level_size(int(s), level).xy; }
ivec3 textureSize(sampler3D s, int level) { return glsl_level_size(int(s), level); }

// Defines the lookups of a sampler S whose texels have coordinates of the type I.
#define FETCHES(S, I) \
    vec4 texelFetch(S s, I p, int level) { return glsl_fetch(int(s), glsl_xyz(p), level); } \
    vec4 texelFetchOffset(S s, I p, int level, I offset) { return texelFetch(s, p + offset, level); }
FETCHES(sampler2D, ivec2)
FETCHES(sampler3D, ivec3)

// Defines the lookups of a sampler S whose names start with NAME. P is the type of the coordinates
// `p`, AT is the position that they stand for, and D is the type of its gradients.
#define LOOKUPS(NAME, S, P, AT, D) \
    vec4 NAME(S s, P p) { return glsl_sample(int(s), glsl_xyz(AT)); } \
    vec4 NAME(S s, P p, float bias) { return glsl_sample_bias(int(s), glsl_xyz(AT), bias); } \
    vec4 NAME##Lod(S s, P p, float level) { return glsl_sample_level(int(s), glsl_xyz(AT), level); } \
    vec4 NAME##Grad(S s, P p, D dx, D dy) { \
        return glsl_sample_grad(int(s), glsl_xyz(AT), glsl_xyz(dx), glsl_xyz(dy)); \
    }

// Defines those and the lookups that take an offset in texels, of the type I.
#define ALL_LOOKUPS(NAME, S, P, AT, D, I) \
    LOOKUPS(NAME, S, P, AT, D) \
    vec4 NAME##Offset(S s, P p, I by) { return texture(s, AT + D(by) / D(textureSize(s, 0))); } \
    vec4 NAME##Offset(S s, P p, I by, float bias) { \
        return texture(s, AT + D(by) / D(textureSize(s, 0)), bias); \
    } \
    vec4 NAME##LodOffset(S s, P p, float level, I by) { \
        return textureLod(s, AT + D(by) / D(textureSize(s, int(level))), level); \
    } \
    vec4 NAME##GradOffset(S s, P p, D dx, D dy, I by) { \
        return textureGrad(s, AT + D(by) / D(textureSize(s, 0)), dx, dy); \
    }
ALL_LOOKUPS(texture, sampler2D, vec2, p, vec2, ivec2)
ALL_LOOKUPS(texture, sampler3D, vec3, p, vec3, ivec3)
LOOKUPS(texture, samplerCube, vec3, p, vec3)
ALL_LOOKUPS(textureProj, sampler2D, vec3, p.xy / p.z, vec2, ivec2)
ALL_LOOKUPS(textureProj, sampler2D, vec4, p.xy / p.w, vec2, ivec2)
ALL_LOOKUPS(textureProj, sampler3D, vec4, p.xyz / p.w, vec3, ivec3)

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
