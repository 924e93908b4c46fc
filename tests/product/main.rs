//! End-to-end tests, which run the built `raycade` as a user does. They are one test binary,
//! because linking each would take a while.

#[cfg(target_os = "linux")]
mod arcade;
mod architecture;
mod bench;
mod breaker;
mod challenges;
mod check;
mod clip;
mod folder;
mod frames;
mod maze;
mod mods;
mod outputs;
mod platformer;
#[cfg(target_os = "linux")]
mod pty;
#[cfg(target_os = "linux")]
mod reload;
mod replay;
#[cfg(target_os = "linux")]
mod resume;
mod sharing;
mod shot;
mod solve;
#[cfg(target_os = "linux")]
mod terminal;
#[cfg(target_os = "linux")]
mod wait;
mod wayout;
#[cfg(target_os = "linux")]
mod window;
#[cfg(target_os = "linux")]
mod xvfb;
