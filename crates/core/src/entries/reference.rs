//! Choices that speak of the other choices, such as "Both A and B" and "None of the above".

/// The letters and digits by which a choice may name others.
const LABELS: &str = "abcdef123456أابجد";
/// The words that may stand between labels, in each language of the interface.
const LINKS: &str = "both and or neither nor either only but not option options answer answers choices are correct \
    true und oder beide sowohl als auch weder noch nur antwort antworten sind richtig et ou ni les réponses sont \
    correctes seulement y o ambas ambos las la son correctas solo sólo tanto como sia che né entrambe entrambi sono \
    corrette nem as estão corretas apenas alternativas و أو كلا معا معًا فقط";
/// A choice that ends with one of these phrases speaks of all the others.
const THE_OTHERS: &str = "of the above|of these|all the above|of the others|of the previous|above answers|\
    of the options|genannten|obigen|der antworten|ci dessus|ces réponses|ces propositions|réponses précédentes|\
    las anteriores|los anteriores|delle precedenti|le precedenti|dei precedenti|i precedenti|as anteriores|\
    das anteriores|os anteriores|dos anteriores|alternativas anteriores|ما سبق|مما سبق|ما ذكر|مما ذكر";
/// A choice that is just one of these phrases does so too.
const ALONE: &str = "both|neither|beide|beides|weder noch|keines von beiden|les deux|ni l un ni l autre|ambos|ambas|\
    entrambi|entrambe|كلاهما";
/// The first words of a choice that rules the others out.
const DENIALS: &str = "none neither keine keiner keines nichts weder aucun aucune ni ninguna ninguno nessuna nessuno \
    nenhuma nenhum لا ليس";

/// How a choice speaks of the other choices. Such choices are listed last, in this order, so that each stays true.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reference {
    /// It names some by their letters or numbers: "Both A and B".
    Labels,
    /// It affirms those before it: "All of the above".
    All,
    /// It denies those before it: "None of the above".
    NoneOfThem,
}

impl Reference {
    /// How each of a question's `choices` speaks of the others, if it does.
    pub fn among(choices: &[impl AsRef<str>]) -> Vec<Option<Self>> {
        let references: Vec<_> = choices.iter().map(|choice| Self::of(choice.as_ref())).collect();
        // Without two plain choices to name, the labels belong to something else, such as the parts of a diagram.
        let can_name_choices = references.iter().filter(|reference| reference.is_none()).count() >= 2;
        references.into_iter().map(|found| found.filter(|&found| found != Self::Labels || can_name_choices)).collect()
    }

    fn of(choice: &str) -> Option<Self> {
        let lower = choice.to_lowercase().replace('&', " and ");
        let separators = [' ', ',', '،', '.', '(', ')', '-', '\'', '’', '"', '!'];
        let words: Vec<_> = lower.split(separators).filter(|word| !word.is_empty()).collect();
        let is_label = |word: &str| word.chars().count() == 1 && LABELS.contains(word);
        // The Italian and Portuguese "e" is a link as well as a label.
        let is_link = |word: &str| word == "e" || LINKS.split(' ').any(|link| link == word);
        let has_labels = words.iter().filter(|word| is_label(word)).count() >= 2;
        if has_labels && words.iter().all(|word| is_label(word) || is_link(word)) {
            return words.iter().any(|word| is_link(word)).then_some(Self::Labels);
        }
        let phrase = words.join(" ");
        let ends_with =
            |end: &str| phrase.strip_suffix(end).is_some_and(|start| start.is_empty() || start.ends_with(' '));
        let sums_up = THE_OTHERS.split('|').any(ends_with) || ALONE.split('|').any(|alone| alone == phrase);
        let denies = DENIALS.split(' ').any(|denial| Some(&denial) == words.first());
        sums_up.then_some(if denies { Self::NoneOfThem } else { Self::All })
    }
}
