//! The `whowhen` command.

fn main() -> std::process::ExitCode {
    whowhen::cli::run()
}
