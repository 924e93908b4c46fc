//! Picks the few things that are nearest to the eye, for the short lists that a mod's shaders get.

/// A thing fades out over this many cells before a nearer one replaces it in the list.
const FADE: f64 = 1.5;

/// Returns up to `limit` of `things`, which come with their distances, from near to far. Each has its
/// presence: 1, falling to 0 as it is about to leave the list.
pub fn nearest<T>(
    things: impl Iterator<Item = (f64, T)>,
    limit: usize,
) -> impl Iterator<Item = (T, f32)> {
    // Holds one more than the limit: the distance of the first one left out sets the fade.
    let mut nearest: Vec<(f64, T)> = Vec::with_capacity(limit + 2);
    for (distance, thing) in things {
        if nearest.get(limit).is_none_or(|(last, _)| distance < *last) {
            let place = nearest.partition_point(|(other, _)| *other <= distance);
            nearest.insert(place, (distance, thing));
            nearest.truncate(limit + 1);
        }
    }
    let cutoff = nearest.get(limit).map_or(f64::INFINITY, |(last, _)| *last);
    let listed = nearest.into_iter().take(limit);
    listed.map(move |(distance, thing)| (thing, ((cutoff - distance) / FADE).min(1.0) as f32))
}
