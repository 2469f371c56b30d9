title: "Italian: countries"
description: Names of countries in Italian, from English clues
language: it
credit: Names from Unicode CLDR, copyright Unicode, Inc., under the Unicode licence; selection and difficulties model-labelled
questions:
  - text: Germany
    answer: Germania
    difficulty: easy
  - text: France
    answer: Francia
    difficulty: easy
  - text: Spain
    answer: Spagna
    difficulty: easy
  - text: Italy
    answer: Italia
    difficulty: easy
  - text: United Kingdom
    answer: Regno Unito
    difficulty: hard
  - text: United States
    answer: Stati Uniti
    difficulty: easy
  - text: Ireland
    answer: Irlanda
    difficulty: easy
  - text: Netherlands
    answer: Paesi Bassi
    difficulty: hard
  - text: Belgium
    answer: Belgio
    difficulty: easy
  - text: Switzerland
    answer: Svizzera
    difficulty: medium
  - text: Sweden
    answer: Svezia
    difficulty: easy
  - text: Norway
    answer: Norvegia
    difficulty: easy
  - text: Denmark
    answer: Danimarca
    difficulty: easy
  - text: Finland
    answer: Finlandia
    difficulty: easy
  - text: Iceland
    answer: Islanda
    difficulty: medium
  - text: Poland
    answer: Polonia
    difficulty: easy
  - text: Hungary
    answer: Ungheria
    difficulty: medium
  - text: Greece
    answer: Grecia
    difficulty: easy
  - text: Croatia
    answer: Croazia
    difficulty: medium
  - text: Czechia
    answer: Cechia
    difficulty: hard
  - text: Slovakia
    answer: Slovacchia
    difficulty: hard
  - text: Lithuania
    answer: Lituania
    difficulty: hard
  - text: Latvia
    answer: Lettonia
    difficulty: hard
  - text: Luxembourg
    answer: Lussemburgo
    difficulty: medium
  - text: Brazil
    answer: Brasile
    difficulty: easy
  - text: Mexico
    answer: Messico
    difficulty: easy
  - text: Japan
    answer: Giappone
    difficulty: easy
  - text: Thailand
    answer: Thailandia
    difficulty: medium
  - text: Philippines
    answer: Filippine
    difficulty: medium
  - text: South Korea
    answer: Corea del Sud
    difficulty: medium
  - text: New Zealand
    answer: Nuova Zelanda
    difficulty: medium
  - text: Egypt
    answer: Egitto
    difficulty: easy
  - text: South Africa
    answer: Sudafrica
    difficulty: medium
  - text: Morocco
    answer: Marocco
    difficulty: hard
  - text: Ethiopia
    answer: Etiopia
    difficulty: hard
  - text: Cameroon
    answer: Camerun
    difficulty: hard
  - text: Jordan
    answer: Giordania
    difficulty: medium
  - text: Dominican Republic
    answer: Repubblica Dominicana
    difficulty: hard
  - text: Jamaica
    answer: Giamaica
    difficulty: medium
