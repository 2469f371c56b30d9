//! No message that can reach a page has a flag, a command or a backtick there, in any language.

use std::fs;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey};
use quizzard_messages::{Argument, Audience, Locale, Message, message};

/// The files whose messages only the terminal shows.
const FOR_THE_TERMINAL: [&str; 2] = ["terminal", "authoring"];
/// The files whose messages the pages word for themselves, exactly as they are written.
const FOR_SCRIPTS: [&str; 5] = ["pages", "home", "export", "games", "keys"];

/// The terminal's own dialogues, and the refusal that tells whoever started a server in a terminal how to open it up.
fn is_for_the_terminal(id: &str) -> bool {
    id.starts_with("new-") || ["language-of-built-in-pack", "server-only-localhost"].contains(&id)
}

/// Gathers the texts in `pattern`, the names of its arguments, and the values that choose among its forms.
fn gather(pattern: &Pattern<String>, texts: &mut String, names: &mut Vec<String>, values: &mut Vec<Argument>) {
    for element in &pattern.elements {
        match element {
            PatternElement::TextElement { value } => *texts += value,
            PatternElement::Placeable {
                expression: Expression::Inline(InlineExpression::VariableReference { id }),
            } => {
                names.push(id.name.clone());
            }
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                if let InlineExpression::VariableReference { id } = selector {
                    names.push(id.name.clone());
                }
                for variant in variants {
                    let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) =
                        &variant.key;
                    values.push(key.parse::<u32>().map_or_else(|_| key.into(), Argument::from));
                    gather(&variant.value, texts, names, values);
                }
            }
            PatternElement::Placeable { .. } => {}
        }
    }
}

fn patterns(path: &str) -> Vec<(String, Pattern<String>)> {
    let resource = fluent_syntax::parser::parse(fs::read_to_string(path).unwrap()).unwrap();
    let pattern = |entry| match entry {
        Entry::Message(message) => Some((message.id.name, message.value?)),
        _ => None,
    };
    resource.body.into_iter().filter_map(pattern).collect()
}

/// Every form of a message, as a page would show it.
fn forms(id: &str, pattern: &Pattern<String>, locale: Locale, is_for_scripts: bool) -> Vec<String> {
    let (mut texts, mut names) = (String::new(), Vec::new());
    let mut values = Vec::from([1_u32, 2, 3, 11, 100].map(Argument::from));
    gather(pattern, &mut texts, &mut names, &mut values);
    if is_for_scripts {
        return vec![texts];
    }
    let id: &'static str = id.to_owned().leak();
    let names = Vec::from_iter(names.into_iter().map(|name| &*name.leak()));
    let form = |value: &Argument| Message::unchecked(id, names.iter().map(|&name| (name, value.clone())).collect());
    locale.addressing(Audience::Page).scope(|| values.iter().map(|value| form(value).to_string()).collect())
}

#[test]
fn a_page_shows_no_flag_command_or_backtick() {
    let files = fs::read_dir("en").unwrap().map(|file| file.unwrap().path());
    let files = Vec::from_iter(files.map(|path| path.file_stem().unwrap().to_str().unwrap().to_owned()));
    let mut faults = Vec::new();
    for locale in Locale::all() {
        let translated = if locale == Locale::ENGLISH {
            Vec::new()
        } else {
            patterns(&format!("translations/{}.ftl", locale.tag()))
        };
        for file in files.iter().filter(|file| !FOR_THE_TERMINAL.contains(&file.as_str())) {
            for (id, english) in patterns(&format!("en/{file}.ftl")).iter().filter(|(id, _)| !is_for_the_terminal(id)) {
                let pattern = translated.iter().find(|(other, _)| other == id).map_or(english, |(_, own)| own);
                let is_faulty = |form: &String| {
                    form.is_empty() || ["`", "--", "\u{fdd0}", "\u{fdd1}"].iter().any(|sign| form.contains(sign))
                };
                let is_for_scripts = FOR_SCRIPTS.contains(&file.as_str());
                let fault = forms(id, pattern, locale, is_for_scripts).into_iter().find(is_faulty);
                let fault = fault.filter(|form| !(is_for_scripts && form.is_empty()));
                faults.extend(fault.map(|form| format!("{locale:?} {id}: {form}")));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn a_page_gets_the_names_of_fields_and_what_a_file_says_as_it_is() {
    let on_page = |message: Message| Locale::ENGLISH.addressing(Audience::Page).scope(|| message.to_string());
    let columns = message!("note-columns", answers = "1 (`--a`; b)", clues = "2");
    assert_eq!(on_page(columns.clone()), "the answers are in column 1 (`--a`; b) and the clues in column 2");
    assert!(columns.to_string().ends_with("`--text-column` change that"));
    assert_eq!(on_page(message!("fix-no-answer")), "give it an “Answer”");
    let nothing = message!("finding-nothing-to-play", line = 7_u32, finding = message!("fix-no-answer"));
    assert_eq!(on_page(nothing), "there is nothing to play: give it an “Answer”");
}
