//! The table of the pictures that Wayout's lit levels add to the cyan look.

use super::{hazards, kiln, ledges, machines, signals, sluice, vault};
use crate::draw::canvas::Canvas;
use crate::draw::palette::{blue, brick, glaze, mauve};
use crate::first_person::drop_shadow::with_drop_shadow;
use image::RgbaImage;

/// Returns each picture, with its path under `assets/pictures/` without `.png`.
pub fn pictures() -> Vec<(&'static str, RgbaImage)> {
    let animated = |frames, draw: fn(f32) -> Canvas| Canvas::strip(frames, draw).image();
    let prop = |draw| with_drop_shadow(&animated(4, draw), 4);
    vec![
        ("sluice/wall", sluice::wall().image()),
        ("sluice/wall-1", sluice::valve().image()),
        ("sluice/wall-2", sluice::culvert().image()),
        ("sluice/wall-3", sluice::depth_board().image()),
        ("sluice/wall-4", sluice::sight_glass().image()),
        ("sluice/floor", sluice::floor().image()),
        ("sluice/ceiling", sluice::ceiling().image()),
        ("sluice/step", ledges::riser(glaze(4)).image()),
        ("kiln/wall", kiln::wall().image()),
        ("kiln/wall-1", kiln::hatch().image()),
        ("kiln/wall-2", kiln::tools().image()),
        ("kiln/wall-3", kiln::pots().image()),
        ("kiln/wall-4", kiln::fire_mouth().image()),
        ("kiln/floor", kiln::floor().image()),
        ("kiln/ceiling", kiln::ceiling().image()),
        ("kiln/step", ledges::riser(brick(4)).image()),
        ("vault/wall", vault::wall().image()),
        ("vault/wall-1", vault::safe().image()),
        ("vault/wall-2", vault::message_tubes().image()),
        ("vault/wall-3", vault::scrolls().image()),
        ("vault/wall-4", vault::star_chart().image()),
        ("vault/floor", vault::floor().image()),
        ("vault/ceiling", vault::ceiling().image()),
        ("vault/step", ledges::riser(mauve(4)).image()),
        ("wayout/step", ledges::riser(blue(3)).image()),
        ("wayout/water", animated(8, hazards::water)),
        ("wayout/embers", animated(4, hazards::embers)),
        ("wayout/flame", animated(6, hazards::flame)),
        ("wayout/smoke", animated(6, hazards::smoke)),
        ("wayout/spout", animated(4, hazards::spout)),
        ("wayout/lamp", animated(2, signals::lamp)),
        ("wayout/alarm", animated(4, signals::alarm)),
        ("wayout/hourglass", animated(6, signals::hourglass)),
        ("wayout/sign", signals::sign().image()),
        ("wayout/pump", prop(machines::pump)),
        ("wayout/crucible", prop(machines::crucible)),
        ("wayout/orrery", prop(machines::orrery)),
        ("wayout/reactor", prop(machines::reactor)),
    ]
}
