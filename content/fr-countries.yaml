title: "French: countries"
description: Names of countries in French, from English clues
language: fr
credit: Names from Unicode CLDR, copyright Unicode, Inc., under the Unicode licence; selection and difficulties model-labelled
questions:
  - text: Germany
    answer: Allemagne
    difficulty: easy
  - text: Spain
    answer: Espagne
    difficulty: easy
  - text: Italy
    answer: Italie
    difficulty: easy
  - text: United Kingdom
    answer: Royaume-Uni
    difficulty: hard
  - text: United States
    answer: États-Unis
    difficulty: easy
  - text: Ireland
    answer: Irlande
    difficulty: easy
  - text: Netherlands
    answer: Pays-Bas
    difficulty: hard
  - text: Belgium
    answer: Belgique
    difficulty: easy
  - text: Switzerland
    answer: Suisse
    difficulty: medium
  - text: Austria
    answer: Autriche
    difficulty: medium
  - text: Sweden
    answer: Suède
    difficulty: easy
  - text: Norway
    answer: Norvège
    difficulty: easy
  - text: Denmark
    answer: Danemark
    difficulty: easy
  - text: Finland
    answer: Finlande
    difficulty: easy
  - text: Iceland
    answer: Islande
    difficulty: medium
  - text: Poland
    answer: Pologne
    difficulty: easy
  - text: Hungary
    answer: Hongrie
    difficulty: medium
  - text: Greece
    answer: Grèce
    difficulty: easy
  - text: Croatia
    answer: Croatie
    difficulty: medium
  - text: Romania
    answer: Roumanie
    difficulty: medium
  - text: Czechia
    answer: Tchéquie
    difficulty: hard
  - text: Slovakia
    answer: Slovaquie
    difficulty: hard
  - text: Slovenia
    answer: Slovénie
    difficulty: medium
  - text: Lithuania
    answer: Lituanie
    difficulty: hard
  - text: Latvia
    answer: Lettonie
    difficulty: hard
  - text: Estonia
    answer: Estonie
    difficulty: medium
  - text: Brazil
    answer: Brésil
    difficulty: easy
  - text: Mexico
    answer: Mexique
    difficulty: easy
  - text: Peru
    answer: Pérou
    difficulty: easy
  - text: Japan
    answer: Japon
    difficulty: easy
  - text: India
    answer: Inde
    difficulty: easy
  - text: Thailand
    answer: Thaïlande
    difficulty: medium
  - text: South Korea
    answer: Corée du Sud
    difficulty: medium
  - text: Singapore
    answer: Singapour
    difficulty: medium
  - text: New Zealand
    answer: Nouvelle-Zélande
    difficulty: medium
  - text: Australia
    answer: Australie
    difficulty: easy
  - text: Egypt
    answer: Égypte
    difficulty: easy
  - text: South Africa
    answer: Afrique du Sud
    difficulty: medium
  - text: Morocco
    answer: Maroc
    difficulty: hard
  - text: Tunisia
    answer: Tunisie
    difficulty: medium
  - text: Algeria
    answer: Algérie
    difficulty: medium
  - text: Ethiopia
    answer: Éthiopie
    difficulty: hard
  - text: Cameroon
    answer: Cameroun
    difficulty: hard
  - text: Saudi Arabia
    answer: Arabie saoudite
    difficulty: hard
  - text: Jordan
    answer: Jordanie
    difficulty: medium
  - text: Dominican Republic
    answer: République dominicaine
    difficulty: hard
  - text: Jamaica
    answer: Jamaïque
    difficulty: medium
  - text: Colombia
    answer: Colombie
    difficulty: easy
  - text: Bolivia
    answer: Bolivie
    difficulty: easy
  - text: Ecuador
    answer: Équateur
    difficulty: medium
  - text: Bulgaria
    answer: Bulgarie
    difficulty: easy
  - text: Indonesia
    answer: Indonésie
    difficulty: easy
