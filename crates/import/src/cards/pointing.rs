//! Whether a question points at its picture, or the picture is only decoration.

const PICTURE_WORDS: &str = "shown pictured picture image photo photograph diagram figure graph bild abbildung \
    abgebildet abgebildete imagen immagine imagem foto figura الصورة";
const DEMONSTRATIVES: &str = "this these dieser diese dieses diesem cet cette este esta questo questa";
/// Things that no picture shows, so that "this famous year" does not point at one.
const UNSEEN: &str = "year century decade day date month time era word phrase term quote question sentence quiz round \
    jahr année año anno ano";

/// A question that `has_options` means those by "which of these".
pub(crate) fn points_at_a_picture(question: &str, has_options: bool) -> bool {
    let is_in = |list: &str, word: &str| list.split(' ').any(|known| known == word);
    question.to_lowercase().split(['.', ',', '?', '!', ':', ';']).any(|clause| {
        let words: Vec<_> = clause.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
        words.iter().enumerate().any(|(index, &word)| {
            let (before, after) = (words[..index].last().copied().unwrap_or_default(), &words[index + 1..]);
            match word {
                "picture" if matches!(before, "best" | "motion") => false,
                "figure" => matches!(before, "the" | "in" | "see"),
                "these" if before == "of" && has_options => false,
                // "The flag below is…" points, and "below sea level" does not.
                "above" | "below" => {
                    let goes_on_to_a_level = after.first().is_some_and(|next| {
                        next.starts_with(char::is_numeric) || is_in("the a an sea zero freezing ground average", next)
                    });
                    !goes_on_to_a_level
                }
                _ if is_in(DEMONSTRATIVES, word) => !after.iter().take(2).any(|next| is_in(UNSEEN, next)),
                _ => is_in(PICTURE_WORDS, word),
            }
        })
    })
}
