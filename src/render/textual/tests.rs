//! Tests of the terminal renderer: each draws a HUD or some widgets, and inspects the characters.

use glam::{DVec2, UVec2};
use proptest::prelude::*;

use super::*;
use crate::art::SpriteLibrary;
use crate::scene::{Pose, Rect, SpriteScene, TextMinimap, TextStyle, Widget, colour};

impl Page {
    /// Returns the page as one line of text per row, with spaces in place of half blocks.
    pub fn text(&self) -> String {
        let rows = self.cells.cells().chunks(self.size().x as usize);
        let glyphs = rows.flat_map(|row| row.iter().map(|cell| cell.glyph).chain(['\n']));
        glyphs.collect::<String>().replace(HALF_BLOCK, " ")
    }

    /// Returns the first cell that shows `glyph`.
    fn place_of(&self, glyph: char) -> IVec2 {
        let found = (self.cells.positions()).find(|&at| self.cells[at].glyph == glyph);
        found.unwrap_or_else(|| panic!("no {glyph} in\n{}", self.text()))
    }
}

/// Draws an empty 2D scene of `size` columns and rows, after `fill_in` has added to it.
fn draw(size: UVec2, fill_in: impl FnOnce(&mut Scene)) -> Page {
    let sprite_scene = SpriteScene::new(&SpriteLibrary::stock());
    let mut scene = Scene::new(World::Sprites(sprite_scene.clone()), sprite_scene);
    fill_in(&mut scene);
    TextRenderer::new().draw(&scene, 1.0, &Options::standard(size))
}

const SMALL: UVec2 = UVec2::new(80, 24);

#[test]
fn each_half_of_a_half_block_is_the_mean_of_its_own_samples() {
    let mut page = Page::new(IVec2::ONE);
    let sample = |at: IVec2| [100 * at.x as u8, 40 * at.y as u8, 7];
    page.downsample(page.area(), 2, sample);
    let cell = page.cells[IVec2::ZERO];
    assert_eq!(
        (cell.foreground, cell.background),
        ([50, 20, 7], [50, 100, 7])
    );
}

#[test]
fn the_minimap_is_north_up_with_an_arrow_for_the_player_and_a_far_mark_at_its_edge() {
    let (eye, wall) = (Pose::in_cell(IVec2::splat(50), -90.0), IVec2::new(50, 49));
    let page = draw(SMALL, |scene| {
        scene.text_hud.minimap = Some(TextMinimap {
            markers: vec![(DVec2::new(50.5, 900.5), colour::LEMON)],
            ..TextMinimap::around(eye, 9, |cell| (cell == wall).then_some([1, 2, 3, 255]))
        });
    });
    let player = page.place_of('←');
    assert_eq!(page.cells[player - IVec2::Y].background, [1, 2, 3]);
    assert_eq!(page.place_of('◆') - player, IVec2::new(-1, 4));
}

#[test]
fn hud_text_wraps_to_the_next_row_rather_than_leaving_the_page() {
    let page = draw(UVec2::new(16, 3), |scene| {
        let words = ["0:59", "", "Level 1", "Keys 2"];
        scene.text_hud.lines = words.map(|it| (it.into(), colour::WHITE)).into();
    });
    assert_eq!(page.text().trim_end(), " 0:59   Level 1 \n Keys 2");
}

#[test]
fn words_that_are_too_wide_for_their_row_are_shortened_rather_than_overwritten() {
    let (panel, y) = (Rect::new(250.0, 150.0, 140.0, 45.0), 170.0);
    let page = draw(SMALL, |scene| {
        scene.widgets = vec![
            Widget::Panel(panel),
            Widget::Text(
                "A very long title".into(),
                Vec2::new(260.0, y),
                TextStyle::BOLD,
            ),
            Widget::Text(
                "1200".into(),
                Vec2::new(380.0, y),
                TextStyle::BOLD.right_aligned(),
            ),
        ];
    });
    assert!(
        page.text().contains("│ A very lo.. 1200 │"),
        "{}",
        page.text()
    );
}

proptest! {
    #![proptest_config(crate::testing::seeded(200))]

    #[test]
    fn no_text_on_a_page_of_any_size_gets_out_as_a_control_or_a_wide_character(
        text in "[a é\x00-\x1f\x7f-\u{9f}\u{ad}\u{301}\u{202e}日🙂]{0,150}",
        columns in 1..130u32,
        rows in 1..45u32,
    ) {
        let (panel, plate) = (Rect::new(60.0, 50.0, 200.0, 99.0), Rect::new(0.0, 330.0, 640.0, 20.0));
        let page = draw(UVec2::new(columns, rows), |scene| {
            let words = |at| Widget::Text(text.clone(), at, TextStyle::BOLD.centred());
            scene.text_hud.lines = vec![(text.clone(), colour::WHITE)];
            scene.text_hud.minimap = Some(TextMinimap::around(Pose::in_cell(IVec2::ZERO, 0.0), 3, |_| None));
            scene.inset = Some((panel, scene.world.clone()));
            scene.widgets = vec![
                Widget::Picture(crate::scene::Quad::new(SpriteLibrary::MISSING, Vec2::ZERO)),
                Widget::Panel(panel),
                Widget::Plate(plate),
                Widget::Paragraph(text.clone(), panel, TextStyle::SMALL),
                Widget::Notice(text.clone()),
                words(panel.centre()),
                words(panel.left()),
                words(plate.centre()),
                words(Vec2::ZERO),
            ];
        });
        for cell in page.cells.cells() {
            prop_assert!("a é?.▀│─┌┐└┘↑".contains(cell.glyph), "{:?}", cell.glyph);
        }
    }
}
