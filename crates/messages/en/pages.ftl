### What the pages say.

## On several screens

page-done = Done
page-cancel = Cancel
page-home = Home
page-leave = Leave
page-loading = Loading…
page-play-again = Play again
page-outcome = { $outcome ->
    [won] won
    [void] void
   *[lost] lost
}
picture-name = { $picture ->
    [balloons] Balloons
   *[gallows] Gallows
}

## The connection

link-lost = Connection lost.
# $reason is a whole sentence.
link-retrying = { $reason } Trying again…
link-sending = Sending…
link-is-late = Still sending. Nothing else can be sent until it arrives.
link-guess-is-late = Still sending “{ $guess }”. Later keys were not sent.
link-moved-on = That was not played: the game had moved on, perhaps in another tab.
link-too-late = Your last move arrived too late to count.

## How to play

help-title = How to play
help-hangman = Read the clue and pick letters. A hit shows every place where the letter stands, and a miss costs a life. A win scores 10 for each life left. If the clue is hidden, your first hint buys it.
help-chips = Read the question, stake one of your five chips, then guess the digits of the answer. With nudges, a wrong number tells you to go higher or lower. A win pays the chip times the lives left. Each chip is spent once, and then all five come back.
help-wagers = With a balance instead, stake any of your points. A loss costs the stake. A win pays the stake times the odds, halved for each life lost.
help-both-heading = In both
help-both = Solve lets you type the whole answer; a wrong one costs a life. A hint, where there is one, costs a life too, but never your last. Giving up before you stake costs only your lowest chip.
help-estimate = Type any number. You score the smaller of your guess and the answer as a percentage of the larger, and win from 75. A year is scored by how far out you are.
help-quiz = Pick one of the choices, or type the answer. You have one try, for the question’s points. In a room the nearest guess takes a number’s points, and a tie-break settles any ties.
help-turns = Players or teams share the board. A hit keeps the turn and a miss passes it. Whoever ends a round takes its points, and each starts a round in turn.
help-betting = In Closest guess, the guesses then go on show, and you back the one that you think is nearest. If it is, you add 20 times its odds.
help-survival = Choose it under Rounds. They go from easy to hard until you lose one. Lives carry over, and a win gives one back.
help-daily = Five rounds, the same for everyone today. Your first try counts towards a streak of days.
help-broke-heading = Out of points
help-broke = With a balance, Numerical Wagers ends when you have nothing left to stake. In a mix, you get a fresh start of 10.
help-room-heading = In a room
help-room = Everyone has the same question. When the time is up, or the host closes the round, anyone still playing has lost it. A stake from a balance is at most 200, and at 0 you get a fresh start of 10 to stake.

## Choosing a game

picker-heading = What shall we play?
picker-game = Game
picker-other-games = One-answer games
picker-game-about = { $game ->
    [hangman] Find the word, one letter at a time.
    [wagers] Stake a chip, then find the number.
    [estimate] Any number scores, the closer the more.
    [quiz] Every row in order, as it is written.
    [choice] Pick the right answer.
    [typed] Bare words are read out, to spell.
   *[mixed] Words and numbers on one score.
}
picker-pack-language = Built-in packs in
picker-pack = Pack
picker-own-packs = Your packs
picker-pack-size = { $title } ({ $count })
picker-pack-unsuited = “{ $title }” does not suit this game, so another pack is chosen.
picker-rounds = Rounds
picker-all-rounds = All
picker-survival = Survival
picker-more = More options
picker-category = Category
picker-all-categories = All categories
picker-difficulty = Difficulty
picker-level = { $level ->
    [easy] Easy
    [medium] Medium
    [hard] Hard
   *[any] Any
}
picker-lives = Lives
picker-usual-lives = The usual number
picker-accents = Accents
picker-accent-rule = { $accents ->
    [lenient] e finds é
    [strict] é has its own key
   *[pack] As the pack says
}
picker-picture = Picture
picker-switch = { $name ->
    [hide_clue] Hide the clue
    [nudge] Nudges
    [betting] Betting
    [blind] Blind stakes
   *[classic] Classic rules
}
picker-switch-about = { $name ->
    [hide_clue] Seeing it costs a life.
    [nudge] A wrong number says higher or lower.
    [betting] The guesses go on the screen, and everyone backs one.
    [blind] Stake on the category alone, before the question shows.
   *[classic] A repeated miss costs a life. Wagers has 2 lives and pays the stake.
}
picker-stakes = Stakes
picker-stake-rule = { $stakes ->
    [chips] Five chips
   *[balance] A balance of 200
}

