//! The menu and the round screen.

use crate::support::Sandbox;
use crate::support::pty::{DOWN, ENTER, ESC, Pty};

const PETS: &str = "title: Pets\nquestions:\n- {text: It purrs, answer: cat}\n- {text: Legs of a dog?, answer: 4, unit: legs, difficulty: hard, note: All four work.}";

#[test]
fn three_presses_of_enter_reach_a_board() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::start(&sandbox, "", 80, 24);
    pty.sees("How to play").press(ENTER).sees("Which pack?").press(ENTER).sees("How many rounds?").press(ENTER);
    pty.sees("Round 1/5").sees("Type a letter").press(ESC).choose("Quit").ends_with(0);
}

#[test]
fn a_game_runs_from_the_menu_to_a_replay() {
    let sandbox = Sandbox::with("home/packs/pets.yaml", PETS);
    let mut pty = Pty::start(&sandbox, "", 80, 24);
    pty.choose("Hangman").choose("Pets (1)").choose("5 rounds").sees("It purrs").sees("The word is");
    pty.press("a").sees("_ a _").sees("[a]").press("a").sees("You already found a");
    pty.press("x").sees("Lives 5").sees("│   O").press("x").sees("You already tried x");
    pty.press("\t").sees("Tab gallows").press(ENTER).sees("Answer:").press("cat\r").sees("You won! +50 points.");
    pty.press(ENTER).sees("Final score: 50").choose("Play again").sees("_ _ _").press("!").sees("The answer was cat.");
    pty.press(ENTER).sees("Final score: 0").choose("Quit").ends_with(0);
}

#[test]
fn wagers_shows_what_is_at_stake() {
    let sandbox = Sandbox::with("pets.yaml", PETS);
    let mut pty = Pty::start(&sandbox, "play wagers --pack pets.yaml --stakes balance", 40, 12);
    pty.sees("Balance 200").sees("Odds ×2").press("999\r").sees("Stake a whole number from 1 to 200");
    pty.press("50\r").sees("A win pays 100").sees("_   legs").press("3").sees("A win pays 50");
    pty.press("4").sees("Balance 250").sees("All four work.").press(ESC).ends_with(0);
}

const LEGS: &str = "- {text: Legs of a dog?, answer: 4}\n- {text: Legs of an ant?, answer: 6}";

#[test]
fn a_fresh_start_is_explained_while_staking() {
    let sandbox = Sandbox::with("legs.yaml", LEGS);
    let mut pty = Pty::start(&sandbox, "play mixed --pack legs.yaml --in-order --stakes balance", 40, 12);
    assert!(!pty.sees("Your stake (1 to 200)").screen().contains("fresh"));
    pty.press("200\r").sees("Type a digit").press("!").sees("You lost!").press(ENTER);
    pty.sees("You ran out of points")
        .sees("start with 10 to stake.")
        .sees("Legs of an ant?")
        .sees("Your stake (1 to 10)");
    assert!(!pty.press("10\r").sees("Type a digit").screen().contains("fresh"));
}

#[test]
fn the_help_names_the_price_of_a_hint_where_it_takes_no_more_rows() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::start(&sandbox, "play --word zebra", 80, 24);
    pty.sees("? hint (costs a life)  ! give up").resize(60, 24).sees("? hint  ! give up  Tab balloons  Esc leave");
}

#[test]
fn the_summary_adds_up_and_line_mode_keeps_its_own() {
    let sandbox = Sandbox::with("legs.yaml", LEGS);
    let command = "play mixed --pack legs.yaml --in-order --no-save --stakes balance";
    let (first, second) = (" 1. lost  -200  4 - Legs of a dog?", " 2. won    +10  6 - Legs of an ant?");
    let total = "Won 1 of 2. Final score: 20";
    let mut pty = Pty::start(&sandbox, command, 80, 24);
    pty.sees("Your stake").press("200\r!\r10\r6\r");
    pty.sees(&format!("Summary\nStarting score: 200\n{first}\n    Fresh start: +10\n{second}\n{total}"));

    let plain = sandbox.run(command, "200\n!\n10\n6\n").out;
    let ending = format!("Summary\n{first}\n{second}\nWon 1 of 2 rounds. Final score: 20\n");
    assert!(plain.ends_with(&ending), "{plain}");

    Pty::start(&sandbox, "play --word ox", 80, 24).sees("Lives").press("ox\r").sees("Summary\n 1. won  +60  ox");
}

