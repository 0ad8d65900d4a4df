//! The `kraj` command.

fn main() -> std::process::ExitCode {
    kraj::run()
}
