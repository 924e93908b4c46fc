//! Pages are drawn from plain readouts and outlines, and read back.

use glam::{DVec2, UVec2};
use proptest::prelude::*;

use super::*;
use crate::level::Art;
use crate::scene::{Chart, Pose, Rect, Stage, Style, Widget, colour};

impl Page {
    /// A line a row, with blanks for the picture.
    pub fn text(&self) -> String {
        let rows = self.cells.cells().chunks(self.size().x as usize);
        let glyphs = rows.flat_map(|row| row.iter().map(|cell| cell.glyph).chain(['\n']));
        glyphs.collect::<String>().replace(HALF_BLOCK, " ")
    }

    fn place_of(&self, glyph: char) -> IVec2 {
        let found = (self.cells.positions()).find(|&at| self.cells[at].glyph == glyph);
        found.unwrap_or_else(|| panic!("no {glyph} in\n{}", self.text()))
    }
}

fn draw(size: UVec2, fill_in: impl FnOnce(&mut Scene)) -> Page {
    let stage = Stage::new(&Art::stock());
    let mut scene = Scene::new(World::Flat(stage.clone()), stage);
    fill_in(&mut scene);
    Typesetter::new().draw(&scene, 1.0, &Options::standard(size))
}

const SMALL: UVec2 = UVec2::new(80, 24);

#[test]
fn a_half_block_has_the_mean_of_its_upper_samples_over_that_of_its_lower_ones() {
    let mut page = Page::new(IVec2::ONE);
    let sample = |at: IVec2| [100 * at.x as u8, 40 * at.y as u8, 7];
    page.develop(page.area(), 2, sample);
    let cell = page.cells[IVec2::ZERO];
    assert_eq!((cell.ink, cell.paper), ([50, 20, 7], [50, 100, 7]));
}

#[test]
fn the_chart_is_north_up_with_an_arrow_for_the_player_and_a_far_mark_at_its_edge() {
    let (eye, wall) = (Pose::in_cell(IVec2::splat(50), -90.0), IVec2::new(50, 49));
    let page = draw(SMALL, |scene| {
        scene.readout.chart = Some(Chart {
            marks: vec![(DVec2::new(50.5, 900.5), colour::LEMON)],
            ..Chart::around(eye, 9, |cell| (cell == wall).then_some([1, 2, 3, 255]))
        });
    });
    let player = page.place_of('←');
    assert_eq!(page.cells[player - IVec2::Y].paper, [1, 2, 3]);
    assert_eq!(page.place_of('◆') - player, IVec2::new(-1, 4));
}

#[test]
fn a_readouts_words_go_on_in_the_next_row_rather_than_off_the_page() {
    let page = draw(UVec2::new(16, 3), |scene| {
        let words = ["0:59", "", "Level 1", "Keys 2"];
        scene.readout.lines = words.map(|it| (it.into(), colour::WHITE)).into();
    });
    assert_eq!(page.text().trim_end(), " 0:59   Level 1 \n Keys 2");
}

#[test]
fn words_that_are_too_wide_for_their_row_are_shortened_rather_than_overwritten() {
    let (panel, y) = (Rect::new(250.0, 150.0, 140.0, 45.0), 170.0);
    let page = draw(SMALL, |scene| {
        scene.outline = vec![
            Widget::Panel(panel),
            Widget::Text("A very long title".into(), Vec2::new(260.0, y), Style::BOLD),
            Widget::Text(
                "1200".into(),
                Vec2::new(380.0, y),
                Style::BOLD.right_aligned(),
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
            let words = |at| Widget::Text(text.clone(), at, Style::BOLD.centred());
            scene.readout.lines = vec![(text.clone(), colour::WHITE)];
            scene.readout.chart = Some(Chart::around(Pose::in_cell(IVec2::ZERO, 0.0), 3, |_| None));
            scene.inset = Some((panel, scene.world.clone()));
            scene.outline = vec![
                Widget::Picture(crate::scene::Quad::new(Art::MISSING, Vec2::ZERO)),
                Widget::Panel(panel),
                Widget::Plate(plate),
                Widget::Paragraph(text.clone(), panel, Style::SMALL),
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
