//! The `raycade` command.

fn main() -> std::process::ExitCode {
    raycade::run()
}
