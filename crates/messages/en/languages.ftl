## A pack's language. $code, $likely, $rightful and $language are codes, such as pt-BR.

finding-unknown-language = Quizzard does not know the language `{ $code }`, so it uses a general keyboard
finding-country-code = `{ $code }` is a country's code; as a language code, it means a different language from that country's
fix-likely-language = you probably mean `{ $likely }`
fix-country-code = you probably mean `{ $likely }`; to keep this language, write `{ $rightful }`
fix-unknown-language = check the code: it should look like en, fr or pt-BR
finding-wrong-language = no answer uses the alphabet of `{ $code }`, so that language setting is ignored
fix-wrong-language = the answers seem to be in `{ $likely }`: set the language to match them, or leave it out
note-language-read-as = the language `{ $code }` was read as `{ $language }`
language-warning = warning: { $finding }; { $fix }
language-file-warning = warning: { $file }: { $finding }; { $fix }
language-no-built-in-packs = no built-in pack is in `{ $code }`; choose one of { $languages }, or play your own list with --pack
language-no-built-in-packs-on-page = no built-in pack is in `{ $code }`; choose one of { $languages }
language-no-daily = there is no daily game in `{ $code }`; choose one of { $languages }
language-of-built-in-pack = warning: the built-in pack { $name } is in `{ $language }`, so --language does not apply to it

## The built-in packs. $language is a `language-name`.

language-name = { $code ->
    [ar] Arabic
    [cs] Czech
    [da] Danish
    [de] German
    [el] Greek
    [en] English
    [es] Spanish
    [fi] Finnish
    [fr] French
    [hi] Hindi
    [id] Indonesian
    [it] Italian
    [ja] Japanese
    [nl] Dutch
    [pl] Polish
    [pt] Portuguese
    [ro] Romanian
    [ru] Russian
    [sv] Swedish
    [tr] Turkish
    [uk] Ukrainian
   *[other] { $code }
}
deal-all-packs = Everything in { $language }
pack-vocabulary = { $language }: { $topic ->
    [countries] countries
    [food] food
    [nature] nature
    [everyday] everyday words
   *[things] things
}
