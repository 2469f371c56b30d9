### Exporting a pack, and the printed worksheet.

export-refused = This cannot be exported: { $cause }.
export-too-many-rounds = this kind of export holds at most { $most } rounds; choose fewer, or one category
export-too-many-entries = an exported game holds at most { $most } entries; choose one category or difficulty, or split the pack
export-too-many-pictures = an export holds at most { $mebibytes } MiB of pictures, and a worksheet counts a picture each time that it is shown; choose fewer rounds, or make the pictures smaller
export-one-pupil = a learning platform marks one pupil at a time; leave out the players
export-cannot-open = This game cannot open here. Try another browser, with WebAssembly allowed, or ask for the file again.

sheet-print = Print
sheet-advice = This sheet fits A4 or Letter paper, or can be saved as a PDF. The answer key starts on a new page at the end.
sheet-name = Name
sheet-date = Date
sheet-team = Team
sheet-score = Score out of { $most }
sheet-answers = Answer sheet
sheet-key = Answer key
sheet-dictated = Listen, and write the word.
sheet-also = Also right: { $answers }
sheet-points = { $points ->
    [one] { $points } point
   *[other] { $points } points
}
sheet-licences = Licences
