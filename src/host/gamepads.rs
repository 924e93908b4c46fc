//! Listens to every gamepad, as they come and go, on a thread of its own.

use std::time::Duration;
use std::{io, thread};

use gilrs::ev::filter::{Filter, Jitter, axis_dpad_to_button};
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

/// How a pad that gilrs has no mapping for reports its triggers, if it has other axes for its right
/// stick.
const TRIGGER_AXES: [(gilrs::Axis, Pad); 2] = [
    (gilrs::Axis::LeftZ, Pad::LeftTrigger),
    (gilrs::Axis::RightZ, Pad::RightTrigger),
];

const RESPITE: Duration = Duration::from_millis(4);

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
        // Some pads report their D-pad as two axes, and some never hold a stick quite still.
        let next = (pads.next_event_blocking(None))
            .filter_ev(&axis_dpad_to_button, &mut pads)
            .filter_ev(&Jitter::new(), &mut pads);
        let Some(event) = next else {
            // gilrs does not block while a pad is on its way out.
            thread::sleep(RESPITE);
            continue;
        };
        pads.update(&event);
        let pad = pads.gamepad(event.id);
        let has_right_stick = pad.axis_code(gilrs::Axis::RightStickX).is_some();
        if let Some(translated) = translate(event.event, pad.name(), has_right_stick) {
            mail.send(Event::Pad(event.id.into(), translated));
        }
    }
}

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

fn find<Theirs: PartialEq, Ours: Copy>(table: &[(Theirs, Ours)], wanted: Theirs) -> Option<Ours> {
    let found = table.iter().find(|(theirs, _)| *theirs == wanted);
    found.map(|(_, ours)| *ours)
}

#[cfg(test)]
mod tests {
    use super::*;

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
