//! The attributes of a new window: its size, its icon and its class name on the desktop.

use glam::{DVec2, UVec2};
use winit::dpi::{LogicalSize, PhysicalSize, Size};
use winit::event_loop::ActiveEventLoop;
use winit::window::{Fullscreen, Icon, Window, WindowAttributes};

/// In logical pixels.
const DEFAULT_SIZE: DVec2 = DVec2::new(1280.0, 720.0);
/// The largest fraction of a monitor's width or height that a default window takes. winit reports
/// the whole monitor, and the taskbar and the title bar need some of it.
const MAX_MONITOR_FRACTION: f64 = 0.85;

/// Returns the attributes to create the window with. `size` is in physical pixels, and `None`
/// chooses the default.
pub fn attributes(
    event_loop: &ActiveEventLoop,
    size: Option<UVec2>,
    is_fullscreen: bool,
) -> WindowAttributes {
    // Wayland has no primary monitor.
    let monitor = (event_loop.primary_monitor()).or(event_loop.available_monitors().next());
    let monitor = monitor
        .map(|one| {
            (
                UVec2::from(<[u32; 2]>::from(one.size())),
                one.scale_factor(),
            )
        })
        .filter(|(size, _)| size.min_element() > 0);
    let attributes = Window::default_attributes()
        .with_title("Raycade")
        .with_window_icon(Some(icon()))
        .with_inner_size(initial_size(size, monitor))
        .with_fullscreen(is_fullscreen.then_some(Fullscreen::Borderless(None)));
    // X11's class and Wayland's app id are one field in winit. The desktop finds
    // `raycade.desktop` by it, and on Wayland that is the only way to an icon.
    #[cfg(target_os = "linux")]
    let attributes =
        winit::platform::x11::WindowAttributesExtX11::with_name(attributes, "raycade", "raycade");
    #[cfg(windows)]
    let attributes = winit::platform::windows::WindowAttributesExtWindows::with_taskbar_icon(
        attributes,
        Some(icon()),
    );
    attributes
}

fn icon() -> Icon {
    let file = include_bytes!("../../../assets/desktop/raycade-64.png");
    let picture = image::load_from_memory(file)
        .expect("the icon is a PNG")
        .into_rgba8();
    let (width, height) = picture.dimensions();
    Icon::from_rgba(picture.into_raw(), width, height).expect("four bytes a pixel")
}

/// Returns the window's initial size. A requested size is capped at the monitor's. The default
/// shrinks, keeping its aspect ratio, until it fits the desktop. `monitor` is a size in physical
/// pixels and a scale factor.
fn initial_size(requested: Option<UVec2>, monitor: Option<(UVec2, f64)>) -> Size {
    if let Some(requested) = requested {
        let size = monitor.map_or(requested, |(screen, _)| requested.min(screen));
        return PhysicalSize::new(size.x, size.y).into();
    }
    let fit = monitor.map_or(1.0, |(screen, scale)| {
        (screen.as_dvec2() / scale * MAX_MONITOR_FRACTION / DEFAULT_SIZE).min_element()
    });
    let size = (DEFAULT_SIZE * fit.min(1.0)).round();
    LogicalSize::new(size.x, size.y).into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_default_window_leaves_room_for_the_taskbar_and_keeps_its_shape() {
        for (screen, scale, wanted) in [
            ([1920, 1080], 1.0, [1280, 720]),
            ([1920, 1080], 1.5, [1632, 918]),
            ([1366, 768], 1.0, [1161, 653]),
            ([3840, 2160], 2.0, [2560, 1440]),
            ([1080, 1920], 1.0, [918, 516]),
        ] {
            let size = initial_size(None, Some((screen.into(), scale)));
            assert_eq!(size.to_physical::<u32>(scale), wanted.into(), "{screen:?}");
        }
    }
}
