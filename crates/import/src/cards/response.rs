//! A quiz board's responses, which are phrased as questions: "What is a banana?"

const ASKING: [&str; 4] = ["what", "who", "where", "when"];
const BEING: [&str; 4] = ["is", "are", "was", "were"];
const OTHER_OPENINGS: &str = "what's, who's, what’s, who’s, was ist, was sind, wer ist, wer war, wer sind, qué es, \
    qué son, quién es, quién fue, qui est, qu'est-ce que, qu’est-ce que, che cos'è, chi è, o que é, quem é, ما هو, ما هي, من هو";

/// `a banana` from "What is a banana?", or `None` if `response` is not phrased so.
pub(crate) fn subject(response: &str) -> Option<&str> {
    let response = response.trim_start_matches('¿');
    let is_opening = |words: &str| {
        let words = words.to_lowercase();
        words.split_once(' ').is_some_and(|(asking, being)| ASKING.contains(&asking) && BEING.contains(&being))
            || OTHER_OPENINGS.split(", ").any(|opening| opening == words)
    };
    let (end, _) = response.match_indices(' ').take(3).find(|&(end, _)| is_opening(&response[..end]))?;
    Some(response[end..].trim_matches([' ', '?', '؟', '…'])).filter(|subject| !subject.is_empty())
}

/// The answers that `response` stands for. The first has no English article, which a player would have to guess too.
pub(crate) fn answers(response: &str) -> Vec<&str> {
    let Some(subject) = subject(response) else { return vec![response] };
    let bare = ["a ", "an ", "the "].into_iter().find_map(|article| subject.strip_prefix(article));
    bare.into_iter().chain([subject]).collect()
}
