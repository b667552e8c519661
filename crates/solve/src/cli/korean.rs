//! Korean for the words that the parser adds by itself: headings, notes and complaints.

use std::error::Error as _;

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, Command};

const TEMPLATE: &str = "{about-with-newline}\n사용법: {usage}\n\n{all-args}{after-help}";

pub(super) fn translate(command: Command) -> Command {
    let mut command = command.subcommand_value_name("명령").subcommand_help_heading("명령");
    // This adds `help`, `--help` and `--version`, so that they are translated too.
    command.build();
    translate_built(command)
}

fn translate_built(mut command: Command) -> Command {
    let usage = command.render_usage().to_string();
    let usage = usage.trim_start_matches("Usage: ").replace("[OPTIONS]", "[옵션]");
    if command.get_name() == "help" {
        return command.about("이 도움말이나 명령 하나의 도움말을 보여 줍니다");
    }
    command
        .override_usage(usage)
        .help_template(TEMPLATE)
        .mut_args(translate_argument)
        .mut_subcommands(translate_built)
}

fn translate_argument(argument: Arg) -> Arg {
    let help = match argument.get_id().as_str() {
        "help" => "도움말을 보여 줍니다".into(),
        "version" => "버전을 보여 줍니다".into(),
        _ => argument.get_help().map(ToString::to_string).unwrap_or_default(),
    };
    // Under a heading of ours, the parser would sort the positional ones by name.
    let argument = match argument.get_index() {
        Some(index) => argument.help_heading("인자").display_order(index),
        None => argument.help_heading("옵션"),
    };
    let values = argument.get_possible_values();
    let values: Vec<_> = values.iter().map(clap::builder::PossibleValue::get_name).collect();
    if values.is_empty() {
        return argument.help(help);
    }
    let help = format!("{help} [가능한 값: {}]", values.join(", "));
    argument.help(help.trim_start().to_owned()).hide_possible_values(true)
}

pub(super) fn complaint(error: &clap::Error) -> String {
    let part = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let (argument, value) = (part(ContextKind::InvalidArg), part(ContextKind::InvalidValue));
    let other = part(ContextKind::PriorArg);
    let sentence = match error.kind() {
        ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => return error.to_string(),
        ErrorKind::InvalidSubcommand => {
            format!("'{}' 명령은 없습니다", part(ContextKind::InvalidSubcommand))
        }
        ErrorKind::MissingSubcommand => "문제나 명령을 적으세요".into(),
        ErrorKind::UnknownArgument => format!("'{argument}' 인자는 쓸 수 없습니다"),
        ErrorKind::MissingRequiredArgument => format!("필요한 인자가 빠졌습니다: {argument}"),
        ErrorKind::ArgumentConflict if argument == other => {
            format!("'{argument}' 옵션은 한 번만 쓸 수 있습니다")
        }
        ErrorKind::ArgumentConflict => format!("함께 쓸 수 없는 인자입니다: {argument}, {other}"),
        ErrorKind::InvalidValue if value.is_empty() => format!("'{argument}'의 값이 빠졌습니다"),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation | ErrorKind::TooManyValues => {
            format!("'{argument}'에 '{value}' 값은 쓸 수 없습니다")
        }
        ErrorKind::InvalidUtf8 => "인자에 읽을 수 없는 글자가 있습니다".into(),
        _ => "명령을 이해하지 못했습니다".into(),
    };
    let reason = error.source().map(|reason| format!(". {reason}")).unwrap_or_default();
    let mut lines = vec![format!("오류: {sentence}{reason}")];
    for (label, kind) in [
        ("가능한 값", ContextKind::ValidValue),
        ("비슷한 명령", ContextKind::SuggestedSubcommand),
        ("비슷한 옵션", ContextKind::SuggestedArg),
        ("비슷한 값", ContextKind::SuggestedValue),
    ] {
        let hint = part(kind);
        lines.extend((!hint.is_empty()).then(|| format!("  {label}: {hint}")));
    }
    lines.join("\n") + "\n\n사용법은 --help로 볼 수 있습니다."
}