## Playing alone

solo-play = Play
solo-new-game = New game
solo-change-game = Change game
solo-unfinished = Unfinished games
solo-progress = { $game }, round { $round } of { $rounds }
solo-survival-progress = { $game }, round { $round } of a survival run
solo-continue = Continue
solo-daily = Today’s game
solo-stats = Stats
solo-more-games = More games
solo-review = Review
solo-review-about = Practise what you have lost, until you win it.
solo-evil = Evil Hangman
solo-evil-about = The computer keeps changing its word to dodge your guesses.

board-title = Whiteboard
board-about = Two to eight players or teams take turns at one screen.
board-players = Players or teams, with commas between
board-usual-players = Red, Blue

share-copy = Copy
share-copied = Copied.
share-copy-by-hand = The lines are selected: copy them from here.

## A round

round-number = Round
round-question = Question
round-run = Run
round-best-run = Best
round-score = Score
round-balance = Balance
round-odds = Odds
round-stake = Stake
round-pays = Win pays
round-no-clue = No clue this time
round-listen = Listen, and type the word
round-name-the-picture = What is in the picture?
round-picture = The question’s picture
# Below the points that a round gave or took.
round-scorer = for { $name }
round-nearest = { $outcome ->
    [won] You were nearest!
   *[lost] Another guess was nearer
}
round-lives-left = { $lives } of { $most } { $most ->
    [one] life
   *[other] lives
} left
round-stake-first = Place a stake to see the board.
round-stake-first-unit = Place a stake to see the board. Unit: { $unit }
round-missed = Missed:
round-nudges-on = Solve with a whole number to hear higher or lower.
round-keyboard = Keyboard
round-key = { $key }, { $state ->
    [hit] right
   *[miss] wrong
}
round-type-to-guess = Type a character to guess it
round-type-a-character = Type a character
round-solve = Solve
round-enter-key = Or press Enter
round-your-answer = Your answer
round-whole-answer = The whole answer
round-answer = Answer
round-hint = Hint
round-hint-price = costs a life
round-hint-none = none to give
round-hint-costs = A hint costs a life
round-hint-cost = The hint cost a life.
round-hint-label = Hint:
round-hint-is = Hint: { $hint }
round-give-up = Give up
round-give-up-sure = Give up this round?
round-give-up-stake = Give up, and lose your stake of { $stake }?
round-won = You got it!
round-lost = Not this time
round-closeness = { $outcome ->
    [won] Close enough!
   *[lost] Some way off
}
round-timed-out = Time ran out
round-closed-early = The host closed the round
round-source = Source:
round-next = Next
round-see-results = See results

stake-range = Your stake, from 1 to { $most }
stake-cap = In a room a stake is at most { $most }, whatever you have.
stake-adjust = Adjust the stake
stake-tenth = 10%
stake-quarter = 25%
stake-half = Half
stake-all = All in
stake-most = Most
stake-place = Place stake
stake-choose-chip = Stake a chip
stake-chip = Stake { $points }

estimate-your-guess = Your guess
estimate-change-sign = Plus or minus

choice-choose = Choose an answer
choice-mark = { $outcome ->
    [won] right
   *[lost] wrong
}

dictation-again = Say it again
dictation-no-voice = This browser has no voice for { $language }. Add one in the computer’s speech settings, or have someone read the word out.
dictation-failed = The browser’s voice did not work. It may need the internet. Try again, or have someone read the word out.
dictation-show = Show the word
dictation-show-sure = Everyone who can see this screen will see the word.
dictation-read-this = Read this out:

## Betting in a room

bets-choose = Back the guess that is nearest
# $pays has its sign.
bets-terms = ×{ $odds } · { $pays }
bets-answer = Answer
bets-nearest = Nearest
bets-exact = Exactly
bets-backers = { $count } { $count ->
    [one] bet
   *[other] bets
}
bets-won = You backed { $guess }, the nearest: { $points }.
bets-lost = You backed { $guess }, but { $nearest } was nearest.
bets-none = The nearest guess was { $nearest }.

## For a screen reader

