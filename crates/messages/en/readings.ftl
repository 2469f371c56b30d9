### How a list or a table was read, and why a reading is in doubt.

## In doubt

# $doubts is one or more of the clauses below. $entries is a list of reading-entry, or of answers alone.
finding-unclear = it is unclear how to read this file: { $doubts }. It would begin { $entries }
reading-entry = { $answer } for { $text }
fix-unclear = if that is right, pass { $flags }
fix-unclear-other = or pass { $flags } to get { $entries }
fix-unclear-choose = drop the file on the home page, and choose how it is read
reading-doubt = note: { $file } is unclear: { $doubt }
reading-question = How should { $file } be read?
reading-option = { $entries }
reading-chosen = note: next time, { $flags } reads it this way
reading-bad-column = write a column’s number or letter, then = and one of { $keys }

doubt-repeat = the same few answers come again and again
doubt-count-up = the answers count up, like row numbers
doubt-labels = the answers look like labels
doubt-keys = the answers look like the letters or numbers of options
doubt-questions = the answers look like questions
doubt-prose = the answers look like sentences of a longer text
doubt-markup = the answers hold code, addresses or markup
doubt-separators = each answer seems to hold several items
doubt-clues = the clues would be only numbers or labels
doubt-clues-missing = some of the questions would be left out
doubt-rows-lost = most lines would be left out
doubt-several = several columns could be the answers
doubt-alike = the cells could be pairs of answers and clues, or they could all be answers
doubt-first-option = the options could be counted from 0 or from 1
doubt-sentences-cut = sentences would be cut at their commas
doubt-log = the lines start with times, like those of a log
doubt-labelled-lines = the same few labels start the lines again and again, as in a form
doubt-sheet-hidden = it is hidden
doubt-sheet-pupils = it seems to be about pupils or their marks
doubt-sheet-names = it has names beside numbers, like a mark book
doubt-sheet-other-headings = its headings name no questions or words, unlike another sheet’s
doubt-sheet-no-headings = it has no headings, unlike another sheet
doubt-sheet-one-column = it has only one column, like instructions

## Encodings

note-encoding = the file is not UTF-8, so it was read as { $encoding }; if its letters look wrong, pass `--encoding NAME`
finding-no-such-encoding = there is no encoding called { $name }
fix-no-such-encoding = use a name such as utf-8, windows-1250, windows-1251 or shift_jis

## Layouts

note-last-space = each line was cut at its last space
note-script-change = each line was cut where its alphabet changes
note-after-question = each line was cut after its question mark
note-bracketed = the words in brackets were taken as the clues; `--from words` leaves them in the answers
note-grid = each line holds several entries
note-records = each entry is made of several labelled lines
note-blocks = each entry takes up { $lines } lines
note-aside = the line { $line } is not part of the list, and was left out
note-first-option = the right option is given by its number, and the first is { $first }; `--first-option` changes that

## Answers

note-annotation = a remark beside an answer, such as (f.) or (accept …), is left out of the answer; `--keep-whole` keeps it
note-split = on { $count ->
    [one] line
   *[other] lines
} { $lines }{ $more ->
    [0] {""}
   *[other] {" "}and { $more } more
}, there are several answers: the first is the main answer, and the others also count as right; `--keep-whole` stops that
note-separator-mixed = each line was cut at its first tab, dash, colon or equals sign
note-side-by-side = several lists stand side by side, with their answers in these columns: { $columns }
note-markup = formatting tags, such as <b>, were taken out of the cells
note-responses = the answers are phrased as questions, so the “What is” was taken off them
note-multilang = the questions are in several languages, and only one was kept: the pack's language if it is given, or else the first
note-answer-key = answers were taken from the answer key, by the questions' numbers
note-answer-marked = the option that stands out, by its formatting or a tick, was taken as the answer
note-answer-below = the line below a question was taken as its answer
note-answer-ending = the end of a question's line was taken as its answer
note-terms = each word has its meaning on the line below
finding-picture-column = column { $column } has pictures that are not files, which cannot be shown
finding-picture-addresses = column { $column } has web addresses of pictures, which are not downloaded
fix-picture-column = save each picture beside this file and give its name, or check that its question makes sense without it

## The Open Trivia Database

finding-trivia-response = the Open Trivia Database sent no questions: { $code ->
    [1] it has too few of that kind
    [2] a parameter was not valid
    [3] the session token was not found
    [4] the session token has had every question
    [5] there were too many requests
   *[other] it gave the code { $code }
}
finding-weight = an answer's share of the marks, { $weight }, is not a number
fix-trivia-response = change the request or wait a few seconds, and download it again
fix-weight = write a percentage there, such as 100 for a right answer or 0 for a wrong one
left-over-title = a title or a note above the list
left-over-headings = the headings of the columns
left-over-mark = numbers, letters and labels
left-over-column = a column that is left out
left-over-sheet = a sheet that is left out
left-over-hidden = a hidden sheet, row or column
left-over-skipped = an entry that is left out: { $finding }
left-over-rest = words next to an entry that are not part of it
left-over-no-entry = a line that does not belong to any entry
left-over-piece = left over: { $place }: { $text } ({ $reason })
left-over-partial = the file is long, so only the start of what is left over is listed
left-over-count = { $count ->
    [one] 1 word was
   *[other] { $count } words were
} not used in any entry; `--left-over` lists what is left over
