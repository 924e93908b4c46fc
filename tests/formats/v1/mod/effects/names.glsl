float share = 0.0; // @slider "Share" 0..1 step 0.5

void mainImage(out vec4 colour, in vec2 pixel) {
    vec2 uv = pixel / iResolution.xy;
    vec4 sum = texture(iChannel1, uv) + texture(iChannel2, uv) + texture(iChannel3, uv);
    sum += texture(iPrevious, uv) + texture(iUnscaled, uv) + iDepth(uv) + iMouse + iDate;
    sum += iTime + iTimeDelta + float(iFrame) + iChannelResolution[1].x;
    colour = texture(iChannel0, uv) + share * sum;
}
