//! Which letters a language has, by CLDR.

use icu_locale::exemplar_chars::ExemplarCharacters;

use crate::text::language::{Accents, Language};

/// Letters of everyday words that CLDR files as foreign or leaves out. With no key, they would be
/// shown from the start.
const ALSO_WRITTEN: [(&str, &str); 6] =
    [("as", "ৎ"), ("ky", "вфцщь"), ("ml", "ൺൻർൽൾ"), ("mr", "ऍऱॲ"), ("ug", "ئ"), ("ur", "آںئؤۂۃۓ")];

/// Every character that the words of `language` need. The list is empty if CLDR does not describe the language.
pub(crate) fn written(language: &Language) -> Vec<char> {
    let Ok(exemplars) = ExemplarCharacters::try_new_main(&(&language.0).into()) else { return Vec::new() };
    let also = ALSO_WRITTEN.iter().filter(|(code, _)| *code == language.code());
    exemplars.code_points().iter_chars().chain(also.flat_map(|(_, letters)| letters.chars())).collect()
}

/// The letters that head a dictionary's sections, in lower case: the alphabet as it is taught.
pub(crate) fn recited(language: &Language) -> Vec<char> {
    let Ok(exemplars) = ExemplarCharacters::try_new_index(&(&language.0).into()) else { return Vec::new() };
    language.lower_case(&String::from_iter(exemplars.code_points().iter_chars())).chars().collect()
}

/// The keys of Japanese that is written in kana alone. Each also finds its katakana and its small form.
pub(crate) fn kana(accents: Accents) -> Vec<char> {
    const PLAIN: &str = "あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらりるれろわをん";
    const VOICED: &str = "がぎぐげござじずぜぞだぢづでどばびぶべぼぱぴぷぺぽ";
    PLAIN.chars().chain(VOICED.chars().filter(|_| accents == Accents::Strict)).collect()
}
