//! Listens to every gamepad, as they come and go, on a thread of its own.

use std::{io, thread};

use gilrs::ev::filter::{Filter, axis_dpad_to_button};
use gilrs::{Button, EventType, GilrsBuilder};

use super::console;
use super::simulation::Mail;
use crate::level::printable;
use crate::shell::{Axis, Event, PadEvent};
use crate::store::Pad;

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

const AXES: [(gilrs::Axis, Axis); 4] = [
    (gilrs::Axis::LeftStickX, Axis::LeftX),
    (gilrs::Axis::LeftStickY, Axis::LeftY),
    (gilrs::Axis::RightStickX, Axis::RightX),
    (gilrs::Axis::RightStickY, Axis::RightY),
];

/// The thread ends with the process.
pub fn start(mail: Mail) -> io::Result<()> {
    let thread = thread::Builder::new().name("gamepads".into());
    thread.spawn(move || listen(&mail)).map(drop)
}

fn listen(mail: &Mail) {
    // The dead zones are ours, so that the player can set them.
    let builder = GilrsBuilder::new()
        .with_default_filters(false)
        .set_update_state(false);
    let mut pads = match builder.with_force_feedback(false).build() {
        Ok(pads) => pads,
        Err(cause) => return console::message(format!("Playing without gamepads: {cause}")),
    };
    loop {
        // Some pads report their D-pad as two axes.
        let next = pads.next_event_blocking(None);
        let Some(event) = next.filter_ev(&axis_dpad_to_button, &mut pads) else {
            continue;
        };
        pads.update(&event);
        let translated = match event.event {
            EventType::Connected => Some(PadEvent::Connected(printable(
                pads.gamepad(event.id).name(),
            ))),
            EventType::Disconnected => Some(PadEvent::Disconnected),
            EventType::ButtonChanged(button, value, _) => {
                find(&BUTTONS, button).map(|pad| PadEvent::Button(pad, value))
            }
            EventType::AxisChanged(axis, value, _) => {
                find(&AXES, axis).map(|axis| PadEvent::Axis(axis, value))
            }
            _ => None,
        };
        if let Some(translated) = translated {
            mail.send(Event::Pad(event.id.into(), translated));
        }
    }
}

fn find<Theirs: PartialEq, Ours: Copy>(table: &[(Theirs, Ours)], wanted: Theirs) -> Option<Ours> {
    let found = table.iter().find(|(theirs, _)| *theirs == wanted);
    found.map(|(_, ours)| *ours)
}
