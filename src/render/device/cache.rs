//! Keeps what is costly to make for as long as it is likely to be wanted again.

use super::GpuError;

/// What is in `slot` if it `fits`, or else something new. The old one is freed first.
pub fn keep_or_make<T>(
    slot: &mut Option<T>,
    fits: impl FnOnce(&T) -> bool,
    make: impl FnOnce() -> Result<T, GpuError>,
) -> Result<&mut T, GpuError> {
    let value = slot.take().filter(fits).map_or_else(make, Ok)?;
    Ok(slot.insert(value))
}

/// The values of the `LIMIT` keys that were last asked for.
pub struct Recent<K, V, const LIMIT: usize>(Vec<(K, V)>);

impl<K, V, const LIMIT: usize> Default for Recent<K, V, LIMIT> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<K: PartialEq, V, const LIMIT: usize> Recent<K, V, LIMIT> {
    pub fn try_get<E>(&mut self, key: K, make: impl FnOnce() -> Result<V, E>) -> Result<&V, E> {
        let entry = match self.0.iter().position(|(known, _)| *known == key) {
            Some(place) => self.0.remove(place),
            None => {
                self.0.truncate(LIMIT - 1);
                (key, make()?)
            }
        };
        self.0.insert(0, entry);
        Ok(&self.0[0].1)
    }

    pub fn get(&mut self, key: K, make: impl FnOnce() -> V) -> &V {
        let Ok(value) = self.try_get(key, || Ok::<_, std::convert::Infallible>(make()));
        value
    }
}
