//! The words of GLSL ES 3.00, and the few more that Ghostty has, in lists with spaces between.

pub const KEYWORDS: &str = "break case const continue default discard do else false for if in \
    inout out return struct switch true uniform void while";
pub const QUALIFIERS: &str = "const uniform in out inout highp mediump lowp";
pub const JUMPS: &str = "return break continue discard";

pub const SCALARS: &str = "float int uint bool";
pub const VECTORS: &str = "vec2 vec3 vec4 ivec2 ivec3 ivec4 uvec2 uvec3 uvec4 bvec2 bvec3 bvec4";
pub const OTHER_TYPES: &str = "mat2 mat3 mat4 mat2x2 mat2x3 mat2x4 mat3x2 mat3x3 mat3x4 mat4x2 \
    mat4x3 mat4x4 sampler2D struct void";
/// Types that effects do without, and what to call them.
pub const UNSUPPORTED: [(&str, &str); 3] = [
    ("samplerCube samplerCubeShadow", "cube maps"),
    ("sampler3D sampler2DArray", "3D textures"),
    ("isampler2D usampler2D sampler2DShadow", "such textures"),
];

pub const SWIZZLE: &str = "xyzwrgbastpq";
pub const ASSIGNMENTS: &str = "= += -= *= /= %= <<= >>= &= |= ^=";
/// From the loosest to the tightest.
pub const BINARY: &str = "||,^^,&&,|,^,&,== !=,< > <= >=,<< >>,+ -,* / %";

/// The built-in functions that naga has; the prelude has the rest.
pub const BUILT_IN: &str = "abs acos acosh all any asin asinh atan atanh bitCount bitfieldExtract \
    bitfieldInsert bitfieldReverse ceil clamp cos cosh cross dFdx degrees determinant distance \
    dot equal exp exp2 faceforward findLSB findMSB floatBitsToInt floatBitsToUint floor fma fract \
    fwidth greaterThan greaterThanEqual intBitsToFloat inversesqrt isinf isnan ldexp length \
    lessThan lessThanEqual log log2 max min mix mod normalize not notEqual packHalf2x16 \
    packSnorm2x16 packSnorm4x8 packUnorm2x16 packUnorm4x8 pow radians reflect refract round \
    roundEven sign sin sinh smoothstep sqrt step tan tanh transpose trunc uintBitsToFloat \
    unpackHalf2x16 unpackSnorm2x16 unpackSnorm4x8 unpackUnorm2x16 unpackUnorm4x8";
/// Those that naga is left to work out for constants, so that they can give an array's length.
pub const FOLDED: &str = "abs all any ceil clamp floor max min not pow radians sqrt";

pub fn is_among(words: &str, word: &str) -> bool {
    words.split(' ').any(|one| one == word)
}
