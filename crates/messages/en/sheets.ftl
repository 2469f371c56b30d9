### Exporting a pack, and the printed worksheet.

export-refused = This cannot be exported: { $cause }.
export-too-many-rounds = this kind of export holds at most { $most } rounds; choose fewer, or one category
export-too-many-entries = an exported game holds at most { $most } entries; choose one category or difficulty, or split the pack
export-too-many-pictures = an export holds at most { $mebibytes } MiB of pictures, and a worksheet counts a picture each time that it is shown; choose fewer rounds, or make the pictures smaller
export-one-pupil = a learning platform marks one pupil at a time; leave out the players
export-no-puzzle = { $format ->
    [crossword] a crossword needs at least two words that have clues and share a letter
   *[wordsearch] a word search needs words of 2 to 20 letters
}
export-cannot-open = This game cannot open here. Try another browser, with WebAssembly allowed, or ask for the file again.

sheet-print = Print
sheet-advice = This fits A4 or Letter paper, or can be saved as a PDF. Any answer key starts on a new page at the end.
sheet-name = Name
sheet-date = Date
sheet-team = Team
sheet-score = Score out of { $most }
sheet-answers = Answer sheet
sheet-key = Answer key
sheet-dictated = Listen, and write each word that has no question.
sheet-all-dictated = Listen, and write each word.
sheet-practice-how = Look at the word and say it. Cover it. Write it. Check it, and tick the box if it is right. The first column is your answer key.
sheet-practice-column = { $column ->
    [look] Look
    [clue] Clue
   *[write] Cover, write, check
}
sheet-cards-how = Cut along the solid lines. Fold along the dotted line, or cut there too for a matching game.
sheet-search-how = Find these words. They run across, down or diagonally, and never backwards.
sheet-clues = { $way ->
    [across] Across
   *[down] Down
}
sheet-not-placed = These could not be placed, and are not in the puzzle: { $words }
sheet-also = Also right: { $answers }
sheet-points = { $points ->
    [one] { $points } point
   *[other] { $points } points
}
sheet-licences = Licences
