//! The `whowhen` command.

mod convert;
mod eval;
#[cfg(feature = "papers")]
mod experiment;
mod files;
mod messages;
mod models;
mod recipe;
mod rules;
mod show;
mod tag;
mod train;
mod triage;

use std::io::ErrorKind;
use std::process::ExitCode;

use clap::Parser;

/// Finds people, places, organisations, dates, times and phone numbers in short messages.
#[derive(Parser)]
#[command(version)]
enum Command {
    Tag(tag::Arguments),
    Triage(triage::Arguments),
    Train(train::Arguments),
    Show(show::Arguments),
    Rules(rules::Arguments),
    #[cfg(feature = "papers")]
    Experiment(experiment::Arguments),
    Eval(eval::Arguments),
    Convert(convert::Arguments),
    Build(recipe::Arguments),
    BuildDetector(recipe::detector::Arguments),
    BuildExport(recipe::sets::Arguments),
}

/// Runs the command that the process was given.
pub fn run() -> ExitCode {
    let outcome = match Command::parse() {
        Command::Tag(arguments) => tag::run(&arguments),
        Command::Triage(arguments) => triage::run(&arguments),
        Command::Show(arguments) => show::run(&arguments),
        Command::Rules(arguments) => rules::run(&arguments),
        #[cfg(feature = "papers")]
        Command::Experiment(arguments) => experiment::run(&arguments),
        Command::BuildDetector(arguments) => recipe::detector::run(&arguments),
        Command::BuildExport(arguments) => recipe::sets::export(&arguments),
        Command::Eval(arguments) => eval::run(&arguments),
        Command::Convert(arguments) => convert::run(&arguments),
        Command::Build(arguments) => recipe::run(&arguments),
        Command::Train(arguments) => train::run(&arguments),
    };
    match outcome {
        // Whoever reads the output, such as `head`, has had enough.
        Err(error)
            if error.downcast_ref::<std::io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe) =>
        {
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("whowhen: {error:#}");
            ExitCode::FAILURE
        }
        Ok(()) => ExitCode::SUCCESS,
    }
}
