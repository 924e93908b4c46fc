//! Keeps the light map of a grey map up to date with the scene's paint, one cell at a time.
//!
//! Baking light is slow and painting is fast, so the unpainted light is kept, and a cell whose paint
//! changes is painted again from that (`paint`).

use glam::{IVec2, Vec3};

use super::layout::{
    CEILING_LAYER, CHUNK, FACE_NORMALS, FLOOR_LAYER, FacePatch, ROOF_LAYER, SAMPLES,
};
use super::paint::{CellPaint, Coverage};
use super::sources::{CellRange, chunk_of};
use super::{LightMap, Slot};
use crate::level::Grid;
use crate::render::raycast::solid::Solid;
use crate::scene::Paint;

/// What a [`LightMap`] needs in order to show paint.
pub struct PaintLayer {
    /// The light map's texels as they were baked.
    pub unpainted: Vec<u32>,
    /// The paint that the light map shows.
    shown: Paint,
    /// The coverage of the four faces of each cell of the window.
    coverage: Grid<Coverage>,
    /// The cells to paint in this update, and for each cell of the window whether it is among them.
    due: Vec<IVec2>,
    is_due: Grid<bool>,
    scratch: CellPaint,
}

impl PaintLayer {
    /// `texels` are those of a new light map, whose window is `size` cells.
    pub fn new(texels: &[u32], size: IVec2) -> Self {
        Self {
            unpainted: texels.into(),
            shown: Paint::default(),
            coverage: Grid::filled(size * IVec2::new(4, 1), Coverage::None),
            due: Vec::with_capacity(size.element_product() as usize),
            is_due: Grid::filled(size, false),
            scratch: CellPaint::default(),
        }
    }

    /// Lists the cells of a rectangle and those around it, as far as they are in `window`.
    fn mark(&mut self, [first, last]: CellRange, window: CellRange) {
        let (first, last) = ((first - 1).max(window[0]), (last + 1).min(window[1]));
        for cell in
            (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| IVec2::new(x, y)))
        {
            let at = cell & (self.is_due.size() - 1);
            if !std::mem::replace(&mut self.is_due[at], true) {
                self.due.push(cell);
            }
        }
    }
}

impl LightMap {
    /// Paints the chunks that have just been baked, and the cells whose paint has changed. Adds their
    /// chunks to those that have changed. It does nothing unless the map is grey.
    pub(super) fn repaint(&mut self, paint: &Paint) {
        let Some(mut layer) = self.paint.take() else {
            return;
        };
        let [first, end] = self.window_chunks().map(|chunk| chunk * CHUNK as i32);
        let window = [first, end.min(self.map.grid.size()) - 1];
        for corner in self.changed.iter().map(|&chunk| chunk * CHUNK as i32) {
            layer.mark([corner, corner + (CHUNK as i32 - 1)], window);
        }
        let shown = std::mem::replace(&mut layer.shown, paint.clone());
        paint.changes_since(&shown, window, |cell| layer.mark([cell; 2], window));
        while let Some(cell) = layer.due.pop() {
            layer.is_due[cell & (self.window_size() - 1)] = false;
            layer.scratch.gather(paint, &self.map, cell);
            self.paint_around(&mut layer, cell);
        }
        self.paint = Some(layer);
    }

    /// Paints the planes of `cell`, and the faces of its neighbours that point into it.
    fn paint_around(&mut self, layer: &mut PaintLayer, cell: IVec2) {
        const SPACING: f32 = 1.0 / (SAMPLES - 1) as f32;
        let wrap = self.window_size() - 1;
        if self.note_change(cell) {
            let solid = Solid::of(self.map.area_at(cell), self.map.grid[cell].is_wall());
            let first = ((cell & wrap) * SAMPLES as i32).as_uvec2();
            let planes = [
                (FLOOR_LAYER, solid.top),
                (CEILING_LAYER, solid.ceiling),
                (ROOF_LAYER, solid.roof),
            ];
            for (plane, height) in planes.into_iter().filter(|(_, height)| height.is_finite()) {
                let index = plane * self.layer_length()
                    + first.y as usize * self.pitch()
                    + first.x as usize;
                self.paint_patch(
                    layer,
                    index,
                    SAMPLES,
                    [Vec3::Z * height, Vec3::X * SPACING, Vec3::Y * SPACING],
                );
            }
        }
        for (face, outward) in FACE_NORMALS.into_iter().enumerate() {
            let at = (cell - outward) & wrap;
            if let Some((patch, index)) = self.stored_face(at, face)
                && self.note_change(cell - outward)
            {
                let (right, spacing) = (
                    (-outward).perp().as_vec2(),
                    FacePatch::spacing(patch.coarseness),
                );
                let corner =
                    (0.5 - 0.5 * (outward.as_vec2() + right)).extend(patch.bottom as f32 * spacing);
                let steps = [corner, right.extend(0.0) * SPACING, Vec3::Z * spacing];
                layer.coverage[at.with_x(4 * at.x + face as i32)] =
                    self.paint_patch(layer, index, patch.rows as usize, steps);
            }
        }
    }

    /// Paints the patch of `rows` whose first texel is at `index`. See [`CellPaint::apply`].
    fn paint_patch(
        &mut self,
        layer: &mut PaintLayer,
        index: usize,
        rows: usize,
        steps: [Vec3; 3],
    ) -> Coverage {
        let pitch = self.pitch();
        let pairs = layer.unpainted[index..]
            .chunks(pitch)
            .zip(self.texels[index..].chunks_mut(pitch));
        let pairs = pairs
            .take(rows)
            .map(|(from, to)| (&from.as_chunks().0[0], &mut to.as_chunks_mut().0[0]));
        layer.scratch.apply(steps, pairs)
    }

    /// Returns whether the light map holds `cell`, and if so counts its chunk as changed.
    fn note_change(&mut self, cell: IVec2) -> bool {
        let chunk = chunk_of(cell);
        let is_held = matches!(self.slots[self.slot_of(chunk)], Slot::Fresh(held) | Slot::Stale(held, _) if held == chunk);
        if is_held && !self.changed.contains(&chunk) {
            self.changed.push(chunk);
        }
        is_held
    }

    /// Whether surfaces are grey where they have no paint.
    #[inline(always)]
    pub fn shows_paint(&self) -> bool {
        self.paint.is_some()
    }

    /// Returns how much of a wall face that has a patch shows its colours.
    #[inline(always)]
    pub fn coverage(&self, cell: IVec2, face: usize) -> Coverage {
        let at = cell & (self.window_size() - 1);
        (self.paint.as_ref()).map_or(Coverage::All, |layer| {
            layer.coverage[at.with_x(4 * at.x + face as i32)]
        })
    }
}
