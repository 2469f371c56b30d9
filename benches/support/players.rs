//! Players who finish their rounds.

use serde_json::{Value, json};

/// What an ordinary player might do on seeing `view`. `salt` makes players differ. Nothing, if they can only wait.
pub(crate) fn next_action(view: &Value, salt: usize) -> Option<Value> {
    const LIKELIEST_FIRST: &str = "eaionrtslucmdphgbyfkwvzxjq1023456789";
    let may = |action: &str| view["actions"].as_array().is_some_and(|actions| actions.contains(&action.into()));
    let keys = view["keys"].as_array().into_iter().flatten();
    let unused: String = keys.filter(|key| key["state"] == "unused").filter_map(|key| key["key"].as_str()).collect();
    let is_unused = |key: &char| unused.contains(*key);
    let solve = |text: String| json!({"action": "solve", "text": text});
    Some(match view["input"].as_str()? {
        _ if may("next") => json!({"action": "next"}),
        _ if may("stake") => json!({"action": "stake", "points": view["suggested_stake"]}),
        _ if may("back") => json!({"action": "back", "index": salt % 2}),
        _ if may("guess") => {
            json!({"action": "guess", "text": LIKELIEST_FIRST.chars().filter(is_unused).take(salt % 2 + 1).last()?})
        }
        _ if !may("solve") => return None,
        "choice" => solve(view["choices"][salt % 2].as_str()?.to_owned()),
        "number" => solve((salt * 7 + 1).to_string()),
        _ => solve(format!("answer {}", char::from(b'a' + (salt % 26) as u8))),
    })
}

/// An order for each game, from the packs that people play it with.
pub(crate) fn orders(rounds: usize) -> [Value; 7] {
    ["hangman", "wagers", "estimate", "mixed", "choice", "typed", "quiz"].map(|mode| {
        let pack = if ["choice", "quiz"].contains(&mode) { "quiz-night" } else { "general-en" };
        json!({"mode": mode, "pack": pack, "rounds": rounds})
    })
}
