title: "Spanish: countries"
description: Names of countries in Spanish
language: es
credit: Names from Unicode CLDR, copyright Unicode, Inc., under the Unicode licence; selection, genders and difficulties model-labelled
questions:
  - text: 🇩🇪 Germany
    answer: Alemania
    note: Alemania (f.)
    difficulty: easy
  - text: 🇫🇷 France
    answer: Francia
    note: Francia (f.)
    difficulty: easy
  - text: 🇪🇸 Spain
    answer: España
    note: España (f.)
    difficulty: easy
  - text: 🇮🇹 Italy
    answer: Italia
    note: Italia (f.)
    difficulty: easy
  - text: 🇬🇧 United Kingdom
    answer: Reino Unido
    accept: [el Reino Unido]
    note: el Reino Unido
    difficulty: hard
  - text: 🇺🇸 United States
    answer: Estados Unidos
    note: Estados Unidos (m. pl.)
    difficulty: easy
  - text: 🇮🇪 Ireland
    answer: Irlanda
    note: Irlanda (f.)
    difficulty: easy
  - text: 🇳🇱 Netherlands
    answer: Países Bajos
    accept: [los Países Bajos]
    note: los Países Bajos
    difficulty: hard
  - text: 🇧🇪 Belgium
    answer: Bélgica
    note: Bélgica (f.)
    difficulty: easy
  - text: 🇨🇭 Switzerland
    answer: Suiza
    note: Suiza (f.)
    difficulty: medium
  - text: 🇦🇹
    answer: Austria
    note: Austria (f.)
    difficulty: easy
  - text: 🇸🇪 Sweden
    answer: Suecia
    note: Suecia (f.)
    difficulty: easy
  - text: 🇳🇴 Norway
    answer: Noruega
    note: Noruega (f.)
    difficulty: easy
  - text: 🇩🇰 Denmark
    answer: Dinamarca
    note: Dinamarca (f.)
    difficulty: easy
  - text: 🇫🇮 Finland
    answer: Finlandia
    note: Finlandia (f.)
    difficulty: easy
  - text: 🇮🇸 Iceland
    answer: Islandia
    note: Islandia (f.)
    difficulty: medium
  - text: 🇵🇱 Poland
    answer: Polonia
    note: Polonia (f.)
    difficulty: easy
  - text: 🇭🇺 Hungary
    answer: Hungría
    note: Hungría (f.)
    difficulty: medium
  - text: 🇬🇷 Greece
    answer: Grecia
    note: Grecia (f.)
    difficulty: easy
  - text: 🇭🇷 Croatia
    answer: Croacia
    note: Croacia (f.)
    difficulty: medium
  - text: 🇷🇴 Romania
    answer: Rumanía
    note: Rumanía (f.)
    difficulty: medium
  - text: 🇨🇿 Czechia
    answer: Chequia
    note: Chequia (f.)
    difficulty: hard
  - text: 🇸🇰 Slovakia
    answer: Eslovaquia
    note: Eslovaquia (f.)
    difficulty: hard
  - text: 🇸🇮 Slovenia
    answer: Eslovenia
    note: Eslovenia (f.)
    difficulty: medium
  - text: 🇱🇹 Lithuania
    answer: Lituania
    note: Lituania (f.)
    difficulty: hard
  - text: 🇱🇻 Latvia
    answer: Letonia
    note: Letonia (f.)
    difficulty: hard
  - text: 🇪🇪
    answer: Estonia
    note: Estonia (f.)
    difficulty: hard
  - text: 🇱🇺 Luxembourg
    answer: Luxemburgo
    note: Luxemburgo (m.)
    difficulty: medium
  - text: 🇧🇷 Brazil
    answer: Brasil
    note: Brasil (m.)
    difficulty: easy
  - text: 🇲🇽
    answer: México
    note: México (m.)
    difficulty: easy
  - text: 🇨🇦
    answer: Canadá
    note: Canadá (m.)
    difficulty: easy
  - text: 🇮🇳
    answer: India
    accept: [la India]
    note: la India
    difficulty: easy
  - text: 🇵🇭 Philippines
    answer: Filipinas
    note: Filipinas (f. pl.)
    difficulty: medium
  - text: 🇰🇷 South Korea
    answer: Corea del Sur
    note: Corea del Sur (f.)
    difficulty: medium
  - text: 🇸🇬 Singapore
    answer: Singapur
    note: Singapur (m.)
    difficulty: medium
  - text: 🇳🇿 New Zealand
    answer: Nueva Zelanda
    note: Nueva Zelanda (f.)
    difficulty: medium
  - text: 🇦🇺
    answer: Australia
    note: Australia (f.)
    difficulty: easy
  - text: 🇪🇬 Egypt
    answer: Egipto
    note: Egipto (m.)
    difficulty: easy
  - text: 🇿🇦 South Africa
    answer: Sudáfrica
    note: Sudáfrica (f.)
    difficulty: medium
  - text: 🇲🇦 Morocco
    answer: Marruecos
    note: Marruecos (m.)
    difficulty: hard
  - text: 🇹🇳 Tunisia
    answer: Túnez
    note: Túnez (m.)
    difficulty: medium
  - text: 🇩🇿 Algeria
    answer: Argelia
    note: Argelia (f.)
    difficulty: medium
  - text: 🇪🇹 Ethiopia
    answer: Etiopía
    note: Etiopía (f.)
    difficulty: hard
  - text: 🇰🇪 Kenya
    answer: Kenia
    note: Kenia (f.)
    difficulty: medium
  - text: 🇨🇲 Cameroon
    answer: Camerún
    note: Camerún (m.)
    difficulty: hard
  - text: 🇯🇴 Jordan
    answer: Jordania
    note: Jordania (f.)
    difficulty: medium
  - text: 🇩🇴 Dominican Republic
    answer: República Dominicana
    accept: [la República Dominicana]
    note: la República Dominicana
    difficulty: hard
  - text: 🇯🇲
    answer: Jamaica
    note: Jamaica (f.)
    difficulty: hard
  - text: 🇨🇴
    answer: Colombia
    note: Colombia (f.)
    difficulty: medium
  - text: 🇧🇴
    answer: Bolivia
    note: Bolivia (f.)
    difficulty: hard
  - text: 🇧🇬
    answer: Bulgaria
    note: Bulgaria (f.)
    difficulty: medium
  - text: 🇮🇩
    answer: Indonesia
    note: Indonesia (f.)
    difficulty: medium
  - text: 🇯🇵 Japan
    answer: Japón
    note: Japón (m.)
    difficulty: easy
  - text: 🇹🇭 Thailand
    answer: Tailandia
    note: Tailandia (f.)
    difficulty: medium
  - text: 🇵🇪
    answer: Perú
    note: Perú (m.)
    difficulty: medium
  - text: 🇸🇦 Saudi Arabia
    answer: Arabia Saudí
    note: Arabia Saudí (f.)
    difficulty: hard
  - text: 🇪🇨
    answer: Ecuador
    note: Ecuador (m.)
    difficulty: hard
