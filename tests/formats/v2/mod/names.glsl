vec3 tint = vec3(1.0); // @slider "Tint"
bool is_on = true; // @slider "On"
int mode = 0; // @slider "Mode" "One" "Two"

#define EIGHT vec4(1), vec4(2), vec4(3), vec4(4), vec4(5), vec4(6), vec4(7), vec4(8)
const vec4 TABLE[] = vec4[](EIGHT, EIGHT, EIGHT, EIGHT);

void mainImage(out vec4 colour, in vec2 pixel) {
    vec2 uv = pixel / iResolution.xy;
    vec3 sum = iEye + iRay(uv) + iPosition(uv) + iNormal(uv) + iProject(iEye) + iLightColour(0) + tint;
    sum.xy += iForward + iRight + iMotion(uv) + iLight(iLightCount - 1).xw;
    sum.z += iHealth + iTimeLeft + iSinceHit + float(is_on) + float(mode + iKind(uv));
    sum.z += float(KIND_WALL + KIND_DOOR + KIND_FLOOR + KIND_CEILING + KIND_BACKDROP + KIND_SPRITE);
    colour = texture(iChannel0, uv) + texture(iChannel1, sum) + texture(iChannel2, uv, 1.0);
    colour += texture(iChannel3, uv) + textureLod(iPicture, uv, 1.0) + texture(globe, sum);
    colour += TABLE[iFrame];
    colour += texelFetch(keys, ivec2(32, 0), 0) + texture(music, uv) + textureGrad(grain, uv, uv, uv);
}
