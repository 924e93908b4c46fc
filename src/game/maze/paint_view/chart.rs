//! The full-screen map of a painted level. It shows the cells that the player has seen, in colour where
//! they have paint, and with the map item also the rest. Positions are in canvas units.

use glam::{DVec2, IVec2, Vec2};

use super::super::painting::{Painting, centre_of};
use super::super::state::State;
use super::super::view::LOCK_COLOURS;
use super::PaintView;
use crate::level::{Cell, Item, Prop, PropRole};
use crate::scene::{
    CANVAS, Colour, PIGMENTS, Quad, Rect, SpriteScene, SpriteWriter, TextMinimap, TextStyle, colour,
};

const AREA: Rect = Rect::new(24.0, 30.0, 592.0, 304.0);
/// The smallest and the largest side of a cell. A map that does not fit scrolls with the player.
const CELL_SIZES: [f32; 2] = [4.0, 12.0];
/// The opacity of a cell that only the map item shows.
const UNSEEN_OPACITY: f32 = 0.3;
/// The cells that the terminal's map reaches from the player.
const TEXT_REACH: i32 = 24;
/// Frames of `map-marks`, and what they stand for.
const LEGEND: [(usize, &str); 5] = [
    (0, "Well"),
    (5, "Fountain"),
    (2, "Lamp"),
    (3, "Key"),
    (4, "Crystal"),
];
const WALL: Colour = colour::rgb(0x8d8fa3);
const GREY_FLOOR: [u8; 3] = [59, 58, 72];

/// Draws the map over everything on `layer`, and returns the same for the terminal.
pub fn draw(
    scene: &mut SpriteScene,
    layer: u8,
    state: &State,
    painting: &Painting,
    view: &PaintView,
) -> TextMinimap {
    let (level, eye, has_map) = (
        &state.level,
        state.walker.pose.present,
        state.has(Item::Map),
    );
    let [first, last] = match has_map {
        true => [IVec2::ZERO, level.map.grid.size() - 1],
        false => view.explored.bounds().unwrap_or([eye.cell(); 2]),
    };
    let extent = (last + 1 - first).as_vec2();
    let size = (AREA.size() / extent)
        .min_element()
        .floor()
        .clamp(CELL_SIZES[0], CELL_SIZES[1]);
    let room = ((extent - AREA.size() / size) / 2.0)
        .max(Vec2::ZERO)
        .as_dvec2();
    let middle = (first + last + 1).as_dvec2() / 2.0;
    let centre = eye.position.clamp(middle - room, middle + room).round();
    let to_canvas = |position: DVec2| AREA.centre() + (position - centre).as_vec2() * size;
    let reach = (AREA.size() / size / 2.0).as_ivec2();
    let (first, last) = (
        first.max(centre.as_ivec2() - reach),
        last.min(centre.as_ivec2() + reach),
    );

    let colour_of = |cell: IVec2| match view.explored.contains(cell) {
        true => cell_colour(state, painting, view, cell),
        false => cell_colour(state, painting, view, cell)
            .filter(|_| has_map)
            .map(|own| colour::faded(own, UNSEEN_OPACITY)),
    };
    let mut writer = scene.on(layer);
    writer.fill_window(colour::faded(colour::NIGHT, 0.93));
    for cell in (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| IVec2::new(x, y))) {
        if let Some(colour) = colour_of(cell) {
            writer.fill(
                Rect {
                    min: to_canvas(cell.as_dvec2()),
                    max: to_canvas(cell.as_dvec2() + 1.0),
                },
                colour,
            );
        }
    }
    let mut text_map = TextMinimap::around(eye, TEXT_REACH, colour_of);
    for (_, prop) in level.props_around(centre.as_ivec2(), reach.x) {
        let is_known = view.explored.contains(prop.cell) || (has_map && prop.item.is_some());
        let is_in_view = prop.cell.cmpge(first).all() && prop.cell.cmple(last).all();
        if let Some((frame, tint)) =
            mark_of(prop, state, painting).filter(|_| is_known && is_in_view)
        {
            writer.put(
                Quad::new(
                    writer.art.frame("map-marks", frame),
                    to_canvas(centre_of(prop.cell)).round(),
                )
                .tinted(tint),
            );
            text_map
                .markers
                .extend(prop.item.map(|_| (centre_of(prop.cell), tint)));
        }
    }
    let arrow = writer.sprite("arrow", to_canvas(eye.position));
    writer.put(
        arrow
            .rotated(((eye.heading - 90.0) % 360.0).to_radians() as f32)
            .scaled(Vec2::splat(1.5))
            .tinted(colour::LEMON)
            .shadowed(),
    );
    draw_legend(&mut writer);
    let tally = super::super::hud::results_summary(state);
    writer.text(
        &tally,
        Vec2::new(CANVAS.x / 2.0, 347.0),
        TextStyle::BOLD.coloured(colour::CREAM).centred(),
    );
    text_map
}

