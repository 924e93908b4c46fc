//! The screen of sliders that the mod's shaders declare. It is a side panel, so that their effect
//! on the scene can be seen.

use glam::Vec2;

use super::{CHANGE, MOVE, Screen, Transition};
use crate::mods::{Slider, SliderKind, SliderValues};
use crate::scene::Rect;
use crate::shell::context::Context;
use crate::shell::list::{List, PADDING, ROW_HEIGHT};
use crate::shell::ui::Ui;
use crate::shell::value_editor::{ValueEditor, draw_option, draw_slider, value_area};
use crate::store::Range;

/// The top left of the first row, in canvas units.
const CORNER: Vec2 = Vec2::new(22.0, 50.0);
const WIDTH: f32 = 300.0;
const VALUE_WIDTH: f32 = 138.0;
const LABEL_WIDTH: f32 = WIDTH - VALUE_WIDTH - 22.0;
const SWATCH_WIDTH: f32 = 10.0;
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
            let stops = Range::Number(slider.range, "").stops();
            let is_slider = matches!(slider.kind, SliderKind::Number | SliderKind::Colour(_));
            let areas = [row, value_area(row, VALUE_WIDTH)];
            if let Some(new_value) = (self.editor).edit_stops(ui, areas, (&stops, is_slider), value)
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
            let label_width = match slider.kind {
                SliderKind::Colour(_) => LABEL_WIDTH - SWATCH_WIDTH,
                _ => LABEL_WIDTH,
            };
            ui.text_within(&slider.label, left, label_width, style);
            let (area, value) = (
                value_area(row, VALUE_WIDTH),
                context.slider_values.value(slider),
            );
            match &slider.kind {
                SliderKind::Switch => {
                    draw_option(ui, area, if value == 0.0 { "Off" } else { "On" }, style)
                }
                SliderKind::Choice(labels) => draw_option(ui, area, &labels[value as usize], style),
                SliderKind::Number => draw_slider(ui, area, slider.range, (value, ""), style),
                &SliderKind::Colour(channel) => {
                    draw_slider(ui, area, slider.range, (value, ""), style);
                    draw_swatch(
                        ui,
                        area,
                        &sliders[index - channel..],
                        &context.slider_values,
                    );
                }
            }
        }
        Transition::pop_if(ui.prompts_with_back(&[MOVE, CHANGE]))
    }
}

/// Draws a colour to the left of a row's value `area`. `channels` begin with the colour's sliders. The
/// swatches of its rows join into one.
fn draw_swatch(ui: &mut Ui, area: Rect, channels: &[Slider], values: &SliderValues) {
    let mut colour = [u8::MAX; 4];
    for (level, channel) in colour.iter_mut().zip(channels).take(3) {
        *level = (values.value(channel) * 255.0).round() as u8;
    }
    let left = area.min.x - SWATCH_WIDTH - 5.0;
    let swatch = Rect::new(left, area.min.y, SWATCH_WIDTH, ROW_HEIGHT);
    ui.panel_layer().fill(swatch, colour);
}
