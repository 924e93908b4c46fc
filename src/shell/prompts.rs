//! The shell's button prompts: rows of key caps that show what actions are bound to on the device
//! in use. Sizes are in canvas units.

use glam::Vec2;

use super::ui::Ui;
use crate::game::{Action, Prompt};
use crate::scene::{CANVAS, Rect, TextStyle, colour};
use crate::store::Control;

/// The y of the centre of a menu's prompts.
const PROMPT_Y: f32 = 344.0;
const KEYCAP_HEIGHT: f32 = 14.0;
const KEYCAP_PADDING: f32 = 4.0;
const PROMPT_GAP: f32 = 14.0;

impl Ui<'_> {
    /// Draws a menu's prompts, followed by one for Back. Returns whether the player pressed or
    /// clicked Back.
    pub fn prompts_with_back(&mut self, prompts: &[Prompt]) -> bool {
        let back: Prompt = (&[Action::BACK], "Back");
        let areas = self.prompts(&[prompts, &[back]].concat(), PROMPT_Y);
        let is_clicked = areas
            .last()
            .is_some_and(|&area| self.clicked(area).is_some());
        let is_leaving = is_clicked || self.pressed(Action::BACK);
        if is_leaving {
            self.sound("menu/back");
        }
        is_leaving
    }

    /// Draws the prompts of a menu that has no Back.
    pub fn menu_prompts(&mut self, prompts: &[Prompt]) {
        self.prompts(prompts, PROMPT_Y);
    }

    /// Draws one prompt whose right end is at `right`. Returns whether it was pressed or clicked.
    pub fn prompt_button(&mut self, action: Action, label: &str, right: Vec2) -> bool {
        let area = self.prompts_from(&[(&[action], label)], right, 1.0)[0];
        let is_chosen = self.pressed(action) || self.clicked(area).is_some();
        if is_chosen {
            self.sound("menu/accept");
        }
        is_chosen
    }

    /// Draws a centred row of prompts at `y`. Returns the area of each.
    pub fn prompts(&mut self, prompts: &[Prompt], y: f32) -> Vec<Rect> {
        self.prompts_from(prompts, Vec2::new(CANVAS.x / 2.0, y), 0.5)
    }

    /// Like [`Self::prompts`], but the fraction `alignment` of the row lies left of `anchor`.
    pub fn prompts_from(&mut self, prompts: &[Prompt], anchor: Vec2, alignment: f32) -> Vec<Rect> {
        let art = self.art.clone();
        let cap_width =
            |cap: &str| (TextStyle::SMALL.width(&art, cap) + 2.0 * KEYCAP_PADDING).max(13.0);
        let measure = |&(actions, label): &Prompt| {
            let caps = self.cap_labels(actions);
            let keys: f32 = caps.iter().map(|cap| cap_width(cap) + 1.0).sum();
            (caps, keys + 3.0 + TextStyle::SMALL.width(&art, label))
        };
        let measured: Vec<_> = prompts.iter().map(measure).collect();
        let width = measured
            .iter()
            .map(|(_, width)| width + PROMPT_GAP)
            .sum::<f32>()
            - PROMPT_GAP;
        let (mut x, y) = ((anchor.x - width * alignment).round(), anchor.y);
        self.plate(Rect::new(x, y - 10.0, width, 20.0).grown(Vec2::X * 8.0));
        let mut areas = Vec::new();
        for ((caps, width), (_, label)) in measured.into_iter().zip(prompts) {
            let area = Rect::new(x, y - 10.0, width, 20.0);
            for cap in caps {
                let key = Rect::new(x, y - KEYCAP_HEIGHT / 2.0, cap_width(cap), KEYCAP_HEIGHT);
                self.keycap(key);
                let style = TextStyle::SMALL
                    .coloured(colour::NIGHT)
                    .centred()
                    .without_shadow();
                self.text(cap, key.centre() - Vec2::new(0.25, 1.0), style);
                x = key.max.x + 1.0;
            }
            self.text(label, Vec2::new(x + 3.0, y), TextStyle::SMALL);
            x = area.max.x + PROMPT_GAP;
            areas.push(area);
        }
        areas
    }

    /// The label of each action's first control on the device in use, or on the keyboard if it is
    /// not meant for a pad. The directions of one stick are merged into one label.
    fn cap_labels(&self, actions: &[Action]) -> Vec<&'static str> {
        let first = |&action: &Action| {
            let mut controls = self.bindings.controls(action);
            let wants_pad = self.prefers_pad() && !action.pad.is_empty();
            controls.find(|control| matches!(control, Control::Pad(_)) == wants_pad)
        };
        let caps: Vec<_> = (actions.iter().map(first))
            .map(|one| one.map_or("unbound", |control| self.label(control)))
            .collect();
        let stem = |cap: &'static str| cap.split(' ').next().unwrap_or(cap);
        match caps[..] {
            [first, _, ..]
                if self.prefers_pad() && caps.iter().all(|cap| stem(cap) == stem(first)) =>
            {
                vec![stem(first)]
            }
            _ => caps,
        }
    }
}