#[test]
fn two_players_swap_and_the_secret_is_never_shown() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::start(&sandbox, "", 80, 24);
    pty.choose("More games")
        .choose("Two players: guess my word")
        .sees("secret word")
        .press("123\r")
        .sees("nothing to guess")
        .press("owl")
        .sees("•••");
    assert!(!pty.screen().contains("owl"));
    pty.press(ENTER)
        .sees("Type a clue")
        .press("Hoots\r")
        .sees("Player 2 guesses")
        .sees("Hoots")
        .press("owl")
        .sees("You won!");
    pty.press(ENTER).sees("Player 1: 0, Player 2: 60").choose("Swap").sees("Player 2 chooses a word for Player 1");
}

#[test]
fn function_keys_are_no_guesses() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::start(&sandbox, "play --word zoo", 80, 24);
    pty.sees("_ _ _").press("\x1bOP\x1b[1;5A\x1b[15~\x1bq\x1b[200~abc\x1b[201~").sees("Answer: abc").press(ESC);
    pty.sees("Type a letter").press("o").sees("_ o o").sees("Lives 6");
}

#[test]
fn a_small_screen_keeps_the_board_and_the_keys_in_sight() {
    let clue = "很长的提示".repeat(60);
    let sandbox = Sandbox::with("p.yaml", format!("- {{text: {clue}完, answer: the quick brown fox jumps}}"));
    let mut pty = Pty::start(&sandbox, "play --pack p.yaml", 100, 40);
    pty.sees("The words are").sees("完").resize(40, 12).sees("↓ more").sees("Esc leave").press("j").sees("\nj _ _ _ _");
    pty.press(&DOWN.repeat(30)).sees("完").resize(2, 1).press("t").resize(100, 40).sees("t _ _");
}

#[test]
fn ctrl_c_leaves_the_terminal_as_it_was() {
    let sandbox = Sandbox::new();
    Pty::start(&sandbox, "", 80, 24).sees("Quit").press("\x03").ends_with(130);
    Pty::start(&sandbox, "play", 80, 24).sees("Lives").press("\x03").ends_with(130);
}

#[test]
fn a_terminal_too_small_for_a_menu_is_told_so() {
    let sandbox = Sandbox::new();
    Pty::start(&sandbox, "", 120, 2).sees("too small").ends_with(1);
}

#[test]
fn packs_are_found_by_language_and_dealt_by_difficulty() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::start(&sandbox, "", 40, 12);
    pty.choose("Hangman").choose("Other languages").choose("French (").sees("All French packs").press(ESC);
    pty.sees("Which language?").choose("Danish (").choose("All Danish packs").choose("5 rounds").sees("ø").press(ESC);
    pty.choose("Numerical Wagers").choose("All English").choose("Difficulty: any").choose("hard");
    pty.sees("Difficulty: hard").choose("Stakes: 5 chips").sees("Stakes: a balance").choose("3 rounds").sees("Odds ×2");
}

#[test]
fn the_menu_continues_a_game_and_remembers_the_last_choices() {
    let sandbox = Sandbox::with("home/packs/pets.yaml", PETS);
    let mut pty = Pty::start(&sandbox, "", 80, 24);
    pty.choose("Hangman").choose("Pets").choose("Picture").sees("Picture: balloons").press(ESC);
    pty.sees("Which pack?").press(ESC).choose("Numerical").choose("Pets").choose("5 rounds");
    pty.sees("Your chip").press("50\r3").sees("Misses 3").press("\x03").ends_with(130);

    let mut pty = Pty::start(&sandbox, "", 80, 24);
    pty.sees("❯ Continue").press(ENTER).sees("Misses 3").press("!").sees("You lost").press(ENTER);
    pty.choose("Change game").sees("❯ Numerical Wagers").press(ENTER).sees("❯ Pets").press(ESC);
    pty.choose("Stats")
        .sees("Wins in a row: 0")
        .press(ESC)
        .choose("More games")
        .choose("Review")
        .sees("Legs of a dog?");
    pty.press(ESC).choose("Hangman").choose("Pets").sees("Picture: balloons");
}

