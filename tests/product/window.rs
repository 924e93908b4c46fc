//! Tests of the real window, driven by real key presses and mouse motion. They use the GPU
//! raycaster unless a test says otherwise.

use std::process::{Command, Stdio};
use std::time::Duration;

use crate::folder::{self, Folder, Rgb, centre_pixel};
use crate::wait::{TIMEOUT, wait_for, wait_until};
use crate::xvfb::{Running, Session};

const ROOM: &str = "R 320 180\n1111111\n1000001\n1000001\n100N001\n1000001\n1000001\n1111111";

/// Starts the game, and dismisses the first screen's prompts with a key that moves nothing.
fn start<'a>(folder: &'a Folder, arguments: &str) -> Session<'a> {
    let session = Session::start(folder, arguments);
    session.xdotool("key Shift_L");
    session
}

/// Starts a level with the map `scene`, and waits for its first frame.
fn play<'a>(folder: &'a Folder, scene: &str) -> Session<'a> {
    folder.scene("a.cub", scene);
    let session = start(folder, "a.cub --flat --renderer gpu --quality standard");
    session.wait_for_picture("the first frame", &view(folder, ""));
    session
}

/// Returns the picture that the window of [`play`] should show, with extra `shot` flags.
fn view(folder: &Folder, flags: &str) -> image::RgbImage {
    folder.shot(&format!("a.cub --flat --size 320x180 {flags}"))
}

fn wait_for_colour(session: &Session, what: &str, at: (u32, u32), colour: Rgb) {
    wait_until(what, || session.screen(320, 180)[at].0 == colour);
}

#[test]
fn the_window_shows_what_a_shot_shows_at_any_size_and_the_pause_menu_quits() {
    let folder = Folder::new();
    folder.scene("a.cub", ROOM);
    let mut session = start(&folder, "a.cub --renderer gpu --quality standard");
    session.wait_for_picture("the R line's size", &folder.shot("a.cub --size 320x180"));
    for (width, height) in [(701, 203), (1, 1), (150, 580)] {
        session.xdotool(&format!(
            "windowsize --sync {} {width} {height}",
            session.window
        ));
        let expected = folder.shot(&format!("a.cub --size {width}x{height}"));
        session.wait_for_picture("the new size", &expected);
    }
    session.xdotool("key Escape Up Return");
    assert_eq!(session.exit_status(), Some(0));
}

#[test]
fn f2_goes_from_the_gpu_to_the_cpu_to_half_of_each() {
    let folder = Folder::new();
    folder.scene("a.cub", ROOM);
    let [gpu, cpu] =
        ["gpu", "cpu"].map(|name| folder.shot(&format!("a.cub --size 320x180 --renderer {name}")));
    assert!(gpu != cpu, "only their rounding tells the two apart");
    let split = image::RgbImage::from_fn(320, 180, |x, y| match x {
        ..160 => gpu[(x, y)],
        160 => [0; 3].into(),
        _ => cpu[(x, y)],
    });
    let session = start(&folder, "a.cub --renderer gpu --quality standard");
    for (name, picture) in [
        ("(GPU)", &gpu),
        ("(CPU)", &cpu),
        ("(GPU | CPU)", &split),
        ("(GPU)", &gpu),
    ] {
        session.wait_for_picture(name, picture);
        assert_eq!(session.title(), format!("a - Raycade {name}"));
        session.xdotool("key F2");
    }
}

#[test]
fn the_cpu_path_is_the_default_on_a_software_adapter_and_can_be_played() {
    let folder = Folder::new();
    folder.scene("a.cub", ROOM);
    let is_software = folder
        .run("adapters")
        .out
        .lines()
        .next()
        .unwrap()
        .contains("software");
    let session = start(
        &folder,
        if is_software {
            "a.cub"
        } else {
            "a.cub --renderer cpu"
        },
    );
    let on_cpu = |at| folder.shot(&format!("a.cub --size 320x180 --renderer cpu --at {at}"));
    session.wait_for_picture("the first frame", &on_cpu("3.5,3.5,0"));
    session.xdotool("keydown s");
    session.wait_for_picture("the south wall", &on_cpu("3.5,5.8,0"));
    let said = std::fs::read_to_string(folder.path("messages")).unwrap();
    assert_eq!(
        said.contains("the CPU raycaster draws"),
        is_software,
        "{said}"
    );
}

