//! Word's equations, written on one line: `3/4`, `5²`, `√81`.

use super::value;
use crate::formats::scripts::{lowered, raised};
use crate::formats::symbols::LOST;
use crate::formats::xml::Step;

/// An element of an equation, with the name and the text of each element in it.
#[derive(Default)]
struct Element {
    text: String,
    parts: Vec<(String, String)>,
}

/// The elements that are open.
#[derive(Default)]
pub(super) struct Equation(Vec<Element>);

impl Equation {
    /// Takes a step inside an equation, and returns the equation's text at its end.
    pub(super) fn take(&mut self, step: Step<'_>, path: &[&str]) -> Option<String> {
        let name = path.last().copied().unwrap_or_default();
        match step {
            Step::Open(element) => {
                // A setting such as a bracket's shape stands in the properties of the element that it is for.
                if let ("chr" | "begChr" | "endChr" | "sepChr" | "type", [.., owner, _]) = (name, &mut self.0[..]) {
                    owner.parts.push((name.to_owned(), value(element).chars().take(8).collect()));
                }
                self.0.push(Element::default());
            }
            Step::Text(text) if name == "t" => self.0.last_mut()?.text.push_str(text),
            Step::Text(_) => {}
            Step::Close => {
                let text = self.0.pop()?.written(name);
                let Some(parent) = self.0.last_mut() else { return Some(text) };
                // The whole number of a mixed fraction must not run into its numerator.
                if name == "f" && parent.text.ends_with(|c: char| c.is_ascii_digit()) {
                    parent.text.push(' ');
                }
                parent.text += &text;
                if matches!(name, "e" | "num" | "den" | "sub" | "sup" | "deg" | "lim" | "fName") {
                    parent.parts.push((name.to_owned(), text));
                }
            }
        }
        None
    }
}

/// `text` in brackets, unless it is a single number or letter.
fn grouped(text: &str) -> String {
    let is_number = text.chars().all(|c| c.is_numeric() || c == '.' || c == ',');
    let is_letter = text.chars().filter(|c| !"⁰¹²³⁴⁵⁶⁷⁸⁹".contains(*c)).count() == 1;
    let is_bracketed = text.starts_with('(') && text.find(')') == Some(text.len() - 1);
    if is_number || is_letter || is_bracketed { text.to_owned() } else { format!("({text})") }
}

impl Element {
    fn all(&self, name: &str) -> Vec<&str> {
        self.parts.iter().filter(|(own, _)| own == name).map(|(_, text)| text.as_str()).collect()
    }

    fn written(&self, name: &str) -> String {
        let or = |name: &str, usual: &'static str| self.all(name).first().copied().unwrap_or(usual);
        let part = |name: &str| or(name, "");
        let scripts = || lowered(part("sub")) + &raised(part("sup"));
        match name {
            "f" if part("type") != "noBar" => format!("{}/{}", grouped(part("num")), grouped(part("den"))),
            "sSup" | "sSub" | "sSubSup" if part("e").contains('/') => grouped(part("e")) + &scripts(),
            "sSup" | "sSub" | "sSubSup" => part("e").to_owned() + &scripts(),
            "sPre" => scripts() + part("e"),
            "rad" => format!("{}√{}", raised(part("deg")), grouped(part("e"))),
            "d" => [or("begChr", "("), &self.all("e").join(or("sepChr", "|")), or("endChr", ")")].concat(),
            "nary" => format!("{}{} {}", or("chr", "∫"), scripts(), part("e")),
            "func" => format!("{} {}", part("fName"), grouped(part("e"))),
            "limLow" => format!("{}({})", part("e"), part("lim")),
            "acc" if part("e").chars().count() == 1 => [part("e"), or("chr", "\u{302}")].concat(),
            "eqArr" => self.all("e").join("; "),
            // A matrix, a binomial coefficient and a mark over several letters have no form on one line.
            "m" | "f" | "acc" | "bar" | "limUpp" | "groupChr" => LOST.to_string(),
            _ => self.text.clone(),
        }
    }
}
