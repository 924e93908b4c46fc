void mainCubemap(out vec4 colour, in vec2 pixel, in vec3 origin, in vec3 direction) {
    colour = vec4(direction, 1.0);
}
