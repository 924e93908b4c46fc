//! Small caches for GPU resources that are costly to create.

use super::GpuError;

/// Returns the value in `slot` if it `fits`, or else replaces it with a new one. The old value is
/// dropped before the new one is made.
pub fn keep_or_make<T>(
    slot: &mut Option<T>,
    fits: impl FnOnce(&T) -> bool,
    make: impl FnOnce() -> Result<T, GpuError>,
) -> Result<&mut T, GpuError> {
    let value = slot.take().filter(fits).map_or_else(make, Ok)?;
    Ok(slot.insert(value))
}

/// A cache of the `LIMIT` most recently used keys. Lookup is a linear search.
pub struct LruCache<K, V, const LIMIT: usize>(Vec<(K, V)>);

impl<K, V, const LIMIT: usize> Default for LruCache<K, V, LIMIT> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<K: PartialEq, V, const LIMIT: usize> LruCache<K, V, LIMIT> {
    /// Returns the value for `key`, calling `make` if it is not cached.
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

    /// Like [`Self::try_get`], for a `make` that cannot fail.
    pub fn get(&mut self, key: K, make: impl FnOnce() -> V) -> &V {
        let Ok(value) = self.try_get(key, || Ok::<_, std::convert::Infallible>(make()));
        value
    }
}
