//! Reads every gamepad with gilrs on a background thread, and sends its input to the shell as
//! events. Pads may be plugged in and out at any time.

use std::collections::HashSet;
use std::time::Duration;
use std::{io, thread};

use gilrs::ev::filter::{Filter, Jitter, axis_dpad_to_button};
use gilrs::{Button, EventType, GilrsBuilder};

use super::console;
use super::simulation::EventSender;
use crate::files::printable;
use crate::shell::{Axis, Event, PadEvent, PadFamily};
use crate::store::Pad;

/// Our name for each gilrs button.
const BUTTONS: [(Button, Pad); 16] = [
    (Button::South, Pad::South),
    (Button::East, Pad::East),
    (Button::West, Pad::West),
    (Button::North, Pad::North),
    (Button::LeftTrigger, Pad::LeftBumper),
    (Button::RightTrigger, Pad::RightBumper),
    (Button::LeftTrigger2, Pad::LeftTrigger),
    (Button::RightTrigger2, Pad::RightTrigger),
    (Button::Select, Pad::Select),
    (Button::Start, Pad::Start),
    (Button::LeftThumb, Pad::LeftStickPress),
    (Button::RightThumb, Pad::RightStickPress),
    (Button::DPadUp, Pad::DPadUp),
    (Button::DPadDown, Pad::DPadDown),
    (Button::DPadLeft, Pad::DPadLeft),
    (Button::DPadRight, Pad::DPadRight),
];

/// Our name for each gilrs stick axis.
const AXES: [(gilrs::Axis, Axis); 4] = [
    (gilrs::Axis::LeftStickX, Axis::LeftX),
    (gilrs::Axis::LeftStickY, Axis::LeftY),
    (gilrs::Axis::RightStickX, Axis::RightX),
    (gilrs::Axis::RightStickY, Axis::RightY),
];

/// The axes on which a pad with no gilrs mapping reports its triggers. They count as triggers only
/// if the pad has other axes for its right stick.
const TRIGGER_AXES: [(gilrs::Axis, Pad); 2] = [
    (gilrs::Axis::LeftZ, Pad::LeftTrigger),
    (gilrs::Axis::RightZ, Pad::RightTrigger),
];

/// Each family's USB vendor id, and words in the names that SDL's database gives to other makers'
/// pads of that family.
const FAMILIES: [(PadFamily, u16, &[&str]); 2] = [
    (
        PadFamily::PlayStation,
        0x054c,
        &["playstation", "dualshock", "dualsense", "ps3", "ps4", "ps5"],
    ),
    (
        PadFamily::Nintendo,
        0x057e,
        &["nintendo", "switch", "joy-con"],
    ),
];

/// How long to sleep when gilrs returns no event, to avoid a busy loop.
const IDLE_SLEEP: Duration = Duration::from_millis(4);

/// Starts the gamepad thread, which runs until the process ends.
pub fn start(sender: EventSender) -> io::Result<()> {
    let thread = thread::Builder::new().name("gamepads".into());
    thread.spawn(move || listen(&sender)).map(drop)
}

fn listen(sender: &EventSender) {
    // The default filters are off because the shell applies dead zones, which the player can set.
    let builder = GilrsBuilder::new()
        .with_default_filters(false)
        .set_update_state(false);
    let mut pads = match builder.with_force_feedback(false).build() {
        Ok(pads) => pads,
        Err(cause) => return console::message(format!("Playing without gamepads: {cause}")),
    };
    // A pad that was plugged in before the start may send no `Connected`.
    let mut identified = HashSet::new();
    loop {
        // Some pads report their D-pad as two axes, and some never hold a stick quite still.
        let next = (pads.next_event_blocking(None))
            .filter_ev(&axis_dpad_to_button, &mut pads)
            .filter_ev(&Jitter::new(), &mut pads);
        let Some(event) = next else {
            // gilrs does not block while a pad is being disconnected.
            thread::sleep(IDLE_SLEEP);
            continue;
        };
        pads.update(&event);
        let pad = pads.gamepad(event.id);
        if identified.insert(event.id) || event.event == EventType::Connected {
            let family = family_of(pad.vendor_id(), pad.name());
            sender.send(Event::Pad(event.id.into(), PadEvent::Identified(family)));
        }
        let has_right_stick = pad.axis_code(gilrs::Axis::RightStickX).is_some();
        if let Some(translated) = translate(event.event, pad.name(), has_right_stick) {
            sender.send(Event::Pad(event.id.into(), translated));
        }
    }
}