speech-round = Round { $round } of { $rounds }.
speech-outcome = { $outcome ->
    [won] You won.
   *[lost] You lost.
}
speech-answer = The answer is { $answer }.
speech-points = Points: { $points }. Score: { $score }.
speech-odds = Balance { $score }. Odds { $odds }.
speech-guess = Your guess is { $guess }.
speech-answered = Your answer is { $answer }.
speech-backed = You backed { $guess }.
speech-hit = Right.
speech-miss = Wrong.
speech-pays = A win pays { $points }.

## A finished game

summary-final-score = Final score
summary-wins = You won { $won } of { $rounds } { $rounds ->
    [one] round
   *[other] rounds
}
summary-guess = You said: { $guess }
summary-start = You started with
summary-fresh-start = A fresh start
summary-correction = Corrected by the host

## Any screen of a room

room-paused = Paused
room-paused-at = Paused at { $time }
room-tie-rule = In a tie, those who tried come first, and then the quicker.
room-tie-broken = Ties were settled by the tie-break.
standings-team = Team
standings-title = Leaderboard
standings-place = Place
standings-player = Player
standings-score = Score
standings-total = Total
standings-up = moved up
standings-down = moved down

## Joining

join-heading = Join a room
join-code = Room code
join-name = Your name
join-button = Join
join-return = Back to room { $code } as { $name }
join-seat-in-use = This device is already in the room as { $old }. Who is { $name }?
join-correct-name = Me: change my name
join-another-player = Another player

## A player in a room

seat-in-lobby = You are in! The host will start the game.
seat-choose-team = Choose your team
seat-in-team = Your team: { $team }
seat-waiting = { $phase ->
    [lobby] The room is locked. The host can let you in.
    [finished] That game is over. Wait here for the next one.
   *[open] The game has started. The host can let you in.
}
seat-removed = The host has taken you out of this game.
seat-next-round = You will join at the next round.
seat-paused = The host has paused the game.
seat-others-playing = Waiting for the others to finish.
seat-answer-hidden = Waiting for the others to finish. Your answer is hidden until then.
seat-void = The host has taken this round back: it does not count.
seat-host-moves-on = The host will move on.
seat-game-over = The game is over.
seat-place = Place { $place } of { $players }, with { $score } { $score ->
    [one] point
   *[other] points
}

## The host

host-heading = Host a quiz
host-key = Host key
host-key-about = It is in the host’s link, which Quizzard prints when it starts.
host-unlock = Unlock
host-wrong-key = That is not the host key.
host-report = Report
host-back = Back to the room
host-leave-sure = Leave this room? You can reopen it later.
host-room-gone = Room { $code } is no longer there.

setup-open = Open the room
setup-look-over = Look over the pack
setup-order = Order
setup-in-order = In order
setup-shuffled = Shuffled
setup-seconds = Seconds a round
setup-no-timer = No timer
setup-entries = { $count } { $count ->
    [one] entry
   *[other] entries
}.
setup-wrong = Wrong choices: { $choices }
setup-first-entries = The first { $count } entries.

earlier-heading = Earlier rooms
earlier-reopen = Reopen
earlier-reopen-room = Reopen { $code }
earlier-delete = Delete
earlier-delete-room = Delete { $code }
earlier-delete-sure = Delete room { $code }, with its names and reports? This cannot be undone.

## The projector

