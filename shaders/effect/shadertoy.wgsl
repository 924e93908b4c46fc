// The runtime of an effect in GLSL: its entry point, and its access to what effect.wgsl,
// geometry.wgsl and mod_inputs.wgsl declare. shadertoy.glsl can call the functions whose names start
// with `glsl_`.
//
// A sampler is the number of a slot. The origin is at the bottom left here, so uv is flipped for the
// functions of geometry.wgsl. Those of the textures already know which way up each is read.

var<private> raycade_position: vec2f;

fn raycade_flipped(uv: vec2f) -> vec2f { return vec2(uv.x, 1.0 - uv.y); }

fn glsl_position() -> vec2f { return raycade_position; }
fn glsl_resolution() -> vec2f { return frame.size; }
fn glsl_time() -> f32 { return frame.time; }
fn glsl_time_delta() -> f32 { return frame.time_delta; }
fn glsl_mouse() -> vec4f { return frame.mouse; }
fn glsl_date() -> vec4f { return frame.date; }
fn glsl_frame() -> i32 { return frame.count; }
fn glsl_cube_ray() -> vec3f { return cube_direction(frame.face, raycade_position / frame.size); }

fn glsl_sample(slot: i32, at: vec3f) -> vec4f { return raycade_sample(slot, at); }
fn glsl_sample_bias(slot: i32, at: vec3f, bias: f32) -> vec4f { return raycade_sample_bias(slot, at, bias); }
fn glsl_sample_level(slot: i32, at: vec3f, level: f32) -> vec4f { return raycade_sample_level(slot, at, level); }
fn glsl_sample_grad(slot: i32, at: vec3f, dx: vec3f, dy: vec3f) -> vec4f { return raycade_sample_grad(slot, at, dx, dy); }
fn glsl_fetch(slot: i32, texel: vec3i, level: i32) -> vec4f { return raycade_fetch(slot, texel, level); }
fn glsl_texture_size(slot: i32) -> vec3i { return raycade_texture_size(slot); }
fn glsl_level_size(slot: i32, level: i32) -> vec3i { return raycade_level_size(raycade_texture_size(slot), level); }

fn glsl_eye() -> vec3f { return eye(); }
fn glsl_axes() -> vec4f { return vec4(frame.camera.forward, frame.camera.right); }
fn glsl_depth(uv: vec2f) -> f32 { return depth_at(raycade_flipped(uv)); }
fn glsl_ray(uv: vec2f) -> vec3f { return ray_at(select(raycade_flipped(uv), uv, raycade_draws_cube)); }
fn glsl_world(uv: vec2f) -> vec3f { return position_at(raycade_flipped(uv)); }
fn glsl_normal(uv: vec2f) -> vec3f { return normal_at(raycade_flipped(uv)); }
fn glsl_kind(uv: vec2f) -> i32 { return i32(kind_at(raycade_flipped(uv))); }
fn glsl_motion(uv: vec2f) -> vec2f { return motion_at(raycade_flipped(uv)) * vec2(1.0, -1.0); }

fn glsl_project(position: vec3f) -> vec3f {
    let projected = project(position);
    return vec3(raycade_flipped(projected.xy), projected.z);
}

fn glsl_play() -> vec3f { return vec3(play.health, play.time_left, play.since_hit); }
fn glsl_light_count() -> i32 { return play.light_count; }
fn glsl_light(n: i32) -> vec4f { return vec4(play.lights[n].position, play.lights[n].radius); }
fn glsl_light_colour(n: i32) -> vec3f { return play.lights[n].colour; }

// The translator replaces the call of this with one that initialises the shader's globals and runs
// its `mainImage`.
fn raycade_main(colour: ptr<function, vec4f>, position: vec2f) {}

@fragment
fn raycade_draw_glsl(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
    raycade_position = vec2(pixel.x, select(frame.size.y - pixel.y, pixel.y, raycade_is_bottom_first));
    var colour = vec4(0.0);
    raycade_main(&colour, raycade_position);
    return raycade_output(colour);
}
