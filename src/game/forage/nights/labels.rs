//! The names of the fields, weathers and hunters, and the advice that the forecast gives on each.

use super::state::State;
use super::terrain::Field;
use super::weather::Weather;

/// The singular, the plural and the advice, for owls, foxes and snakes.
const HUNTERS: [(&str, &str, &str); 3] = [
    (
        "an owl",
        "owls",
        "Step out of the owl's path. A leap will not save you.",
    ),
    (
        "a fox",
        "foxes",
        "The fox pounces where you are heading. Turn aside, or leap as it lands.",
    ),
    (
        "a snake",
        "snakes",
        "The snake steals almonds and grows. Leap over it, and mind its dart.",
    ),
];

/// The name, and the advice if there is any.
fn field(field: Field) -> (&'static str, Option<&'static str>) {
    let (name, advice) = match field {
        Field::Clearing => return ("The Clearing", None),
        Field::Boulders => ("The Ruins", "Run round the boulders, or leap over them."),
        Field::Pampas => (
            "The Pampas",
            "Tall grass slows you, but no hunter sees you in it.",
        ),
        Field::Tarn => (
            "The Frozen Tarn",
            "Ice is fast and slippery. Snow grips, and a leap turns you at once.",
        ),
        Field::Geysers => (
            "The Geysers",
            "Geysers scatter kernels and stun hunters. Stand on one for a ride.",
        ),
    };
    (name, Some(advice))
}

/// The words that follow the field's name, and the advice if there is any.
fn weather(weather: Weather) -> (&'static str, Option<&'static str>) {
    let (words, advice) = match weather {
        Weather::Clear => return ("", None),
        Weather::Wind => (
            " in a gale",
            "Gusts carry you and the almonds. Watch the arrows.",
        ),
        Weather::Fog => (
            " in fog",
            "Fog hides distant almonds. Each glints as it falls.",
        ),
        Weather::Storm => (
            " in a storm",
            "Keep out of lightning's ring. It leaves a golden almond.",
        ),
    };
    (words, Some(advice))
}

/// Names the place and the weather of the night with this index.
pub fn place(state: &State, index: usize) -> String {
    let forecast = state.forecasts[index];
    [field(forecast.field).0, weather(forecast.weather).0].concat()
}

/// Lists that night's hunters, as in "2 owls and a fox".
pub fn hunters(state: &State, index: usize) -> String {
    let counts = state.hunters_of(index).into_iter().zip(HUNTERS);
    let names = counts.filter_map(|(count, (one, many, _))| match count {
        0 => None,
        1 => Some(one.to_owned()),
        _ => Some(format!("{count} {many}")),
    });
    match &names.collect::<Vec<_>>()[..] {
        [] => "no hunter".into(),
        [only] => only.clone(),
        [first @ .., last] => format!("{} and {last}", first.join(", ")),
    }
}

/// Returns the advice on each thing in that night that no earlier night has had.
pub fn news(state: &State, index: usize) -> Vec<&'static str> {
    let advice = |index: usize| {
        let forecast = state.forecasts[index];
        let counts = state.hunters_of(index).into_iter().zip(HUNTERS);
        let hunters = counts.map(|(count, (.., advice))| (count > 0).then_some(advice));
        (hunters.chain([field(forecast.field).1, weather(forecast.weather).1])).flatten()
    };
    let is_new = |line: &&str| !(0..index).flat_map(advice).any(|old| old == *line);
    advice(index).filter(is_new).collect()
}