stage-rounds = { $rounds } { $rounds ->
    [one] round
   *[other] rounds
}
# The address follows, and then the next line, and then the code.
stage-join-at = Join at
stage-with-code = with the code
stage-locked = The room is locked
stage-qr = QR code that joins the room
stage-new-pack = Quizzard now has “{ $pack }” instead. Change the game to play it.
stage-joined = { $count ->
    [0] Waiting for players…
    [one] { $count } player joined
   *[other] { $count } players joined
}
stage-round = Round { $round } of { $rounds }
stage-question = Question { $round } of { $rounds }
stage-no-clue = { $input ->
    [letters] Find the word
   *[digits] Find the number
}
stage-unit = Unit: { $unit }
stage-back-a-guess = Which guess is nearest? Back one on your phone.
stage-finished = { $done } of { $players } { $step ->
    [bets] have bet
   *[round] finished
}
stage-won = { $won } of { $done } { $input ->
    [number] came close
   *[letters] got it
}
stage-nearest-guess = { $name } ({ $guess })
# $guesses lists some of those.
stage-nearest = Nearest: { $guesses }{ $more ->
    [0] {""}
   *[other] {" "}and { $more } more
}
# $count is `stage-won` or `stage-nearest`.
stage-timed-out = Time ran out. { $count }
stage-void = This round is void: its points do not count.
stage-standings = The scores so far
stage-after-section = The scores after { $section }
stage-next-section = Next: { $section }
stage-every-place = Every place
stage-back = Back
stage-final = Final scores
stage-points = { $points } { $points ->
    [one] point
   *[other] points
}
stage-start = Start
stage-change-game = Change the game
stage-pause = Pause
stage-resume = Resume
stage-close = { $step ->
    [guesses] Close the guesses
    [bets] Close the bets
   *[round] Close the round
}
stage-void-round = Void the round
stage-void-sure = { $phase ->
    [open] Void this round? It ends now, shows its answer and does not count.
   *[closed] Void this round, and take back its points?
}
stage-unvoid = Undo the void
stage-end = End the game
stage-end-sure = { $phase ->
    [open] End the game now? This round will not count.
   *[closed] End the game now, and show the final scores?
}
stage-new-room = New room

## When phones cannot connect

networks-title = Phones cannot join?
networks-none = Quizzard is on no network that a phone could reach. Join the Wi-Fi, and open this again.
networks-several = This computer is on several networks. Choose the one that the phones are on; the QR code changes with it.
networks-same = The phones must be on the same Wi-Fi as this computer, not on mobile data. Turn off any VPN.
networks-firewall = If this computer has asked whether Quizzard may use the network, allow it. On Windows, mark the network as private.
networks-apart = School and guest networks often keep devices apart. A phone’s hotspot or a travel router gets round that, and needs no internet.

## Typed answers that were judged wrong

answers-title = Check the answers
answers-open = { $almost ->
    [0] Check the answers
   *[other] Check the answers ({ $almost } almost right)
}
answers-about = The right answer is “{ $answer }”. What you decide applies to everyone who typed the same thing.
answers-accept = Accept
answers-accept-what = Accept { $text }
answers-accepted = Accepted ✓
answers-almost = Almost right
answers-wrong = Marked wrong
answers-right = Marked right
answers-reject = Reject
answers-reject-what = Reject { $text }
answers-rejected = Rejected ✕
answers-corrected = You have already changed the score of { $name } by { $points }. That counts towards this answer, so it is not counted twice.

## Teams

teams-title = Teams
teams-about = Everyone answers on their own phone, and a team scores its members’ average, so its size does not matter. Whoever has no team when a round opens goes into the smallest. With one phone to a table, you need no teams.
teams-names = The teams’ names, one to a line
teams-let-choose = Let the players choose
teams-deal = Deal the players
teams-none = No teams
teams-of = Team of { $name }
teams-not-chosen = No team yet
teams-size = { $name } ({ $count })

## The host's list of players

players-title = Players
players-waiting = { $count } waiting
players-count = { $count } { $count ->
    [one] player
   *[other] players
}.{ $phase ->
    [open] {" "}Scores can be corrected once the round has closed.
   *[other] {""}
}
players-find = Find a player
players-status = { $status ->
    [waiting] Waiting to join
    [removed] Removed
   *[playing] Total { $total }
}
players-moving = Can now join again under this name
players-admit = Admit
players-admit-all = Admit all
players-let-back = Let back
players-remove = Remove
players-remove-now-sure = Remove { $name }? They lose this round’s board, even if you let them back.
players-remove-listed = Remove all listed
players-remove-sure = Remove { $count } { $count ->
    [one] player
   *[other] players
}?
players-lock = Lock the room
players-unlock = Unlock the room
players-rename = Rename
players-rename-what = What is { $name } to be called?
players-new-name = The new name
players-new-phone = New phone
players-new-phone-sure = Free this seat? The old phone is shut out, and whoever next joins as { $name } has the seat and its score.
players-score-of = Score of { $name }
players-set-score = Set score
players-not-saved = Not saved yet: the score is still { $score }
players-refused = Names turned away as rude ({ $count })
players-refused-about = If one is somebody’s real name, allow it and have them join again.
players-allow = Allow

## Classes