#[test]
fn a_window_larger_than_the_screen_is_capped() {
    let folder = Folder::new();
    folder.scene("a.cub", &ROOM.replace("320 180", "5000 100"));
    let session = Session::start(&folder, "a.cub");
    let geometry = session.xdotool(&format!("getwindowgeometry {}", session.window));
    assert!(geometry.contains("800x100"), "{geometry}");
}

#[test]
fn the_default_window_fits_a_small_screen_and_has_the_class_of_the_desktop_entry() {
    let folder = Folder::new();
    let session = Session::start(&folder, "forage");
    let geometry = session.xdotool(&format!("getwindowgeometry {}", session.window));
    assert!(geometry.contains("680x38"), "{geometry}");
    let entry = include_str!("../../assets/desktop/raycade.desktop");
    let class = entry
        .lines()
        .find_map(|line| line.strip_prefix("StartupWMClass="));
    let found = session.xdotool(&format!("search --class ^{}$", class.unwrap()));
    assert_eq!(found.trim(), session.window);
}

#[test]
fn the_screensaver_is_inhibited_during_a_round_and_not_while_it_is_paused() {
    const BUS: &str = "<busconfig><listen>unix:path=bus</listen><policy context='default'>\
        <allow own='*'/><allow send_destination='*'/><allow receive_sender='*'/></policy></busconfig>";
    let folder = Folder::new();
    folder.write("bus.conf", BUS);
    let daemon = Command::new("dbus-daemon")
        .args(["--config-file=bus.conf", "--nofork"])
        .current_dir(folder.path(""))
        .stderr(Stdio::null())
        .spawn();
    let _daemon = Running(daemon.expect("dbus-daemon, which scripts/test installs"));
    let path = folder.path("bus").into_os_string().into_encoded_bytes();
    let escaped: String = path.iter().map(|byte| format!("%{byte:02x}")).collect();
    let address = format!("unix:path={escaped}");
    let bus = wait_for("the bus", || {
        dbus::blocking::Connection::new_address(&address).ok()
    });
    bus.request_name("org.freedesktop.ScreenSaver", false, false, true)
        .unwrap();

    let session = play(&folder, ROOM);
    let call = wait_for("a call of Inhibit", || {
        let message = bus
            .channel()
            .blocking_pop_message(Duration::from_millis(50))
            .unwrap()?;
        (message.member().as_deref() == Some("Inhibit")).then_some(message)
    });
    bus.channel()
        .send(call.method_return().append1(1u32))
        .unwrap();
    assert_eq!(call.read2::<&str, &str>().unwrap().0, "raycade");
    let is_inhibited = || {
        let daemon = bus.with_proxy("org.freedesktop.DBus", "/", TIMEOUT);
        let caller = (call.sender().unwrap().to_string(),);
        let (has_owner,): (bool,) = daemon
            .method_call("org.freedesktop.DBus", "NameHasOwner", caller)
            .unwrap();
        has_owner
    };
    assert!(is_inhibited());
    session.xdotool("key Escape");
    wait_until("the inhibition to end", || !is_inhibited());
}

#[test]
fn wasd_walk_until_the_walls_stop_the_player() {
    let folder = Folder::new();
    let session = play(&folder, ROOM);
    for (keys, end) in [
        ("a", "1.2,3.5"),
        ("s", "1.2,5.8"),
        ("Shift_L+d", "5.8,5.8"),
        ("w", "5.8,1.2"),
    ] {
        session.xdotool(&format!("keydown {keys}"));
        session.wait_for_picture(keys, &view(&folder, &format!("--at {end},0")));
        session.xdotool(&format!("keyup {keys}"));
    }
}

#[test]
fn the_arrows_and_q_and_e_turn() {
    for (key, next_wall) in [
        ("Right", folder::TO_THE_EAST),
        ("e", folder::TO_THE_EAST),
        ("Left", folder::TO_THE_WEST),
        ("q", folder::TO_THE_WEST),
    ] {
        let folder = Folder::new();
        folder.scene("a.cub", ROOM);
        let mut session = start(
            &folder,
            "a.cub --flat --renderer gpu --quality standard --record a.replay",
        );
        session.wait_for_picture("the first frame", &view(&folder, ""));
        session.xdotool(&format!("keydown {key}"));
        wait_for_colour(
            &session,
            "the opposite wall",
            (160, 90),
            folder::TO_THE_SOUTH,
        );
        session.interrupt();
        assert_eq!(session.exit_status(), Some(0));

        // Polling the screen could miss a wall, so the recording shows which came first. The view
        // turns by less than one wall's 90 degrees in 60 ticks.
        let ending = &folder.run("replay a.replay --verify --json").json_lines()[0];
        let ticks = ending["ticks"].as_u64().unwrap();
        let flags = "--flat --no-hud --renderer cpu --size 32x18";
        let seen = (0..=ticks)
            .step_by(60)
            .map(|tick| centre_pixel(&folder.shot(&format!("a.replay {flags} --tick {tick}"))))
            .find(|&wall| wall != folder::TO_THE_NORTH);
        assert_eq!(seen, Some(next_wall), "{key}");
    }
}

