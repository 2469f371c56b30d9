title: "Portuguese: countries"
description: Names of countries in Brazilian Portuguese, from English clues
language: pt
credit: Names from Unicode CLDR, copyright Unicode, Inc., under the Unicode licence; selection and difficulties model-labelled
questions:
  - text: Germany
    answer: Alemanha
    difficulty: easy
  - text: France
    answer: França
    difficulty: easy
  - text: Spain
    answer: Espanha
    difficulty: easy
  - text: Italy
    answer: Itália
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
    answer: Países Baixos
    difficulty: hard
  - text: Belgium
    answer: Bélgica
    difficulty: easy
  - text: Switzerland
    answer: Suíça
    difficulty: medium
  - text: Sweden
    answer: Suécia
    difficulty: easy
  - text: Norway
    answer: Noruega
    difficulty: easy
  - text: Denmark
    answer: Dinamarca
    difficulty: easy
  - text: Finland
    answer: Finlândia
    difficulty: easy
  - text: Iceland
    answer: Islândia
    difficulty: medium
  - text: Poland
    answer: Polônia
    difficulty: easy
  - text: Hungary
    answer: Hungria
    difficulty: medium
  - text: Greece
    answer: Grécia
    difficulty: easy
  - text: Croatia
    answer: Croácia
    difficulty: medium
  - text: Romania
    answer: Romênia
    difficulty: medium
  - text: Czechia
    answer: Tchéquia
    difficulty: hard
  - text: Slovakia
    answer: Eslováquia
    difficulty: hard
  - text: Slovenia
    answer: Eslovênia
    difficulty: medium
  - text: Lithuania
    answer: Lituânia
    difficulty: hard
  - text: Latvia
    answer: Letônia
    difficulty: hard
  - text: Luxembourg
    answer: Luxemburgo
    difficulty: medium
  - text: Brazil
    answer: Brasil
    difficulty: easy
  - text: Japan
    answer: Japão
    difficulty: easy
  - text: Thailand
    answer: Tailândia
    difficulty: medium
  - text: Philippines
    answer: Filipinas
    difficulty: medium
  - text: South Korea
    answer: Coreia do Sul
    difficulty: medium
  - text: Singapore
    answer: Singapura
    difficulty: medium
  - text: New Zealand
    answer: Nova Zelândia
    difficulty: medium
  - text: Egypt
    answer: Egito
    difficulty: easy
  - text: Morocco
    answer: Marrocos
    difficulty: hard
  - text: Algeria
    answer: Argélia
    difficulty: medium
  - text: Ethiopia
    answer: Etiópia
    difficulty: hard
  - text: Kenya
    answer: Quênia
    difficulty: medium
  - text: Cameroon
    answer: Camarões
    difficulty: hard
  - text: Jordan
    answer: Jordânia
    difficulty: medium
  - text: Dominican Republic
    answer: República Dominicana
    difficulty: hard
  - text: Ecuador
    answer: Equador
    difficulty: medium
