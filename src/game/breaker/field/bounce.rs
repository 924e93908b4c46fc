//! The direction in which a Breaker ball leaves what it has hit.

use glam::Vec2;

use super::collision::Obstacle;
use super::sweep::Contact;
use crate::game::Random;
use crate::game::breaker::tuning::{BounceTuning, Tuning};

/// Sine of 22.5 degrees, the shallowest angle at which a ball leaves a brick under the classic rules.
const MIN_BOUNCE_SINE: f32 = 0.382_683_43;
/// A random bounce is at most this many degrees from the surface's normal.
const SCATTER_DEGREES: f32 = 70.0;

/// A random change to a bounce.
#[derive(Clone, Copy, Default)]
pub enum Disturbance {
    #[default]
    None,
    /// The reflection is turned by this unit vector.
    Swerve(Vec2),
    /// The reflection's sideways part is multiplied by this.
    Jitter(f32),
    /// The ball leaves along the normal, turned by this unit vector.
    Scatter(Vec2),
}

impl Disturbance {
    pub fn scatter(random: &mut Random) -> Self {
        Self::Scatter(from_degrees(
            random.between(-SCATTER_DEGREES, SCATTER_DEGREES),
        ))
    }

    /// Returns the jitter of a bounce off a corner, if the rules have one and `contacts` are that.
    pub fn at_corner(
        contacts: &[(Obstacle, Contact)],
        tuning: &Tuning,
        random: &mut Random,
    ) -> Self {
        let is_corner = |(_, contact): &(_, Contact)| contact.normal.element_product() != 0.0;
        match tuning.bounce.filter(|_| contacts.iter().all(is_corner)) {
            Some(BounceTuning {
                corner_jitter: [least, most],
                ..
            }) => Self::Jitter(1.0 + random_sign(random) * random.between(least, most)),
            None => Self::None,
        }
    }
}

impl BounceTuning {
    /// Returns the unit vector nearest to `direction` that is within the limits.
    pub fn apply(self, direction: Vec2) -> Vec2 {
        let degrees = libm::atan2f(direction.y.abs(), direction.x.abs()).to_degrees();
        let rounded = (degrees / self.step).round() * self.step;
        let limited = from_degrees(rounded.clamp(self.from_horizontal, 90.0 - self.from_vertical));
        limited.copysign(direction)
    }
}

/// Returns a ball's direction after `contacts`. It is reflected, disturbed, and brought within the
/// rules' limits, so that it runs neither horizontally nor along a surface. If that would lead back
/// into a contact, the plain reflection is used.
pub fn rebound(
    mut direction: Vec2,
    contacts: &[(Obstacle, Contact)],
    disturbance: Disturbance,
    tuning: &Tuning,
) -> Vec2 {
    for (_, Contact { normal, .. }) in contacts {
        direction -= 2.0 * direction.dot(*normal).min(0.0) * *normal;
    }
    let normals = || contacts.iter().map(|(_, contact)| contact.normal);
    let mut turned = match disturbance {
        Disturbance::None => Vec2::X.rotate(direction),
        Disturbance::Swerve(turn) => turn.rotate(direction),
        Disturbance::Jitter(factor) => direction.with_x(direction.x * factor),
        Disturbance::Scatter(turn) => turn.rotate(normals().sum::<Vec2>().normalize_or(direction)),
    };
    let solid = contacts
        .iter()
        .find(|(obstacle, _)| *obstacle != Obstacle::Frame);
    if let (None, Some((_, contact))) = (tuning.bounce, solid) {
        turned = steepened(turned, usize::from(contact.normal.y != 0.0));
    }
    let turned = within_limits(turned, tuning);
    let sideways = tuning.bounce.map(|_| turned.with_x(-turned.x));
    let mut choices = [turned, turned.with_y(-turned.y)]
        .into_iter()
        .chain(sideways);
    let outward = choices.find(|choice| normals().all(|normal| choice.dot(normal) >= 0.0));
    outward.unwrap_or(direction).normalize()
}

/// Returns the unit vector `direction`, turned if the rules do not let a ball fly that way.
pub fn within_limits(direction: Vec2, tuning: &Tuning) -> Vec2 {
    match tuning.bounce {
        Some(limits) => limits.apply(direction),
        None => steepened(direction, 1),
    }
}

/// Returns the unit vector `direction`, turned if necessary so that its component on `axis` is at
/// least [`MIN_BOUNCE_SINE`] in size.
pub fn steepened(mut direction: Vec2, axis: usize) -> Vec2 {
    if direction[axis].abs() < MIN_BOUNCE_SINE {
        direction[axis] = MIN_BOUNCE_SINE.copysign(direction[axis]);
        direction[1 - axis] = (1.0 - MIN_BOUNCE_SINE * MIN_BOUNCE_SINE)
            .sqrt()
            .copysign(direction[1 - axis]);
    }
    direction
}

/// Returns the unit vector `degrees` clockwise from the right, for use as a direction or a
/// rotation.
pub fn from_degrees(degrees: f32) -> Vec2 {
    let (sin, cos) = libm::sincosf(degrees.to_radians());
    Vec2::new(cos, sin)
}

/// Returns 1 or -1.
pub fn random_sign(random: &mut Random) -> f32 {
    1f32.copysign(random.next_f32() - 0.5)
}
