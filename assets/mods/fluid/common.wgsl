// What the passes of Fluid share: their units, the camera's motion and the wake of a sprite.
//
// Each buffer covers the picture. Lengths are in screens, the height of a 16:9 picture.

// A longer frame, in seconds, is simulated in slow motion.
const LONGEST_STEP = 1.0 / 15.0;
// The camera has jumped if it moves further than this in a frame: in texels in 2D, else in cells.
const JUMP = vec2(120.0, 2.0);
// How far the smoke of a first-person game floats from the eye, in cells.
const SMOKE_DEPTH = 5.0;
// A sprite starts to stir at the first speed and stirs fully at the second, in screens a second.
const STIRRING_SPEED = vec2(0.05, 0.25);
// The height of a screen, in texels of the 2D art.
const SCREEN = 360.0;

fn time_step() -> f32 { return clamp(frame.time_delta, 0.0, LONGEST_STEP); }

// The picture's width and height in screens, and those of one cell of the buffer being drawn.
fn view() -> vec2f { return picture_size() / min(picture_size().y, picture_size().x * 9.0 / 16.0); }
fn cell() -> vec2f { return view() / frame.size; }

// Returns where `uv` is in the world. In first person that is a bearing and a slope.
fn place_at(uv: vec2f) -> vec2f {
    if frame.first_person == 0u { return position_at(uv).xy / SCREEN; }
    let ray = ray_at(uv);
    return vec2(atan2(ray.y, ray.x), -ray.z / length(ray.xy));
}

// Returns how far the camera has moved the fluid at `uv` since the last frame, in uv.
fn scroll_at(uv: vec2f) -> vec2f {
    if frame.first_person == 0u { return motion_at(uv); }
    // The smoke lies at one depth, or it would tear at the edge of each wall.
    let last = frame.last_camera;
    let ray = ray_at(uv);
    let last_ray = vec3(last.forward + last.right * dot(ray.xy, frame.camera.right), ray.z);
    let pitch = motion_at(project(eye() + vec3(frame.camera.forward, 0.0)).xy).y;
    return project(last.eye + SMOKE_DEPTH * last_ray).xy - uv + vec2(0.0, pitch);
}

// Follows the flow back, by the midpoint rule, to where the fluid at `uv` was in the last frame.
fn upstream(uv: vec2f) -> vec2f {
    let to_uv = time_step() / view();
    let midway = uv - 0.5 * to_uv * texture_at(flow, uv).xy;
    return uv - to_uv * texture_at(flow, midway).xy;
}

// Whether the last frame's buffers hold the fluid that was at `uv`.
fn is_known(uv: vec2f) -> bool {
    let has_jumped = distance(eye(), frame.last_camera.eye) > JUMP[frame.first_person];
    return frame.count > 0 && !has_jumped && all(abs(uv - 0.5) < vec2(0.5));
}

// Whether no channel is infinite or NaN. It tests bits, as a driver may drop a test of floats.
fn is_finite(value: vec4f) -> bool {
    return all((bitcast<vec4u>(value) & vec4(0x7f800000u)) != vec4(0x7f800000u));
}

// Samples channel 0 with a Catmull-Rom filter. A bilinear one would blur the fluid in each frame.
fn carried_at(uv: vec2f) -> vec4f {
    let size = texture_size(0);
    let corner = floor(uv * size - 0.5) + 0.5;
    let t = uv * size - corner;
    let before = -0.5 * t * (1.0 - t) * (1.0 - t);
    let after = -0.5 * t * t * (1.0 - t);
    let inner = 1.0 - before - after;
    let at = (corner + t * (0.5 + t * (2.0 - 1.5 * t)) / inner) / size;
    let low = (corner - 1.0) / size;
    let high = (corner + 2.0) / size;
    let middle = texture_at(0, at);
    return middle + before.x * (texture_at(0, vec2(low.x, at.y)) - middle)
        + after.x * (texture_at(0, vec2(high.x, at.y)) - middle)
        + before.y * (texture_at(0, vec2(at.x, low.y)) - middle)
        + after.y * (texture_at(0, vec2(at.x, high.y)) - middle);
}

struct Wake {
    // The share of the sprite that passed in this frame. It adds up to 1 at any frame rate.
    amount: f32,
    // The distance to the side of its path, in radii, and the time at which its middle passes.
    side: f32,
    time: f32,
}

// Returns what a sprite does at `uv`, if its wake has the radius `radius` in screens.
fn wake_at(uv: vec2f, mover: Mover, radius: f32) -> Wake {
    let offset = (uv - mover.uv) * view();
    let speed = max(length(mover.velocity * view()), 1e-4);
    let heading = mover.velocity * view() / speed;
    let ahead = dot(offset, heading);
    let side = dot(offset, vec2(-heading.y, heading.x)) / radius;
    let passed = smoothstep(-radius, radius, ahead + speed * time_step())
        - smoothstep(-radius, radius, ahead);
    let vigour = smoothstep(STIRRING_SPEED.x, STIRRING_SPEED.y, speed);
    let profile = 1.0 - smoothstep(0.3, 1.0, abs(side));
    return Wake(passed * profile * vigour, side, frame.time + ahead / speed);
}

fn peak(colour: vec3f) -> f32 { return max(colour.r, max(colour.g, colour.b)); }

// Turns a colour by `angle` radians round the colour wheel, from gold through red to violet.
fn turn_hue(colour: vec3f, angle: f32) -> vec3f {
    let grey = normalize(vec3(1.0));
    let turned = mix(grey * dot(grey, colour), colour, cos(angle));
    return max(turned + cross(colour, grey) * sin(angle), vec3(0.0));
}