/// Returns the family whose button labels the prompts should show. An unknown pad counts as Xbox.
fn family_of(vendor: Option<u16>, name: &str) -> PadFamily {
    let name = name.to_lowercase();
    let found = FAMILIES
        .iter()
        .find(|(_, id, words)| vendor == Some(*id) || words.iter().any(|word| name.contains(word)));
    found.map_or(PadFamily::Xbox, |(family, ..)| *family)
}

/// Converts a gilrs event of the pad called `name`. Returns `None` for input that no game uses.
fn translate(event: EventType, name: &str, has_right_stick: bool) -> Option<PadEvent> {
    match event {
        EventType::Connected => Some(PadEvent::Connected(printable(name))),
        EventType::Disconnected => Some(PadEvent::Disconnected),
        EventType::ButtonChanged(button, value, _) => {
            Some(PadEvent::Button(find(&BUTTONS, button)?, value))
        }
        EventType::AxisChanged(axis, value, _) => match find(&TRIGGER_AXES, axis) {
            Some(trigger) if has_right_stick => {
                Some(PadEvent::Button(trigger, (value + 1.0) / 2.0))
            }
            _ => Some(PadEvent::Axis(find(&AXES, axis)?, value)),
        },
        _ => None,
    }
}

/// Looks `wanted` up in a table of pairs.
fn find<Theirs: PartialEq, Ours: Copy>(table: &[(Theirs, Ours)], wanted: Theirs) -> Option<Ours> {
    let found = table.iter().find(|(theirs, _)| *theirs == wanted);
    found.map(|(_, ours)| *ours)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pads_family_is_known_by_its_vendor_or_its_name() {
        for (vendor, name, family) in [
            (Some(0x054c), "Wireless Controller", PadFamily::PlayStation),
            (
                Some(0x0f0d),
                "Hori Fighting Commander PS4",
                PadFamily::PlayStation,
            ),
            (Some(0x057e), "Pro Controller", PadFamily::Nintendo),
            (
                None,
                "Nintendo Switch Combined Joy-Cons",
                PadFamily::Nintendo,
            ),
            (Some(0x045e), "Xbox Wireless Controller", PadFamily::Xbox),
            (None, "USB Gamepad", PadFamily::Xbox),
        ] {
            assert_eq!(family_of(vendor, name), family, "{name}");
        }
    }

    #[test]
    fn buttons_sticks_and_both_kinds_of_trigger_are_translated() {
        let code = Button::South.to_nec().unwrap();
        let button = |button| translate(EventType::ButtonChanged(button, 0.5, code), "", true);
        let axis = |axis, has_right_stick| {
            translate(
                EventType::AxisChanged(axis, -0.5, code),
                "",
                has_right_stick,
            )
        };
        assert_eq!(
            button(Button::RightTrigger),
            Some(PadEvent::Button(Pad::RightBumper, 0.5))
        );
        assert_eq!(
            button(Button::RightTrigger2),
            Some(PadEvent::Button(Pad::RightTrigger, 0.5))
        );
        assert_eq!(
            axis(gilrs::Axis::LeftStickY, true),
            Some(PadEvent::Axis(Axis::LeftY, -0.5))
        );
        assert_eq!(
            axis(gilrs::Axis::RightZ, true),
            Some(PadEvent::Button(Pad::RightTrigger, 0.25))
        );
        assert_eq!(
            [axis(gilrs::Axis::RightZ, false), button(Button::Mode)],
            [None, None]
        );
    }
}
