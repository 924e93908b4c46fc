//! Runs the built `raycade` as a user does. One binary, because linking each takes a while.

#[cfg(target_os = "linux")]
mod arcade;
mod bench;
mod breaker;
mod check;
mod folder;
mod maze;
mod mods;
mod platformer;
#[cfg(target_os = "linux")]
mod pty;
#[cfg(target_os = "linux")]
mod reload;
mod replay;
mod shot;
mod solve;
#[cfg(target_os = "linux")]
mod terminal;
mod wayout;
#[cfg(target_os = "linux")]
mod window;
#[cfg(target_os = "linux")]
mod xvfb;
