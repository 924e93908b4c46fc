// What an effect knows of the world behind each pixel: its depth, position, normal and kind, and
// how the camera has moved it. All of it is worked out from the depth buffer and the camera.
//
// Lengths are in cells: x runs east, y south and z up. In a 2D game they are texels, and z is 0.

struct Camera {
    // In a 2D game, the point of the world in the middle of the picture.
    eye: vec3f,
    // The uv.y of the horizon. Looking up or down moves it.
    horizon: f32,
    // Unit vectors along the ground.
    forward: vec2f,
    right: vec2f,
    // The width and the height of what the picture shows at depth 1, or of a 2D game's view.
    extent: vec2f,
}

// The depth of the sky, and of everything in a 2D game.
const FAR = 1e6;

// The kinds of surface, as hooks know them. BACKDROP is the sky, and all of a 2D game.
const FLOOR = 0u;
const WALL = 1u;
const DOOR = 2u;
const CEILING = 4u;
const BACKDROP = 5u;
const SPRITE = 6u;

// The lowest six bits of each depth say what the pixel shows: see `put_depth` in raycast/scene.wgsl.
@group(0) @binding(1) var raycade_depth: texture_2d<f32>;

// Returns the depth of the nearest pixel, in cells along the view's direction.
fn depth_at(uv: vec2f) -> f32 {
    let size = vec2f(textureDimensions(raycade_depth));
    return textureLoad(raycade_depth, vec2i(clamp(uv * size, vec2(0.0), size - 1.0)), 0).x;
}

// Returns where the eye is.
fn eye() -> vec3f {
    return frame.camera.eye;
}

// Returns the ray from the eye through `uv`, of such a length that `depth * ray` reaches that
// depth. In a pass that draws a cube, it is the unit vector through `uv` of the face.
fn ray_at(uv: vec2f) -> vec3f {
    if raycade_draws_cube {
        return cube_direction(frame.face, uv).xzy;
    }
    let camera = frame.camera;
    let offset = vec2(uv.x - 0.5, camera.horizon - uv.y) * camera.extent;
    return vec3(camera.forward + camera.right * offset.x, offset.y);
}

// Returns the point of the world that the nearest pixel shows.
fn position_at(uv: vec2f) -> vec3f {
    let on_plane = vec3((uv - 0.5) * frame.camera.extent, 0.0);
    return eye() + select(on_plane, ray_at(uv) * depth_at(uv), frame.first_person == 1u);
}

// Returns FLOOR, WALL, DOOR, CEILING, BACKDROP or SPRITE for the nearest pixel.
fn kind_at(uv: vec2f) -> u32 {
    let depth = depth_at(uv);
    let tag = bitcast<u32>(depth);
    let surface_class = tag & 7u;
    let overhead = select(CEILING, BACKDROP, depth >= FAR);
    let is_sprite = (tag & 31u) == 6u;
    let upright = select(select(WALL, DOOR, (tag & 8u) != 0u), SPRITE, is_sprite);
    return select(select(upright, FLOOR, surface_class == 7u), overhead, surface_class == 0u);
}

// Returns the unit normal of the nearest pixel. That of a sprite points back along the view.
fn normal_at(uv: vec2f) -> vec3f {
    let kind = kind_at(uv);
    if kind == SPRITE {
        return vec3(-frame.camera.forward, 0.0);
    }
    if kind != WALL && kind != DOOR {
        return vec3(0.0, 0.0, select(-1.0, 1.0, kind == FLOOR || frame.first_person == 0u));
    }
    let tag = bitcast<u32>(depth_at(uv));
    let surface_class = tag & 7u;
    if surface_class <= 4u {
        let outward = select(1.0, -1.0, (surface_class & 1u) == 1u);
        return select(vec3(0.0, outward, 0.0), vec3(outward, 0.0, 0.0), surface_class > 2u);
    }
    // A door or a grate shows the side that faces the eye.
    let back = -sign(ray_at(uv));
    return select(vec3(0.0, back.y, 0.0), vec3(back.x, 0.0, 0.0), (tag & 32u) != 0u);
}

fn raycade_project(position: vec3f, camera: Camera) -> vec3f {
    let offset = position - camera.eye;
    let depth = dot(offset.xy, camera.forward);
    let slopes = vec2(dot(offset.xy, camera.right), -offset.z) / max(depth, 1e-4);
    let in_perspective = vec3(vec2(0.5, camera.horizon) + slopes / camera.extent, depth);
    return select(vec3(0.5 + offset.xy / camera.extent, FAR), in_perspective, frame.first_person == 1u);
}

// Returns the uv at which a point of the world appears, and in z its depth, which is negative
// behind the eye.
fn project(position: vec3f) -> vec3f {
    return raycade_project(position, frame.camera);
}

// Returns how far the camera's motion has moved the nearest pixel since the last frame, in uv.
fn motion_at(uv: vec2f) -> vec2f {
    let position = position_at(uv);
    return project(position).xy - raycade_project(position, frame.last_camera).xy;
}