class-field = Class
class-field-none = Optional
class-of-room = Class of { $code }
class-of-room-what = Which class played in room { $code }? Leave it empty for none.
class-of-room-save = Save
class-list-heading = Classes
class-list-empty = There is no class yet.
class-list-how = To follow a class, go to Host a quiz and fill in Class before you open a room. For a room that has been played, press Class under Earlier rooms.
class-list-about = { $rooms } { $rooms ->
    [one] room
   *[other] rooms
}, last on { $day }
class-all = All classes
class-about = { $pupils } { $pupils ->
    [one] pupil
   *[other] pupils
} in { $games } { $games ->
    [one] game
   *[other] games
}
class-no-games = No results yet. They appear once a round has closed in one of this class’s rooms.
class-no-results = Names with no results
class-no-results-about = They joined one of this class's rooms, but never answered or were removed. They count in no figure.
class-unreadable = These rooms are left out, because they are damaged or from a newer Quizzard: { $codes }.
class-review = Play what they missed
class-review-about = Opens a room with { $count } { $count ->
    [one] entry
   *[other] entries
} from Missed most.
class-percent = { $percent }%
class-right-of = { $right } of { $asked }
class-absent = Absent
class-everyone = Whole class
class-chart-heading = Share right in each game
class-chart-point = { $day }, { $title }: { $percent }%
class-chart-words = { $games ->
    [one] { $name }: { $first }% right in one game.
   *[other] { $name }: { $first }% right in the first of { $games } games and { $last }% in the latest. The lowest was { $lowest }% and the highest { $highest }%.
}
class-pupils = Each pupil by date
class-pupils-about = The latest game comes first, and earlier ones are to its right. A dash is an absence. Press a name for that pupil’s chart, or to merge or delete it.
class-pupil = Pupil
class-pupil-open = Results of { $name }
class-overall = Overall
class-game = Game
class-by-date = By date
class-more-games = Show earlier games ({ $count } left)
class-save-pupils = Download pupils (CSV)
class-save-missed = Download missed entries (CSV)
class-missed-times = Missed { $missed } of { $asked } { $asked ->
    [one] time
   *[other] times
}. { $pupils ->
    [0] Everyone has got it right since.
    [one] One pupil missed it at their latest try.
   *[other] { $pupils } pupils missed it at their latest try.
}
class-wrong-answers = Wrong answers given:
class-wrong-count = ×{ $count }
class-more-missed = Show more entries
class-pupil-about = { $percent }% right. Played { $played } of { $games } { $games ->
    [one] game
   *[other] games
}.
class-name-heading = Name
class-merge-which = Has this pupil also played under another name?
class-merge-choose = Choose the other name
class-merge = Merge
class-merge-sure = Count { $other } as { $name }? { $other } leaves the list, and their results go to { $name }. You can undo this.
class-merged = { $other } now counts as { $name }.
class-merged-in = Counts as this pupil
class-unmerge = Undo the merge
class-unmerge-name = Undo the merge of { $other }
class-unmerge-sure = Make { $other } a pupil of their own again? Their results leave those of { $name }.
class-unmerged = { $other } is a pupil of their own again.
class-delete-pupil = Delete the pupil
class-delete-pupil-sure = Delete { $name }{ $spellings ->
    [0] {""}
   *[other] , also known as { $merged }
}? Their name, their answers and their results in { $games } { $games ->
    [one] game
   *[other] games
} go from every room and report of this class. This cannot be undone.
class-pupil-deleted = The pupil is deleted.
class-delete = Delete the class
class-delete-sure = Delete { $name }? Its { $rooms ->
    [one] room goes
   *[other] { $rooms } rooms go
} too, with every report and the names and results of { $pupils } { $pupils ->
    [one] pupil
   *[other] pupils
}. This cannot be undone.
class-deleted = The class is deleted.

## The report

report-title = Report of room { $code }
report-save-rounds = Download CSV
report-save-standings = Download standings
report-download-failed = The download failed. Try again.
report-game = Game { $game }
report-empty = No round of this game has closed.
report-missed-most = Missed most
report-none-missed = Nobody missed anything.
report-missed-by = Missed by { $lost } of { $players }
report-every-player = Every player
report-round = Round { $round }
report-void-round = Round { $round } (void)
report-fresh-start = fresh start { $points }
report-corrected = corrected { $points }
report-more = Show more ({ $count } { $count ->
    [one] player
   *[other] players
} left)
report-accepted = accepted
report-rejected = rejected
