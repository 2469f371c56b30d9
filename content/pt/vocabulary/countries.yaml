title: "Portuguese: countries"
description: Names of countries in Portuguese
language: pt
credit: Names from Unicode CLDR, copyright Unicode, Inc., under the Unicode licence; selection, genders and difficulties model-labelled
questions:
  - text: 🇩🇪 Germany
    answer: Alemanha
    accept: [a Alemanha]
    note: a Alemanha
    difficulty: easy
  - text: 🇫🇷 France
    answer: França
    accept: [a França]
    note: a França
    difficulty: easy
  - text: 🇪🇸 Spain
    answer: Espanha
    accept: [a Espanha]
    note: a Espanha
    difficulty: easy
  - text: 🇮🇹 Italy
    answer: Itália
    accept: [a Itália]
    note: a Itália
    difficulty: easy
  - text: 🇬🇧 United Kingdom
    answer: Reino Unido
    accept: [o Reino Unido]
    note: o Reino Unido
    difficulty: hard
  - text: 🇺🇸 United States
    answer: Estados Unidos
    accept: [os Estados Unidos]
    note: os Estados Unidos
    difficulty: easy
  - text: 🇮🇪 Ireland
    answer: Irlanda
    accept: [a Irlanda]
    note: a Irlanda
    difficulty: easy
  - text: 🇳🇱 Netherlands
    answer: Países Baixos
    accept: [os Países Baixos]
    note: os Países Baixos
    difficulty: hard
  - text: 🇧🇪 Belgium
    answer: Bélgica
    accept: [a Bélgica]
    note: a Bélgica
    difficulty: easy
  - text: 🇨🇭 Switzerland
    answer: Suíça
    accept: [a Suíça]
    note: a Suíça
    difficulty: medium
  - text: 🇦🇹
    answer: Áustria
    accept: [a Áustria]
    note: a Áustria
    difficulty: easy
  - text: 🇸🇪 Sweden
    answer: Suécia
    accept: [a Suécia]
    note: a Suécia
    difficulty: easy
  - text: 🇳🇴 Norway
    answer: Noruega
    accept: [a Noruega]
    note: a Noruega
    difficulty: easy
  - text: 🇩🇰 Denmark
    answer: Dinamarca
    accept: [a Dinamarca]
    note: a Dinamarca
    difficulty: easy
  - text: 🇫🇮 Finland
    answer: Finlândia
    accept: [a Finlândia]
    note: a Finlândia
    difficulty: easy
  - text: 🇮🇸 Iceland
    answer: Islândia
    accept: [a Islândia]
    note: a Islândia
    difficulty: medium
  - text: 🇵🇱 Poland
    answer: Polônia
    accept: [a Polônia]
    note: a Polônia
    difficulty: easy
  - text: 🇭🇺 Hungary
    answer: Hungria
    accept: [a Hungria]
    note: a Hungria
    difficulty: medium
  - text: 🇬🇷 Greece
    answer: Grécia
    accept: [a Grécia]
    note: a Grécia
    difficulty: easy
  - text: 🇭🇷 Croatia
    answer: Croácia
    accept: [a Croácia]
    note: a Croácia
    difficulty: medium
  - text: 🇷🇴 Romania
    answer: Romênia
    accept: [a Romênia]
    note: a Romênia
    difficulty: medium
  - text: 🇨🇿 Czechia
    answer: Tchéquia
    accept: [a Tchéquia]
    note: a Tchéquia
    difficulty: hard
  - text: 🇸🇰 Slovakia
    answer: Eslováquia
    accept: [a Eslováquia]
    note: a Eslováquia
    difficulty: hard
  - text: 🇸🇮 Slovenia
    answer: Eslovênia
    accept: [a Eslovênia]
    note: a Eslovênia
    difficulty: medium
  - text: 🇱🇹 Lithuania
    answer: Lituânia
    accept: [a Lituânia]
    note: a Lituânia
    difficulty: hard
  - text: 🇱🇻 Latvia
    answer: Letônia
    accept: [a Letônia]
    note: a Letônia
    difficulty: hard
  - text: 🇪🇪
    answer: Estônia
    accept: [a Estônia]
    note: a Estônia
    difficulty: hard
  - text: 🇱🇺 Luxembourg
    answer: Luxemburgo
    note: Luxemburgo (m.)
    difficulty: medium
  - text: 🇧🇷 Brazil
    answer: Brasil
    accept: [o Brasil]
    note: o Brasil
    difficulty: easy
  - text: 🇲🇽
    answer: México
    accept: [o México]
    note: o México
    difficulty: easy
  - text: 🇨🇦
    answer: Canadá
    accept: [o Canadá]
    note: o Canadá
    difficulty: easy
  - text: 🇮🇳
    answer: Índia
    accept: [a Índia]
    note: a Índia
    difficulty: easy
  - text: 🇵🇭 Philippines
    answer: Filipinas
    accept: [as Filipinas]
    note: as Filipinas
    difficulty: medium
  - text: 🇰🇷 South Korea
    answer: Coreia do Sul
    accept: [a Coreia do Sul]
    note: a Coreia do Sul
    difficulty: medium
  - text: 🇸🇬 Singapore
    answer: Singapura
    note: Singapura (f.)
    difficulty: medium
  - text: 🇳🇿 New Zealand
    answer: Nova Zelândia
    accept: [a Nova Zelândia]
    note: a Nova Zelândia
    difficulty: medium
  - text: 🇦🇺
    answer: Austrália
    accept: [a Austrália]
    note: a Austrália
    difficulty: easy
  - text: 🇪🇬 Egypt
    answer: Egito
    accept: [o Egito]
    note: o Egito
    difficulty: easy
  - text: 🇿🇦 South Africa
    answer: África do Sul
    accept: [a África do Sul]
    note: a África do Sul
    difficulty: medium
  - text: 🇲🇦 Morocco
    answer: Marrocos
    accept: [o Marrocos]
    note: o Marrocos
    difficulty: hard
  - text: 🇹🇳
    answer: Tunísia
    accept: [a Tunísia]
    note: a Tunísia
    difficulty: hard
  - text: 🇩🇿 Algeria
    answer: Argélia
    accept: [a Argélia]
    note: a Argélia
    difficulty: medium
  - text: 🇪🇹 Ethiopia
    answer: Etiópia
    accept: [a Etiópia]
    note: a Etiópia
    difficulty: hard
  - text: 🇰🇪 Kenya
    answer: Quênia
    accept: [o Quênia]
    note: o Quênia
    difficulty: medium
  - text: 🇨🇲 Cameroon
    answer: Camarões
    accept: [os Camarões]
    note: os Camarões
    difficulty: hard
  - text: 🇯🇴 Jordan
    answer: Jordânia
    accept: [a Jordânia]
    note: a Jordânia
    difficulty: medium
  - text: 🇩🇴 Dominican Republic
    answer: República Dominicana
    accept: [a República Dominicana]
    note: a República Dominicana
    difficulty: hard
  - text: 🇯🇲
    answer: Jamaica
    accept: [a Jamaica]
    note: a Jamaica
    difficulty: hard
  - text: 🇨🇴
    answer: Colômbia
    accept: [a Colômbia]
    note: a Colômbia
    difficulty: medium
  - text: 🇧🇴
    answer: Bolívia
    accept: [a Bolívia]
    note: a Bolívia
    difficulty: hard
  - text: 🇧🇬
    answer: Bulgária
    accept: [a Bulgária]
    note: a Bulgária
    difficulty: medium
  - text: 🇮🇩
    answer: Indonésia
    accept: [a Indonésia]
    note: a Indonésia
    difficulty: medium
  - text: 🇯🇵 Japan
    answer: Japão
    accept: [o Japão]
    note: o Japão
    difficulty: easy
  - text: 🇹🇭 Thailand
    answer: Tailândia
    accept: [a Tailândia]
    note: a Tailândia
    difficulty: medium
  - text: 🇸🇦 Saudi Arabia
    answer: Arábia Saudita
    accept: [a Arábia Saudita]
    note: a Arábia Saudita
    difficulty: hard
  - text: 🇪🇨 Ecuador
    answer: Equador
    accept: [o Equador]
    note: o Equador
    difficulty: medium
