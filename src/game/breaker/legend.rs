//! What each kind of capsule is called, and what it does, in words.

use crate::level::brk::CapsuleKind;

pub fn label(kind: &CapsuleKind) -> String {
    let mut letters = kind.name.chars();
    letters
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(letters)
        .collect()
}

pub fn meaning(kind: &CapsuleKind) -> String {
    let parts = [
        (kind.sticks, "balls stick to the bat"),
        (kind.shoots, "the bat can shoot"),
        (kind.pierces, "balls go through bricks"),
        (kind.ball > 0, "bigger balls"),
        (kind.ball < 0, "smaller balls"),
        (kind.copies > 0, "each ball splits"),
        (kind.bat > 0, "a wider bat"),
        (kind.bat < 0, "a narrower bat"),
        (kind.lives > 0, "an extra life"),
        (kind.opens, "opens the exit"),
        (kind.speed > 0, "faster balls"),
        (kind.speed < 0, "slower balls"),
    ];
    let parts: Vec<_> = parts
        .into_iter()
        .filter(|part| part.0)
        .map(|part| part.1)
        .collect();
    if parts.is_empty() {
        format!("{} points", kind.points)
    } else {
        parts.join(", ")
    }
}
