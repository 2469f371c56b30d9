title: "Spanish: countries"
description: Names of countries in Spanish, from English clues
language: es
credit: Names from Unicode CLDR, copyright Unicode, Inc., under the Unicode licence; selection and difficulties model-labelled
questions:
  - text: Germany
    answer: Alemania
    difficulty: easy
  - text: France
    answer: Francia
    difficulty: easy
  - text: Spain
    answer: España
    difficulty: easy
  - text: Italy
    answer: Italia
    difficulty: easy
  - text: United Kingdom
    answer: Reino Unido
    difficulty: hard
  - text: United States
    answer: Estados Unidos
    difficulty: easy
  - text: Ireland
    answer: Irlanda
    difficulty: easy
  - text: Netherlands
    answer: Países Bajos
    difficulty: hard
  - text: Belgium
    answer: Bélgica
    difficulty: easy
  - text: Switzerland
    answer: Suiza
    difficulty: medium
  - text: Sweden
    answer: Suecia
    difficulty: easy
  - text: Norway
    answer: Noruega
    difficulty: easy
  - text: Denmark
    answer: Dinamarca
    difficulty: easy
  - text: Finland
    answer: Finlandia
    difficulty: easy
  - text: Iceland
    answer: Islandia
    difficulty: medium
  - text: Poland
    answer: Polonia
    difficulty: easy
  - text: Hungary
    answer: Hungría
    difficulty: medium
  - text: Greece
    answer: Grecia
    difficulty: easy
  - text: Croatia
    answer: Croacia
    difficulty: medium
  - text: Romania
    answer: Rumanía
    difficulty: medium
  - text: Czechia
    answer: Chequia
    difficulty: hard
  - text: Slovakia
    answer: Eslovaquia
    difficulty: hard
  - text: Slovenia
    answer: Eslovenia
    difficulty: medium
  - text: Lithuania
    answer: Lituania
    difficulty: hard
  - text: Latvia
    answer: Letonia
    difficulty: hard
  - text: Luxembourg
    answer: Luxemburgo
    difficulty: medium
  - text: Brazil
    answer: Brasil
    difficulty: easy
  - text: Japan
    answer: Japón
    difficulty: easy
  - text: Thailand
    answer: Tailandia
    difficulty: medium
  - text: Philippines
    answer: Filipinas
    difficulty: medium
  - text: South Korea
    answer: Corea del Sur
    difficulty: medium
  - text: Singapore
    answer: Singapur
    difficulty: medium
  - text: New Zealand
    answer: Nueva Zelanda
    difficulty: medium
  - text: Egypt
    answer: Egipto
    difficulty: easy
  - text: South Africa
    answer: Sudáfrica
    difficulty: medium
  - text: Morocco
    answer: Marruecos
    difficulty: hard
  - text: Tunisia
    answer: Túnez
    difficulty: medium
  - text: Algeria
    answer: Argelia
    difficulty: medium
  - text: Ethiopia
    answer: Etiopía
    difficulty: hard
  - text: Kenya
    answer: Kenia
    difficulty: medium
  - text: Cameroon
    answer: Camerún
    difficulty: hard
  - text: Jordan
    answer: Jordania
    difficulty: medium
  - text: Dominican Republic
    answer: República Dominicana
    difficulty: hard
