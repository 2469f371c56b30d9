//! The flags that say how a file is read.

use clap::Args;
use clap::builder::{BoolishValueParser, PossibleValuesParser, RangedU64ValueParser, TypedValueParser};
use quizzard_core::{Accents, Language};
use quizzard_import::{Format, ReadOptions};

use super::one_of;

#[derive(Args, Clone, Default)]
#[command(next_help_heading = "Reading files")]
pub(crate) struct Reading {
    /// The language of the answers, such as fr or pt-BR
    #[arg(long, value_name = "CODE")]
    pub(crate) language: Option<Language>,
    /// Whether a plain letter reveals its accented forms (lenient) or not (strict)
    #[arg(long, value_parser = one_of::<Accents>(&["lenient", "strict"]))]
    pub(crate) accents: Option<Accents>,
    /// The file's format [default: told from its content]
    #[arg(long, value_name = "FORMAT")]
    #[arg(value_parser = PossibleValuesParser::new(Format::names()).try_map(|name| name.parse::<Format>()))]
    from: Option<Format>,
    /// Exchange a list's answers and clues
    #[arg(long)]
    swap: bool,
    /// The column of answers: its heading, letter or number
    #[arg(long, value_name = "COLUMN")]
    answer_column: Option<String>,
    /// The column of clues or questions, or none
    #[arg(long, value_name = "COLUMN")]
    text_column: Option<String>,
    /// The file's encoding, such as windows-1250 [default: told from its content]
    #[arg(long, value_name = "NAME")]
    encoding: Option<String>,
    /// What stands between a line's cells: the text itself, tab, space or script
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, hide_short_help = true)]
    separator: Option<String>,
    /// Whether the first row names the columns
    #[arg(long, value_name = "yes|no", hide_possible_values = true, hide_short_help = true)]
    #[arg(value_parser = BoolishValueParser::new())]
    header: Option<bool>,
    /// The number by which the file knows a question's first option
    #[arg(long, value_name = "0|1", hide_short_help = true)]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(0..=1))]
    first_option: Option<usize>,
    /// Do not split an answer such as "big, large", or take remarks such as (f.) out of it
    #[arg(long, visible_alias = "no-split")]
    keep_whole: bool,
}

impl Reading {
    pub(crate) fn options(&self) -> ReadOptions {
        let mut options = ReadOptions::default();
        (options.language, options.accents) = (self.language.clone(), self.accents);
        (options.format, options.swap) = (self.from, self.swap);
        (options.answer_column, options.text_column) = (self.answer_column.clone(), self.text_column.clone());
        options.encoding.clone_from(&self.encoding);
        options.separator.clone_from(&self.separator);
        options.header = self.header;
        options.first_option = self.first_option;
        options.keep_whole = self.keep_whole;
        options
    }
}
