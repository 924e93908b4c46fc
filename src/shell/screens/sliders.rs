//! The screen of sliders that the mod's shaders declare. It is a side panel, so that their effect
//! on the scene can be seen.

use glam::Vec2;

use super::{CHANGE, MOVE, Screen, Transition};
use crate::scene::Rect;
use crate::shell::context::Context;
use crate::shell::list::{List, PADDING, ROW_HEIGHT};
use crate::shell::ui::Ui;
use crate::shell::value_editor::{ValueEditor, draw_slider, value_area};
use crate::store::Range;

/// The top left of the first row, in canvas units.
const CORNER: Vec2 = Vec2::new(22.0, 50.0);
const WIDTH: f32 = 300.0;
const VALUE_WIDTH: f32 = 138.0;
const MAX_ROWS: usize = 13;

/// A list of the mod's sliders, and a Reset button.
#[derive(Default)]
pub struct Sliders {
    list: List,
    editor: ValueEditor,
}

impl Sliders {
    pub const TITLE: &str = "Mod sliders";
}

impl Screen for Sliders {
    fn tick(&mut self, ui: &mut Ui, context: &mut Context) -> Transition {
        // The sliders change as the shaders are edited, so they are read in every tick. The last
        // row resets them.
        let sliders = context.mod_status.sliders.clone();
        let count = sliders.len() + 1;
        let area = Rect::new(
            CORNER.x,
            CORNER.y,
            WIDTH,
            count.min(MAX_ROWS) as f32 * ROW_HEIGHT,
        );
        ui.side_panel(Self::TITLE, area.grown(PADDING));
        let rows = self.list.layout_rows(ui, area, count);

        if let Some(slider) = sliders.get(self.list.cursor) {
            let row = self.list.cursor_area(&rows);
            let value = context.slider_values.value(slider);
            let range = Range::Number(slider.range, "");
            if let Some(new_value) =
                self.editor
                    .edit(ui, row, value_area(row, VALUE_WIDTH), range, value)
            {
                context.set_slider(slider, new_value);
            }
        } else if self.list.is_chosen(ui, &rows) {
            for slider in &sliders {
                context.set_slider(slider, slider.default);
            }
        }
        for (index, row) in rows {
            let left = row.left() + Vec2::X * 8.0;
            let style = self.list.style(index);
            let Some(slider) = sliders.get(index) else {
                ui.text("Reset", row.centre(), style.centred());
                continue;
            };
            ui.text_within(&slider.label, left, WIDTH - VALUE_WIDTH - 22.0, style);
            let value = (context.slider_values.value(slider), "");
            draw_slider(ui, value_area(row, VALUE_WIDTH), slider.range, value, style);
        }
        Transition::pop_if(ui.prompts_with_back(&[MOVE, CHANGE]))
    }
}