#[test]
fn the_mouse_turns_a_tenth_of_a_degree_a_count() {
    let folder = Folder::new();
    let session = play(&folder, ROOM);
    // The grab pulls the cursor into the window, which shows that the mouse has been captured.
    wait_until("the grab", || {
        let location = session.xdotool("getmouselocation");
        location.contains(&format!("window:{}", session.window))
    });
    session.xdotool("mousemove_relative 100 70 mousemove_relative 150 0 mousemove_relative 50 0");
    session.wait_for_picture(
        "30 degrees right and 7 down",
        &view(&folder, "--at 3.5,3.5,30,-7"),
    );
}

#[test]
fn a_door_opens_for_a_player_who_walks_up_to_it() {
    let folder = Folder::new();
    let session = play(
        &folder,
        "R 320 180\nD door.png\n111\n101\n1D1\n101\n101\n1N1\n111",
    );
    wait_for_colour(&session, "the door", (160, 90), folder::DOOR);
    session.xdotool("keydown w");
    wait_for_colour(
        &session,
        "the far wall at arm's length",
        (0, 0),
        folder::TO_THE_NORTH,
    );
}

#[test]
fn losing_the_focus_pauses_and_a_paused_game_sleeps() {
    let folder = Folder::new();
    let session = play(&folder, ROOM);
    let root = session.xdotool("search --maxdepth 0 --name .*");
    session.xdotool(&format!("windowfocus {}", root.trim()));
    wait_until("the pause overlay", || {
        session.screen(320, 180)[(0, 179)].0 != folder::FLOOR
    });
    //  A slow machine only makes this wait longer: it ends when 20 polls in a row find no change.
    let mut seen = Vec::new();
    wait_for("the threads that tick and draw to stop running", || {
        seen.push(session.context_switches(&["raycade", "physics"]));
        let last = seen.last_chunk::<20>()?;
        (last[0] == last[19]).then_some(())
    });
    session.xdotool(&format!("windowfocus --sync {} key Escape", session.window));
    session.wait_for_picture("play to go on", &view(&folder, ""));
}

#[test]
fn saved_settings_apply_and_flags_override_them_without_being_saved() {
    let folder = Folder::new();
    folder.scene("a.cub", ROOM);
    let settings = "version = 1\nfov = 110\nrenderer = \"cpu\"\nframe_cap = 30\nvsync = false\nshaek = false\n";
    folder.write("home/settings.toml", settings);
    let session = start(&folder, "a.cub --renderer gpu --quality standard");
    let expected = folder.shot("a.cub --size 320x180 --fov 110");
    session.wait_for_picture("the wider view, once the message has gone", &expected);
    assert!(folder.text("messages").contains("`shaek` is ignored"));
    assert_eq!(folder.text("home/settings.toml"), settings);
}

#[test]
fn at_half_the_render_scale_the_window_shows_a_picture_of_half_the_size() {
    let folder = Folder::new();
    folder.write("home/settings.toml", "render_scale = 50");
    let session = start(
        &folder,
        "maze --level 7 --size 320x180 --renderer gpu --quality standard",
    );
    let [half, whole] =
        ["160x90", "320x180"].map(|size| folder.shot(&format!("maze --level 7 --size {size}")));
    let half = image::imageops::resize(&half, 320, 180, image::imageops::FilterType::Triangle);
    // Returns the largest difference of a channel on the floor, where nothing is animated.
    let distance = |one: &image::RgbImage, other: &image::RgbImage| {
        let pairs = one.iter().zip(other.iter()).skip(3 * 320 * 150);
        pairs
            .map(|(one, other)| one.abs_diff(*other))
            .max()
            .unwrap()
    };
    assert!(distance(&half, &whole) > 10);
    wait_until("the stretched picture", || {
        distance(&session.screen(320, 180), &half) <= 2
    });
}
