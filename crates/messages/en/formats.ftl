### What is said of the files of Anki, Moodle, Parley, spreadsheets and word processors.
### The conventions are those of findings.ftl.

## Anki

finding-image-occlusion = an image occlusion hides part of a picture, and cannot be played
note-anki-comments = lines that start with # were taken as comments, as Anki takes them
note-picture-beside-text = where a field has both text and a picture, only the text was kept
note-first-deletion = where a note has several gaps (cloze deletions), only the first is used

## Moodle

finding-only-wildcards = a question whose answers are only patterns with `*` cannot be played
# $kind is Moodle's name for it, such as "calculated".
finding-moodle-type = a question of the type { $kind } cannot be played

## XML

# $root is the name of the outermost element.
finding-unknown-xml = this is XML ({ $root }), but not KVTML or Moodle XML
fix-unknown-xml = export it as CSV or GIFT, or leave out `--from`
fix-unknown-xml-on-page = export it as CSV or GIFT
note-deactivated = { $count ->
    [one] one entry is deactivated, and was left out
   *[other] { $count } entries are deactivated, and were left out
}

## Spreadsheets and documents

# $complaint is the parser's, in English, or `finding-no-document`.
finding-damaged-archive = this is not a readable xlsx, ods or docx file: { $complaint }
finding-damaged-anki = this is not a readable Anki deck
finding-no-document = it holds no document
fix-damaged-archive = save it again as xlsx, ods, docx or CSV
fix-damaged-anki = export the deck from Anki again, as an Anki Deck Package or as Notes in Plain Text
# $error is what the cell shows, such as "#N/A".
finding-failed-formula = a formula in this row failed, and its cell shows { $error }
finding-unsupported = { $format ->
    [backup] this is a Quizzard backup, and not a list or a pack
   *[other] Quizzard cannot read { $format } files
}
fix-failed-formula = correct the formula, or type the value
fix-unsupported = { $way ->
    [backup] to get its packs back, choose “Restore a backup” on the home page, or run quizzard restore
    [h5p] open it in an H5P editor, and copy its questions and answers into a spreadsheet or a text file
    [platform] export the questions as Moodle XML, GIFT, a spreadsheet or a Word document
    [document] save or export it as a Word document (docx)
    [spreadsheet] export it as an Excel workbook (xlsx) or CSV
    [slides] copy the questions and answers from its slides into a document or a text file
   *[original] use the file that it was made from, or copy its text into a text file
}
note-rows-hidden = the sheet { $sheet } has hidden rows, which were left out
note-columns-hidden = the sheet { $sheet } has hidden columns, which were left out
note-pictures-left-out = the file has pictures, which were left out; delete any entry that needs its picture

## Formats
## Like the `format-` messages of findings.ftl.

format-moodle = Moodle XML
format-document = a Word document
