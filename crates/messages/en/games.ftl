### What both the terminal and the pages say about the games.

## The interface's language

# The name of this catalogue's language, in that language.
language-own-name = English
# ltr, or rtl for a language that is written from the right.
language-direction = ltr
# What stands between a number's whole part and its fraction.
language-decimal-mark = .
language-choose = Language
language-model-written = The translations were written by an AI model, and no native speaker has checked them.

## The games

game-title = { $game ->
    [hangman] Hangman
    [wagers] Numerical Wagers
    [estimate] Closest guess
    [daily] Daily game
    [choice] Multiple choice
    [typed] Type the answer
    [quiz] Quiz
    [learn] Learn
   *[mixed] A mix of both
}
game-board-label = { $input ->
    [digits] The number is
   *[letters] { $words ->
        [one] The word is
       *[other] The words are
    }
}
game-out-of-points = You have no points left to stake.
game-fresh-start = You ran out of points, so you get a fresh start with { $points } to stake.
game-chips-rule = You can use each chip once. If you win, you score its value times the lives you have left.
game-clue-hidden = The clue is hidden. A hint shows it, if you have more than one life left.
game-last-life = Last life!
game-streak = { $streak } in a row!
game-progress = { $title }: { $won } of { $count } won
learn-progress = { $title }: { $known } of { $count } known{ $due ->
    [0] {""}
   *[other] , { $due } due
}
learn-swapped = { $title }, the other way round
learn-due = Learn ({ $due } due)
learn-done-so-far = { $done } of { $entries } done
learn-more = Learn more
learn-card = Remember this
learn-rules = Each new word is shown, then picked from a few, then typed. If you miss it, Hangman helps you to find it. It comes back on the day when you might start to forget it.
learn-resume = Learn, with { $done } of { $entries } done
learn-idle = Nothing is due. The next entry is due on { $date }.
learn-summary = You typed { $right } of { $entries } right at the first try.
daily-par = { $outcome ->
    [beaten] You beat the computer, which scored { $par }.
   *[other] The computer scored { $par }.
}
# $text is a wrong number.
game-nudge = { $go ->
    [higher] Higher than { $text }
   *[lower] Lower than { $text }
}
game-closeness = Your guess of { $guess } is { $closeness }% close.
# This and the next stand at the ends of a number line.
game-too-low = too low
game-too-high = too high
game-tie-break = Tie-break
game-turn = { $name } to play
game-winners = { $count ->
    [one] The winner is { $names }!
   *[other] A tie: { $names }
}
game-run = You survived { $run } { $run ->
    [one] round
   *[other] rounds
}.
game-best-run = Your best is { $best }.
game-new-best-run = A new record! Your old record was { $former }.
game-new-best-score = A new best score! The old one was { $former }.
# $option is a name from `Session::variant`.
game-option = { $option ->
    [survival] survival
    [chips] chips
    [no-stakes] no stakes
    [nudge] higher or lower
    [hide-clue] clue hidden
    [blind] blind stakes
    [classic] classic
   *[other] { $option }
}
game-almost = Almost!
game-almost-try-again = Almost! Try again.
game-you-typed = You typed:
game-right-answer = Right answer:
game-mind-the-accents = With its accents:
game-letters-extra = Extra letters: { $letters }.
game-letters-missing = Missing letters: { $letters }.
game-nearest = Nearest: { $names }

## The daily game

daily-share-heading = To share:
daily-replayed = That was practice. Your first try is the one that counts:
daily-share-title = Quizzard { $date }
daily-share-total = { $score } { $score ->
    [one] point
   *[other] points
}{ $streak ->
    [0] { "" }
    [1] , a streak of 1 day
   *[other] , a streak of { $streak } days
}

## Stats

stats-none = No rounds have been played yet.
stats-total = { $rounds ->
    [one] Won { $won } of { $rounds } round ({ $percent }%)
   *[other] Won { $won } of { $rounds } rounds ({ $percent }%)
}
stats-streak = Wins in a row: { $streak }. Your record: { $best }
stats-by-game = Won, by game
stats-by-pack = Won, by pack
# $name is a game's or a pack's.
stats-tally = { $name }: { $won } of { $rounds }
stats-best-scores = Best scores
stats-best = { $game }, { $rounds ->
    [one] { $rounds } round
   *[other] { $rounds } rounds
}, { $lives ->
    [one] { $lives } life
   *[other] { $lives } lives
}: { $score }
stats-best-run = { $game }, { $lives ->
    [one] { $lives } life
   *[other] { $lives } lives
}: a run of { $score }
# $options lists some `game-option` messages.
stats-game-with = { $game } ({ $options })
stats-daily = Daily games: { $days }. Days in a row: { $streak }. Your record: { $best }
stats-by-misses = Rounds by number of misses
stats-most-missed = Most missed
# $lost is how many times the entry was lost.
stats-missed = { $misses ->
    [one] { $answer }: lost { $lost }, { $misses } miss
   *[other] { $answer }: lost { $lost }, { $misses } misses
}
stats-missed-with-clue = { $misses ->
    [one] { $answer }: lost { $lost }, { $misses } miss ({ $clue })
   *[other] { $answer }: lost { $lost }, { $misses } misses ({ $clue })
}
