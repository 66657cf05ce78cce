//! `wordsearch completions` and `wordsearch man`.

use std::io::Write;

use clap::builder::PossibleValuesParser;
use clap::{Arg, Args, CommandFactory};
use clap_complete::Shell;
use clap_mangen::Man;

use super::Cli;
use super::context::Context;
use super::report::{self, Failure};
use crate::puzzle::Shape;

/// Write a completion script for a shell
#[derive(Args)]
#[command(after_help = "\
Examples:
  wordsearch completions bash > ~/.local/share/bash-completion/completions/wordsearch
  wordsearch completions fish > ~/.config/fish/completions/wordsearch.fish")]
pub struct CompletionsArgs {
    /// The shell
    shell: Shell,
}

impl CompletionsArgs {
    pub fn run(&self, context: &mut Context) -> Result<(), Failure> {
        // The ids go into a script, so only those that no shell could take for code.
        let is_plain =
            |id: &String| id.chars().all(|c| c.is_alphanumeric() || c == '-' || c == '_');
        let ids: Vec<String> =
            context.catalog().categories().iter().map(|c| c.id.clone()).filter(is_plain).collect();
        let suggest = |arg: Arg| match arg.get_id().as_str() {
            "category" => arg.value_parser(PossibleValuesParser::new(ids.clone())),
            "shape" => arg.value_parser(PossibleValuesParser::new(Shape::names())),
            _ => arg,
        };
        let mut command = Cli::command().mut_subcommands(|command| command.mut_args(suggest));
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut command, "wordsearch", &mut script);
        report::to_stdout(|out| out.write_all(&script))
    }
}

/// One page, with a section for each command.
pub fn man() -> Result<(), Failure> {
    let mut program = Cli::command().disable_help_subcommand(true);
    program.build();
    report::to_stdout(|out| {
        let page = Man::new(program.clone());
        page.render_title(out)?;
        page.render_name_section(out)?;
        for command in [&program].into_iter().chain(program.get_subcommands()) {
            let (page, mut section) = (Man::new(command.clone()), Vec::new());
            page.render_synopsis_section(&mut section)?;
            page.render_description_section(&mut section)?;
            page.render_options_section(&mut section)?;
            let mut section = String::from_utf8_lossy(&section).into_owned();
            if command.get_name() != program.get_name() {
                writeln!(out, ".SH \"WORDSEARCH {}\"", command.get_name().to_uppercase())?;
                section = section.replace("\n.SH ", "\n.SS ");
            }
            let examples = command.get_after_help().map(ToString::to_string).unwrap_or_default();
            write!(out, "{section}.PP\n.nf\n{}\n.fi\n", examples.replace('-', "\\-"))?;
        }
        Ok(())
    })
}