#[test]
fn the_computer_guesses_a_word_and_a_slip_can_be_undone() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::start(&sandbox, "", 40, 12);
    pty.choose("More games")
        .choose("The computer guesses")
        .sees("Think of an English word")
        .press("12\r")
        .sees("words are possible")
        .sees("in your word? Mark where");
    pty.press(ENTER).sees("Misses 1 of 6").press("\x7f").sees("Misses 0 of 6");
    pty.press("1\x1b[C \r").sees("I don't know a word like that").press(&ENTER.repeat(6)).sees("You win!");
}

#[test]
fn one_key_shows_how_the_computer_would_have_played() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::start(&sandbox, "play --word international", 80, 24);
    pty.sees("Lives")
        .press("!")
        .sees("computer's guesses")
        .press("?")
        .sees("it won with")
        .press(ENTER)
        .sees("You lost!");
}

#[test]
fn a_person_chooses_how_an_unclear_file_is_read() {
    let sandbox = Sandbox::with("w.txt", "cat, dog, owl, bee\nfox, elk, hen, ant\n");
    let mut pty = Pty::start(&sandbox, "import w.txt -o w.yaml", 80, 24);
    pty.sees("How should w be read?").press(DOWN).press(ENTER).sees("--from grid").sees("8 Hangman").ends_with(0);
}

#[test]
fn the_menu_starts_wagers_with_chips_and_nudges() {
    let sandbox =
        Sandbox::with("home/packs/sums.yaml", "- {text: Six sevens?, answer: 42}\n- {text: Seven sixes?, answer: 42}");
    let mut pty = Pty::start(&sandbox, "", 80, 24);
    pty.choose("Numerical").choose("sums").choose("5 rounds").sees("[10]  20   30   40   50");
    pty.press("\x1b[D").sees("[50]").press(ENTER).sees("A win pays 150").press("\r40\r").sees("Higher than 40");
    pty.press("\r42\r").sees("+100 points").press(ENTER).sees("[10]  20   30   40").press("50\r");
    pty.sees("Stake one of your chips: 10, 20, 30, 40.");
}

#[test]
fn closest_guess_shows_the_guess_as_it_was_read_on_a_line() {
    let sandbox = Sandbox::with("p.yaml", "language: en\nquestions: [{text: How high?, answer: '8,849', unit: m}]");
    let mut pty = Pty::start(&sandbox, "play estimate --pack p.yaml", 40, 12);
    pty.sees("Your guess:").press("lots\r").sees("Type one number").press(ESC).sees("! give up").press("5 000 m\r");
    pty.sees("─●───═════╪═════─").sees("8,849 m").sees("5,000").sees("+57 points");
}

#[test]
fn the_menu_hides_the_clue_and_has_a_run_to_beat() {
    let sandbox = Sandbox::with("home/packs/pets.yaml", PETS);
    let mut pty = Pty::start(&sandbox, "", 80, 24);
    pty.choose("Hangman").choose("Pets").choose("Clue: set by the pack").sees("Clue: hidden").choose("Survival");
    assert!(!pty.sees("The clue is hidden").sees("0 in a row").screen().contains("It purrs"));
    pty.press("?").sees("It purrs").sees("Lives 5").press("cat\r").sees("You survived 1 round.");
    pty.choose("Play again").sees("0 in a row, best 1");
}

#[test]
fn a_last_life_a_streak_and_what_is_left_to_win_are_shown() {
    let sandbox = Sandbox::with("home/packs/pair.yaml", "title: Pair\nwords: [cat, owl]");
    let mut pty = Pty::start(&sandbox, "play hangman --pack pair --in-order --lives 2", 80, 24);
    pty.sees("Round 1/2").press("z").sees("Last life!").press("cat").sees("+10 points").press("\r");
    pty.sees("Round 2/2").press("owl").sees("2 in a row!").press("\r").sees("Pair: 2 of 2 won");
    Pty::start(&sandbox, "", 80, 24).choose("Hangman").sees("Pair (2 of 2 won)");
}
