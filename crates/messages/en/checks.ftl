### More of what is said to someone who writes a pack. The notes atop findings.ftl apply.

## YAML's slips

finding-yaml-apostrophe = an apostrophe inside single quotes is read as the closing quote
fix-yaml-apostrophe = use double quotes in place of the outer single ones
fix-yaml-double-apostrophe = write each apostrophe inside the quotes twice
fix-yaml-quote-and-double = put the whole text in single quotes, and write each apostrophe in it twice
finding-yaml-open-quote = this quote is not closed
fix-yaml-open-quote = close it; if it is part of the text, put the whole text in single quotes
fix-yaml-open-apostrophe = close it; if it is an apostrophe, put the whole text in double quotes
finding-yaml-lost-anchor = `*{ $name }` stands for something that has an error itself
fix-yaml-lost-anchor = correct the error near `&{ $name }`
finding-documents-differ = this document's `{ $key }` differs from that of the entries above it, and a pack has only one
fix-documents-differ = put each document in a file of its own; `--pack` can be given several times

## Entries that are probably mistakes

finding-estimate = { $answer } has words, so it is played as Hangman with the number shown
fix-estimate = write `answer: { $number }` and ask for a round number in the question, or say `mode: hangman`
finding-accept-is-one-text = { $value } is accepted only as one whole answer
fix-accept-is-one-text = write a list, `accept: [one, another]`; if it is one answer, quote it inside the brackets
finding-wrong-is-one-text = { $value } is shown as one choice
fix-wrong-is-one-text = write a list, `wrong: [one, another]`; if it is one choice, quote it inside the brackets
finding-wrong-is-accepted = { $answer } is both a wrong choice and an accepted answer
fix-wrong-is-accepted = delete it from `wrong` or from `accept`
finding-no-image-text = the picture has no description, so a terminal leaves the entry out and a screen reader cannot tell what it shows
fix-no-image-text = describe it under `image_text`, or in a Picture description column, without giving the answer away
finding-too-many-warnings = past 100,000 problems, further warnings are not listed
fix-too-many-warnings = correct these, and check again
packs-offensive = warning: { $file }: { $count ->
    [one] { $count } entry has a word
   *[other] { $count } entries have words
} that may be offensive; `quizzard check` shows where

## `new`: the optional keys
## The keys' names are typed in English.

# $keys lists them.
new-ask-more = Press Enter to save, or add one of { $keys } (? for more)
# $keys lists those that the question does not.
new-more-keys = For a quiz, you can also add: { $keys }
new-ask-key = { $key ->
    [hint] Hint, which costs the player a life
    [note] Note, shown with the answer
    [accept] Another answer to accept
    [category] Category
    [difficulty] Difficulty (easy, medium or hard)
    [within] How far off a guess must be to score nothing
    [exact] Must the number be exact, like a phone number (yes or no)
    [wrong] Wrong choices, with ; between them
    [position] Place of the right answer among the choices (1 is first), so they are not shuffled
    [points] Points for a right answer
    [section] Round of the quiz
    [image] Picture file, in the pack's folder or a folder inside it
    [image_text] What the picture shows, for those who cannot see it
    [mode] Game (hangman, wagers, estimate, choice or typed)
   *[source] Source, where the answer can be checked
}
new-bad-exact = `exact` takes yes or no
new-bad-points = points are a whole number, 0 or more
new-no-such-key = Try again: type one of those words, or nothing.
new-has-slips = { $file } has a syntax error on line { $line }; `quizzard check` shows how to fix it
