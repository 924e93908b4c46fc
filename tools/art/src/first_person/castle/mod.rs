//! The pictures of the castle level. The renderer multiplies them by coloured light, so they are
//! pale and have little shading of their own. Walls tile vertically as well as sideways.

mod bookcase;
mod clouds;
mod floors;
mod furniture;
mod gates;
mod grounds;
mod heraldry;
mod knight;
mod lights;
mod liquids;
mod lit_walls;
pub mod model;
pub mod relief;
pub mod sky;
pub mod smooth_noise;
mod stained_glass;
mod timber;
mod walls;

use crate::draw::canvas::Canvas;
use image::RgbaImage;

/// Returns each picture, with its path under `assets/pictures/` without `.png`.
pub fn pictures() -> Vec<(&'static str, RgbaImage)> {
    let animated = |frames, draw: fn(f32) -> Canvas| Canvas::strip(frames, draw).image();
    let (ashlar, rubble) = (walls::ashlar(), walls::rubble());
    vec![
        ("castle/wall", ashlar.shaded().image()),
        ("castle/wall-normals", ashlar.normal_map()),
        ("castle/rubble", rubble.shaded().image()),
        ("castle/rubble-normals", rubble.normal_map()),
        ("castle/plaster", walls::plaster().image()),
        ("castle/step", walls::step().image()),
        ("castle/slit", lit_walls::slit().image()),
        ("castle/hearth", animated(4, lit_walls::hearth)),
        ("castle/books", bookcase::books().image()),
        ("castle/cobbles", floors::cobbles().image()),
        ("castle/flagstones", floors::flagstones().image()),
        ("castle/grass", floors::grass().image()),
        ("castle/carpet", floors::carpet().image()),
        ("castle/chequer", floors::chequer().image()),
        ("castle/slates", floors::slates().image()),
        ("castle/planks", timber::planks().image()),
        ("castle/beams", timber::beams().image()),
        ("castle/water", animated(8, liquids::water)),
        ("castle/lava", animated(8, liquids::lava)),
        ("castle/portcullis", gates::portcullis().image()),
        ("castle/fence", gates::fence().image()),
        ("castle/gate", gates::gate().image()),
        ("castle/glass", stained_glass::sun_window().image()),
        ("castle/glass-blue", stained_glass::tree_window().image()),
        ("castle/torch", animated(6, lights::torch)),
        ("castle/chandelier", animated(4, lights::chandelier)),
        ("castle/flag", animated(6, heraldry::flag)),
        ("castle/banner", heraldry::banner().image()),
        ("castle/throne", furniture::throne().image()),
        ("castle/table", furniture::table().image()),
        ("castle/well", grounds::well().image()),
        ("castle/cypress", grounds::cypress().image()),
        ("castle/knight", knight::eight_sides().image()),
        ("castle/sky", sky::sunset()),
    ]
}
