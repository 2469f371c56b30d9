title: "German: countries"
description: Names of countries in German, from English clues
language: de
credit: Names from Unicode CLDR, copyright Unicode, Inc., under the Unicode licence; selection and difficulties model-labelled
questions:
  - text: Germany
    answer: Deutschland
    difficulty: easy
  - text: France
    answer: Frankreich
    difficulty: easy
  - text: Spain
    answer: Spanien
    difficulty: easy
  - text: Italy
    answer: Italien
    difficulty: easy
  - text: United Kingdom
    answer: Vereinigtes Königreich
    difficulty: hard
  - text: United States
    answer: Vereinigte Staaten
    difficulty: easy
  - text: Ireland
    answer: Irland
    difficulty: easy
  - text: Netherlands
    answer: Niederlande
    difficulty: hard
  - text: Belgium
    answer: Belgien
    difficulty: easy
  - text: Switzerland
    answer: Schweiz
    difficulty: medium
  - text: Austria
    answer: Österreich
    difficulty: medium
  - text: Sweden
    answer: Schweden
    difficulty: easy
  - text: Norway
    answer: Norwegen
    difficulty: easy
  - text: Denmark
    answer: Dänemark
    difficulty: easy
  - text: Finland
    answer: Finnland
    difficulty: easy
  - text: Iceland
    answer: Island
    difficulty: medium
  - text: Poland
    answer: Polen
    difficulty: easy
  - text: Hungary
    answer: Ungarn
    difficulty: medium
  - text: Greece
    answer: Griechenland
    difficulty: easy
  - text: Croatia
    answer: Kroatien
    difficulty: medium
  - text: Romania
    answer: Rumänien
    difficulty: medium
  - text: Czechia
    answer: Tschechien
    difficulty: hard
  - text: Slovakia
    answer: Slowakei
    difficulty: hard
  - text: Slovenia
    answer: Slowenien
    difficulty: medium
  - text: Lithuania
    answer: Litauen
    difficulty: hard
  - text: Latvia
    answer: Lettland
    difficulty: hard
  - text: Estonia
    answer: Estland
    difficulty: medium
  - text: Luxembourg
    answer: Luxemburg
    difficulty: medium
  - text: Brazil
    answer: Brasilien
    difficulty: easy
  - text: Mexico
    answer: Mexiko
    difficulty: easy
  - text: Canada
    answer: Kanada
    difficulty: easy
  - text: India
    answer: Indien
    difficulty: easy
  - text: Philippines
    answer: Philippinen
    difficulty: medium
  - text: South Korea
    answer: Südkorea
    difficulty: medium
  - text: Singapore
    answer: Singapur
    difficulty: medium
  - text: New Zealand
    answer: Neuseeland
    difficulty: medium
  - text: Australia
    answer: Australien
    difficulty: easy
  - text: Egypt
    answer: Ägypten
    difficulty: easy
  - text: South Africa
    answer: Südafrika
    difficulty: medium
  - text: Morocco
    answer: Marokko
    difficulty: hard
  - text: Tunisia
    answer: Tunesien
    difficulty: medium
  - text: Algeria
    answer: Algerien
    difficulty: medium
  - text: Ethiopia
    answer: Äthiopien
    difficulty: hard
  - text: Kenya
    answer: Kenia
    difficulty: medium
  - text: Cameroon
    answer: Kamerun
    difficulty: hard
  - text: Jordan
    answer: Jordanien
    difficulty: medium
  - text: Dominican Republic
    answer: Dominikanische Republik
    difficulty: hard
  - text: Jamaica
    answer: Jamaika
    difficulty: medium
  - text: Colombia
    answer: Kolumbien
    difficulty: easy
  - text: Bolivia
    answer: Bolivien
    difficulty: easy
  - text: Bulgaria
    answer: Bulgarien
    difficulty: easy
  - text: Indonesia
    answer: Indonesien
    difficulty: easy
