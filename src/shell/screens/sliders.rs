//! The sliders that the mod's shaders declare, at one side of the picture that they change.

use glam::Vec2;

use super::{CHANGE, Go, MOVE, Screen};
use crate::scene::Rect;
use crate::shell::arcade::Arcade;
use crate::shell::dial::{Dial, draw_slider, value_area};
use crate::shell::list::{List, PADDING, ROW_HEIGHT};
use crate::shell::ui::Ui;
use crate::store::Range;

const CORNER: Vec2 = Vec2::new(22.0, 50.0);
const WIDTH: f32 = 300.0;
const VALUE_WIDTH: f32 = 138.0;
const MAX_ROWS: usize = 13;

#[derive(Default)]
pub struct Sliders {
    list: List,
    dial: Dial,
}

impl Sliders {
    pub const TITLE: &str = "Mod sliders";
}

impl Screen for Sliders {
    fn tick(&mut self, ui: &mut Ui, arcade: &mut Arcade) -> Go {
        // They come and go as the shaders are edited. The last row resets them.
        let sliders = arcade.modding.sliders.clone();
        let count = sliders.len() + 1;
        let area = Rect::new(
            CORNER.x,
            CORNER.y,
            WIDTH,
            count.min(MAX_ROWS) as f32 * ROW_HEIGHT,
        );
        ui.side_panel(Self::TITLE, area.grown(PADDING));
        let rows = self.list.rows(ui, area, count);

        if let Some(slider) = sliders.get(self.list.cursor) {
            let (row, value) = (self.list.current(&rows), arcade.dials.value(slider));
            let (areas, range) = (
                [row, value_area(row, VALUE_WIDTH)],
                Range::Number(slider.range, ""),
            );
            if let Some(wish) = self.dial.turn(ui, areas, range, value) {
                arcade.dial(slider, wish);
            }
        } else if self.list.is_chosen(ui, &rows) {
            (sliders.iter()).for_each(|slider| arcade.dial(slider, slider.default));
        }
        for (number, row) in rows {
            let (left, style) = (row.left() + Vec2::X * 8.0, self.list.style(number));
            let Some(slider) = sliders.get(number) else {
                ui.text("Reset", row.centre(), style.centred());
                continue;
            };
            ui.text_within(&slider.label, left, WIDTH - VALUE_WIDTH - 22.0, style);
            let value = (arcade.dials.value(slider), "");
            draw_slider(ui, value_area(row, VALUE_WIDTH), slider.range, value, style);
        }
        Go::back_if(ui.way_back(&[MOVE, CHANGE]))
    }
}
