//! Routes each request of the shell to the host service that handles it.

use crate::shell::{FrontendRequest, LoadRequest, Request, SaveRequest, WatchedFiles};

/// The host's services. A session has a thread for each, and the shell's tests call them directly.
pub trait Services {
    /// Loads or lists levels.
    fn load(&mut self, request: LoadRequest);
    /// Writes or reads the player's saved data.
    fn save(&mut self, request: SaveRequest);
    /// Sets the level to hot-reload, or with `None` stops.
    fn watch(&mut self, watch: Option<WatchedFiles>);
    /// Handles a request for the window or the terminal, such as a screenshot or quitting.
    fn frontend(&mut self, request: FrontendRequest);
}

/// Calls the method of `services` that handles `request`.
pub fn route(request: Request, services: &mut impl Services) {
    match request {
        Request::Load(request) => services.load(request),
        Request::Save(request) => services.save(request),
        Request::Watch(watch) => services.watch(watch),
        Request::Frontend(request) => services.frontend(request),
    }
}
