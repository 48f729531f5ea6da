//! The `whowhen` command.

fn main() {}