fn draw_legend(writer: &mut SpriteWriter) {
    for ((frame, name), place) in LEGEND.into_iter().zip(0u8..) {
        let at = Vec2::new(130.0 + 84.0 * f32::from(place), 15.0);
        writer.put(Quad::new(writer.art.frame("map-marks", frame), at));
        writer.text(
            name,
            at + Vec2::X * 9.0,
            TextStyle::SMALL.coloured(colour::MIST),
        );
    }
}

/// Returns the colour of a cell. A painted floor has that of its newest splat, or else its own.
fn cell_colour(
    state: &State,
    painting: &Painting,
    view: &PaintView,
    cell: IVec2,
) -> Option<Colour> {
    let paint = &painting.canvas.paint;
    Some(match state.map.grid.get(cell)? {
        Cell::Secret(_) if state.secrets.is_found(cell) => colour::LEMON,
        Cell::Wall(_) | Cell::Secret(_) => WALL,
        Cell::Grate(..) => colour::SLATE,
        door @ Cell::Door(..) => state
            .level
            .lock_of(door)
            .map_or(colour::CREAM, |lock| LOCK_COLOURS[lock as usize]),
        Cell::Floor | Cell::SolidProp => {
            let area = state.map.area_at(cell);
            let [red, green, blue] = match paint.splats(cell).last() {
                Some(splat) => PIGMENTS[usize::from(splat.pigment) % PIGMENTS.len()]
                    .map(|channel| channel / 4 * 3),
                None if paint.covers(cell) => {
                    view.floor_colours[usize::from(state.map.area_index(cell))]
                }
                None => GREY_FLOOR,
            };
            // Higher floors are lighter, which shows stairs and pits.
            let light = (1.0 + 0.18 * area.floor_height).clamp(0.55, 1.5);
            let [red, green, blue] =
                [red, green, blue].map(|channel| (f32::from(channel) * light) as u8);
            [red, green, blue, u8::MAX]
        }
    })
}

/// Returns the frame of `map-marks` for a prop that has one, and its tint.
fn mark_of(prop: &Prop, state: &State, painting: &Painting) -> Option<(usize, Colour)> {
    let item = prop
        .item
        .filter(|_| !state.collected_cells.contains(&prop.cell.to_array()));
    let is_asleep = prop
        .role
        .is_some_and(|role| painting.is_asleep(role, prop.cell));
    Some(match (prop.role, item) {
        (Some(PropRole::Well), _) => (0, colour::NO_TINT),
        (Some(PropRole::Lamp), _) => (if is_asleep { 1 } else { 2 }, colour::NO_TINT),
        (_, Some(Item::Key(lock))) => (3, LOCK_COLOURS[lock as usize]),
        (_, Some(Item::Goal)) => (4, colour::NO_TINT),
        (Some(PropRole::Fountain), _) => (
            5,
            if is_asleep {
                colour::SLATE
            } else {
                colour::NO_TINT
            },
        ),
        _ => return None,
    })
}
