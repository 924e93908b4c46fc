//! Tests mouse capture against a model of each window system. The model follows winit 0.30's
//! `platform_impl`.

use std::cell::Cell;

use winit::event::DeviceId;

use super::*;

const SIZE: DVec2 = DVec2::new(800.0, 600.0);
const SCALE: f64 = 2.0;

/// A fake window and cursor that behave as winit's do on `platform`.
struct Desktop {
    platform: Platform,
    has_focus: bool,
    size: DVec2,
    /// In physical pixels from the window's top left.
    position: Cell<DVec2>,
    /// How far the cursor has been warped since the last motion.
    warped: Cell<DVec2>,
    grab: Cell<CursorGrabMode>,
    appearance: Cell<Appearance>,
}

impl Cursor for Desktop {
    fn has_focus(&self) -> bool {
        self.has_focus
    }

    fn window_size(&self) -> DVec2 {
        self.size
    }

    fn scale_factor(&self) -> f64 {
        SCALE
    }

    fn show(&self, appearance: Appearance) {
        self.appearance.set(appearance);
    }

    fn warp(&self, position: DVec2) {
        self.warped.set(position - self.position.replace(position));
        if self.platform == Platform::MacOs {
            self.grab.set(CursorGrabMode::None);
        }
    }

    fn grab(&self, mode: CursorGrabMode) -> bool {
        let is_refused = matches!(
            (self.platform, mode),
            (Platform::MacOs, CursorGrabMode::Confined) | (Platform::X11, CursorGrabMode::Locked)
        );
        if !is_refused {
            self.grab.set(mode);
        }
        !is_refused
    }
}

/// A [`Mouse`] on a fake desktop, with what it has reported to the shell.
struct Game {
    desktop: Desktop,
    mouse: Mouse,
    /// The last pointer position reported.
    pointer: DVec2,
    /// The total of the look counts reported.
    turned: f64,
}

impl Game {
    fn new(platform: Platform, cursor: DVec2) -> Self {
        let desktop = Desktop {
            platform,
            has_focus: true,
            size: SIZE,
            position: cursor.into(),
            warped: Cell::default(),
            grab: CursorGrabMode::None.into(),
            appearance: Appearance::Visible.into(),
        };
        let mut game = Self {
            desktop,
            mouse: Mouse::new(platform),
            pointer: DVec2::NAN,
            turned: 0.0,
        };
        game.move_right(0.0);
        game
    }

    fn set_mode(&mut self, mode: Mode) {
        let hints = HostHints {
            degrees_per_count: (mode == Mode::Look).then_some(DVec2::splat(0.1)),
            confines_pointer: mode == Mode::Steer,
            ..HostHints::default()
        };
        self.mouse.update(&self.desktop, &hints);
    }

    /// Moves the mouse to the right, by this many logical pixels.
    fn move_right(&mut self, right: f64) {
        let desktop = &self.desktop;
        let (here, mut delta) = (desktop.position.get(), DVec2::X * right);
        let is_clipped_to_a_pixel =
            desktop.platform == Platform::Windows && desktop.appearance.get() == Appearance::Hidden;
        let position = match desktop.grab.get() {
            CursorGrabMode::None => here + delta * SCALE,
            CursorGrabMode::Locked => here,
            CursorGrabMode::Confined if is_clipped_to_a_pixel => desktop.size / 2.0,
            CursorGrabMode::Confined => (here + delta * SCALE).clamp(DVec2::ZERO, desktop.size),
        };
        desktop.position.set(position);
        if desktop.platform == Platform::MacOs {
            delta += desktop.warped.take() / SCALE;
        }
        match self.mouse.raw_motion(desktop, delta.into()) {
            Some(Motion::Look(counts)) => self.turned += counts.x,
            Some(Motion::Pointer(position)) => self.pointer = position,
            None => {}
        }
        let moved = WindowEvent::CursorMoved {
            device_id: DeviceId::dummy(),
            position: position.to_array().into(),
        };
        if self.is_over_the_window() && self.mouse.filter(&moved) {
            self.pointer = position;
        }
    }

    fn is_over_the_window(&self) -> bool {
        let position = self.desktop.position.get();
        position == position.clamp(DVec2::ZERO, self.desktop.size)
    }
}

#[test]
fn the_mouse_steers_the_bat_and_a_click_lands_in_the_window() {
    for platform in Platform::ALL {
        let mut game = Game::new(platform, DVec2::new(100.0, 50.0));
        game.set_mode(Mode::Steer);
        let positions = [0.0, 30.0, 5000.0, -10.0].map(|right| {
            game.move_right(right);
            assert!(game.is_over_the_window(), "{platform:?}");
            game.pointer.x
        });
        assert_eq!(positions, [100.0, 160.0, 800.0, 780.0], "{platform:?}");
        assert_ne!(game.desktop.appearance.get(), Appearance::Visible);

        game.set_mode(Mode::Free);
        assert_eq!(game.desktop.position.get(), game.pointer, "{platform:?}");
        assert_eq!(game.desktop.appearance.get(), Appearance::Visible);
    }
}

#[test]
fn looking_captures_a_cursor_that_was_outside_without_a_jolt() {
    // Wayland begins a lock only once the cursor is over the window.
    for platform in [Platform::Windows, Platform::MacOs, Platform::X11] {
        let mut game = Game::new(platform, DVec2::new(-300.0, 50.0));
        game.set_mode(Mode::Look);
        for right in [0.0, 7.0, 2000.0] {
            game.move_right(right);
        }
        assert!(game.is_over_the_window(), "{platform:?}");
        assert_eq!(game.turned, 2007.0, "{platform:?}");
    }
}

#[test]
fn a_locked_cursor_stays_in_a_window_that_shrinks() {
    for platform in [Platform::Windows, Platform::MacOs] {
        let mut game = Game::new(platform, SIZE / 2.0);
        game.set_mode(Mode::Look);
        game.desktop.size = DVec2::splat(100.0);
        game.mouse.filter(&WindowEvent::Resized((100, 100).into()));
        game.set_mode(Mode::Look);
        game.move_right(1.0);
        assert!(game.is_over_the_window(), "{platform:?}");
        assert_eq!(game.desktop.grab.get(), CursorGrabMode::Locked);
    }
}

#[test]
fn losing_the_focus_releases_the_mouse() {
    for platform in Platform::ALL {
        let mut game = Game::new(platform, SIZE / 2.0);
        game.set_mode(Mode::Look);
        game.desktop.has_focus = false;
        game.set_mode(Mode::Look);
        game.move_right(5000.0);
        assert!(
            !game.is_over_the_window() && game.turned == 0.0,
            "{platform:?}"
        );
    }
}

#[test]
fn motion_turns_the_view_as_far_whether_or_not_x11_doubles_it() {
    for copies in [1, 2] {
        let mut game = Game::new(Platform::X11, SIZE / 2.0);
        game.set_mode(Mode::Look);
        for right in [1.0, 2.0, 4.0, 5.0, 3.0, 3.0, 3.0, 2.0, 1.0, 1.0, 1.0, 1.0] {
            for _ in 0..copies {
                game.move_right(right);
            }
        }
        assert_eq!(game.turned, 27.0);
    }
}
