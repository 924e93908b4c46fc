// What a shader in the Interactive Shader Format finds already declared. The engine puts PASSINDEX
// before this file, and the shader's inputs after it.

uniform vec2 RENDERSIZE = iResolution.xy;
uniform float TIME = iTime, TIMEDELTA = iTimeDelta;
uniform int FRAMEINDEX = iFrame;
uniform vec4 DATE = iDate + vec4(0.0, 1.0, 0.0, 0.0);
uniform vec2 isf_FragNormCoord = gl_FragCoord.xy / iResolution.xy;
vec4 gl_FragColor;

void isf_vertShaderInit() {}

// The names of the format's first version.
#define vv_FragNormCoord isf_FragNormCoord
#define vv_vertShaderInit isf_vertShaderInit

// A vertex shader runs for each pixel, so what it passes on is a plain variable.
#define varying in

#define IMG_SIZE(image) vec2(textureSize(image, 0))
#define IMG_NORM_PIXEL(image, uv) texture(image, uv)
#define IMG_PIXEL(image, pixel) texture(image, (pixel) / IMG_SIZE(image))
#define IMG_THIS_NORM_PIXEL(image) texture(image, isf_FragNormCoord)
#define IMG_THIS_PIXEL(image) texture(image, isf_FragNormCoord)
