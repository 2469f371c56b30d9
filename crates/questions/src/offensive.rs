//! Words that have no place in a classroom.
//!
//! The list is by language and matches whole words, because a word that offends in one language is
//! often plain in another, and filters that look inside words flag Scunthorpe and cockatoos. A `*`
//! belongs only on a stem that starts or ends no innocent word or surname.

use std::sync::LazyLock;

use quizzard_core::Language;
use quizzard_core::text::{as_it_looks, visible};

/// The language and pattern of each listed word, filed by its first two bytes. A `*` stands for any letters.
static PATTERNS: LazyLock<Vec<Vec<(&str, &str)>>> = LazyLock::new(|| {
    let mut buckets = vec![Vec::new(); BUCKETS];
    for (language, patterns) in include_str!("offensive.txt").lines().filter_map(|line| line.split_once(' ')) {
        for pattern in patterns.split(' ') {
            buckets[bucket(pattern.trim_start_matches('*').as_bytes())].push((language, pattern));
        }
    }
    buckets
});

const BUCKETS: usize = 1024;

fn bucket(start: &[u8]) -> usize {
    (usize::from(start[0]) * 32 + usize::from(start[1])) % BUCKETS
}

/// The first word of `text` that is offensive in `language`, in lower case. No list catches everything.
///
/// ```
/// # use quizzard_core::Language;
/// # use quizzard_questions::offensive_word;
/// assert_eq!(offensive_word("Oh, CRAP!", &Language::ENGLISH).as_deref(), Some("crap"));
/// assert_eq!(offensive_word("A cockatoo in Scunthorpe", &Language::ENGLISH), None);
/// ```
pub fn offensive_word(text: &str, language: &Language) -> Option<String> {
    let text = text.to_lowercase();
    words(&text).find(|word| is_listed(word, |listed_for| listed_for == language.code())).map(str::to_owned)
}

/// Listed words that are people's names too, and pass beside a particle: Dick Van Dyke.
const ALSO_NAMES: [&str; 6] = ["cock", "dick", "dyke", "dykes", "fick", "negro"];
const PARTICLES: [&str; 10] = ["van", "von", "de", "del", "der", "di", "da", "le", "la", "mc"];

/// Whether a player's `name` has a word that is offensive in any listed language, disguised or not.
///
/// ```
/// # use quizzard_questions::is_offensive_name;
/// assert!(is_offensive_name("sh\u{200b}1t") && is_offensive_name("f u c k"));
/// assert!(!is_offensive_name("Wankhede") && !is_offensive_name("Van Dyke"));
/// ```
pub fn is_offensive_name(name: &str) -> bool {
    let name = visible(name);
    let undisguised = without_stand_ins(&as_it_looks(&name));
    // Only letters set apart one by one are joined up: joining whole words would make innocent names rude.
    let is_spaced_out = words(&undisguised).all(|word| word.chars().count() <= 2);
    let joined: String = words(&undisguised).filter(|_| is_spaced_out).collect();
    [name, undisguised, joined].iter().any(|form| has_offensive_word(form))
}

fn has_offensive_word(name: &str) -> bool {
    let name = name.to_lowercase();
    let words: Vec<_> = words(&name).collect();
    words.iter().enumerate().any(|(index, word)| {
        let mut neighbours = words.iter().skip(index.saturating_sub(1)).take(if index == 0 { 2 } else { 3 });
        let is_a_name = ALSO_NAMES.contains(word) && neighbours.any(|other| PARTICLES.contains(other));
        !is_a_name && is_listed(word, |_| true)
    })
}

/// Replaces the digits and signs in `name` that stand in for letters. A word that is a number, or a number with one
/// letter as in the name of a class or a seat, is not a disguise and is dropped.
fn without_stand_ins(name: &str) -> String {
    let letter_for = |c: char| "013457@$!".find(c).map_or(c, |at| b"oieastasi"[at].into());
    let is_a_number = |word: &str| word.chars().filter(|c| !c.is_ascii_digit()).count() <= 1;
    let words = name.split(' ').filter(|word| word.contains(char::is_alphabetic));
    let words = words.filter(|word| !is_a_number(word) || !word.contains(|c: char| c.is_ascii_digit()));
    words.map(|word| word.chars().map(letter_for).collect()).collect::<Vec<String>>().join(" ")
}

/// The runs of letters in `text`.
pub(crate) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty())
}

/// Whether `word`, in lower case, is listed for all languages or for one that is `wanted`.
fn is_listed(word: &str, wanted: impl Fn(&str) -> bool) -> bool {
    let matches_from = |at: usize, pattern: &str| {
        let rest = &word.as_bytes()[at..];
        let letters = pattern.trim_matches('*').as_bytes();
        let start_fits = at == 0 || pattern.starts_with('*');
        start_fits && if pattern.ends_with('*') { rest.starts_with(letters) } else { rest == letters }
    };
    (0..word.len().saturating_sub(2)).any(|at| {
        let mut candidates = PATTERNS[bucket(&word.as_bytes()[at..])].iter();
        candidates.any(|&(language, pattern)| matches_from(at, pattern) && (language == "all" || wanted(language)))
    })
}

#[cfg(test)]
mod tests {
    use super::is_offensive_name;

    #[test]
    fn real_names_pass_and_disguises_do_not() {
        let real = "Shittu, Van Dyke, van dyke, Dick Van Dyke, Wankhede, Nutter, Salaudeen, Jebaraj, Chingachgook, \
                    Penistone, Merdeka, Hancock, Cummings, Cassandra, Player 455, P155, A55, Table T17, \
                    Del Negro, Соколов, Al Li";
        for name in real.split(", ") {
            assert!(!is_offensive_name(name), "{name}");
        }
        let rude = "sh1t, pi55, a$$, f u c k, Arschloch, dyke, Big Dick, Wanker, sh\u{200b}it, cu\u{200d}nt, ｓｈｉｔ, \
                    b\u{456}t\u{441}h, \u{410}SS, МУДАК, Van Shit";
        for name in rude.split(", ") {
            assert!(is_offensive_name(name), "{name}");
        }
    }
}
