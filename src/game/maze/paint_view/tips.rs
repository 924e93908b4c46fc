//! The tips that teach a painted level. Each is shown once a round, when its subject first comes into
//! view.

use glam::DVec3;
use serde::{Deserialize, Serialize};

use super::super::painting::{Painting, Phase, cells_around, centre_of};
use super::super::state::State;
use crate::level::PropRole;

/// A subject counts once it is within this many cells, and within the angle of this cosine of straight
/// ahead.
const REACH: i32 = 6;
const MIN_ALIGNMENT: f64 = 0.88;

/// What a tip is about.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
enum Subject {
    Prop(PropRole),
    Bridge,
    Lift,
}

impl Subject {
    fn text(self) -> Option<&'static str> {
        Some(match self {
            Self::Prop(PropRole::Well) => "Stand by a well to fill your pot",
            Self::Prop(PropRole::Lamp) => "Paint lights a lamp",
            Self::Prop(PropRole::Fountain) => "Paint starts a fountain, which then fills your pot",
            Self::Prop(PropRole::Plant) => return None,
            Self::Prop(PropRole::Smudge) => "A smudge! Paint it before it leaps",
            Self::Prop(PropRole::Moth) => "Paint only stuns a moth. A lit lamp draws it off",
            Self::Prop(PropRole::Warden) => {
                "Step aside when the warden charges, then paint its back"
            }
            Self::Prop(PropRole::King) => "Light all of the Grey King's lamps to dazzle him",
            Self::Bridge => "Throw paint over the sparks: something is hidden there",
            Self::Lift => "Paint the sparkling platform to start the lift",
        })
    }
}

/// The tips that have been shown.
#[derive(Default, Serialize, Deserialize)]
pub struct Tips(Vec<Subject>);

impl Tips {
    /// Returns the tip for something new that the player sees. Creatures come first.
    pub fn next(&mut self, state: &State, painting: &Painting) -> Option<&'static str> {
        let (level, terrain, pose) = (&state.level, state.terrain(), state.walker.pose.present);
        let creatures = painting
            .creatures
            .iter()
            .filter(|one| one.phase != Phase::Beaten);
        let creatures =
            creatures.map(|one| (Subject::Prop(one.role), one.position + DVec3::Z * 0.4));
        let movers = cells_around(pose.cell(), REACH).filter_map(|cell| {
            let mover = level.movers[painting.movers.asleep_at(level, cell)?];
            let subject = if mover.is_lift {
                Subject::Lift
            } else {
                Subject::Bridge
            };
            Some((
                subject,
                centre_of(cell).extend(f64::from(super::spark_height(level, mover))),
            ))
        });
        let props = level
            .props_around(pose.cell(), REACH)
            .filter_map(|(_, prop)| {
                let is_needed = |&role: &PropRole| match role {
                    PropRole::Well => painting.brush.paint < painting.tuning.pot / 2,
                    _ => painting.is_asleep(role, prop.cell),
                };
                Some((
                    Subject::Prop(prop.role.filter(is_needed)?),
                    terrain.above(centre_of(prop.cell), 0.5),
                ))
            });
        let eye = state.feet() + DVec3::Z * 0.5;
        let (subject, _) = creatures
            .chain(movers)
            .chain(props)
            .find(|&(subject, position)| {
                subject.text().is_some()
                    && !self.0.contains(&subject)
                    && eye.distance(position) < f64::from(REACH)
                    && (position - eye)
                        .truncate()
                        .normalize_or_zero()
                        .dot(pose.forward())
                        > MIN_ALIGNMENT
                    && terrain.is_clear(eye, position)
            })?;
        self.0.push(subject);
        subject.text()
    }
}
