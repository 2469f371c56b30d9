title: "Italian: countries"
description: Names of countries in Italian
language: it
credit: Names from Unicode CLDR, copyright Unicode, Inc., under the Unicode licence; selection, genders and difficulties model-labelled
questions:
  - text: 🇩🇪 Germany
    answer: Germania
    accept: [la Germania]
    note: la Germania
    difficulty: easy
  - text: 🇫🇷 France
    answer: Francia
    accept: [la Francia]
    note: la Francia
    difficulty: easy
  - text: 🇪🇸 Spain
    answer: Spagna
    accept: [la Spagna]
    note: la Spagna
    difficulty: easy
  - text: 🇮🇹 Italy
    answer: Italia
    accept: [l’Italia]
    note: l’Italia (f.)
    difficulty: easy
  - text: 🇬🇧 United Kingdom
    answer: Regno Unito
    accept: [il Regno Unito]
    note: il Regno Unito
    difficulty: hard
  - text: 🇺🇸 United States
    answer: Stati Uniti
    accept: [gli Stati Uniti]
    note: gli Stati Uniti
    difficulty: easy
  - text: 🇮🇪 Ireland
    answer: Irlanda
    accept: [l’Irlanda]
    note: l’Irlanda (f.)
    difficulty: easy
  - text: 🇳🇱 Netherlands
    answer: Paesi Bassi
    accept: [i Paesi Bassi]
    note: i Paesi Bassi
    difficulty: hard
  - text: 🇧🇪 Belgium
    answer: Belgio
    accept: [il Belgio]
    note: il Belgio
    difficulty: easy
  - text: 🇨🇭 Switzerland
    answer: Svizzera
    accept: [la Svizzera]
    note: la Svizzera
    difficulty: medium
  - text: 🇦🇹
    answer: Austria
    accept: [l’Austria]
    note: l’Austria (f.)
    difficulty: easy
  - text: 🇸🇪 Sweden
    answer: Svezia
    accept: [la Svezia]
    note: la Svezia
    difficulty: easy
  - text: 🇳🇴 Norway
    answer: Norvegia
    accept: [la Norvegia]
    note: la Norvegia
    difficulty: easy
  - text: 🇩🇰 Denmark
    answer: Danimarca
    accept: [la Danimarca]
    note: la Danimarca
    difficulty: easy
  - text: 🇫🇮 Finland
    answer: Finlandia
    accept: [la Finlandia]
    note: la Finlandia
    difficulty: easy
  - text: 🇮🇸 Iceland
    answer: Islanda
    accept: [l’Islanda]
    note: l’Islanda (f.)
    difficulty: medium
  - text: 🇵🇱 Poland
    answer: Polonia
    accept: [la Polonia]
    note: la Polonia
    difficulty: easy
  - text: 🇭🇺 Hungary
    answer: Ungheria
    accept: [l’Ungheria]
    note: l’Ungheria (f.)
    difficulty: medium
  - text: 🇬🇷 Greece
    answer: Grecia
    accept: [la Grecia]
    note: la Grecia
    difficulty: easy
  - text: 🇭🇷 Croatia
    answer: Croazia
    accept: [la Croazia]
    note: la Croazia
    difficulty: medium
  - text: 🇷🇴
    answer: Romania
    accept: [la Romania]
    note: la Romania
    difficulty: medium
  - text: 🇨🇿 Czechia
    answer: Cechia
    accept: [la Cechia]
    note: la Cechia
    difficulty: hard
  - text: 🇸🇰 Slovakia
    answer: Slovacchia
    accept: [la Slovacchia]
    note: la Slovacchia
    difficulty: hard
  - text: 🇸🇮
    answer: Slovenia
    accept: [la Slovenia]
    note: la Slovenia
    difficulty: hard
  - text: 🇱🇹 Lithuania
    answer: Lituania
    accept: [la Lituania]
    note: la Lituania
    difficulty: hard
  - text: 🇱🇻 Latvia
    answer: Lettonia
    accept: [la Lettonia]
    note: la Lettonia
    difficulty: hard
  - text: 🇪🇪
    answer: Estonia
    accept: [l’Estonia]
    note: l’Estonia (f.)
    difficulty: hard
  - text: 🇱🇺 Luxembourg
    answer: Lussemburgo
    accept: [il Lussemburgo]
    note: il Lussemburgo
    difficulty: medium
  - text: 🇧🇷 Brazil
    answer: Brasile
    accept: [il Brasile]
    note: il Brasile
    difficulty: easy
  - text: 🇲🇽 Mexico
    answer: Messico
    accept: [il Messico]
    note: il Messico
    difficulty: easy
  - text: 🇨🇦
    answer: Canada
    accept: [il Canada]
    note: il Canada
    difficulty: easy
  - text: 🇮🇳
    answer: India
    accept: [l’India]
    note: l’India (f.)
    difficulty: easy
  - text: 🇵🇭 Philippines
    answer: Filippine
    accept: [le Filippine]
    note: le Filippine
    difficulty: medium
  - text: 🇰🇷 South Korea
    answer: Corea del Sud
    accept: [la Corea del Sud]
    note: la Corea del Sud
    difficulty: medium
  - text: 🇸🇬
    answer: Singapore
    note: Singapore (f.)
    difficulty: hard
  - text: 🇳🇿 New Zealand
    answer: Nuova Zelanda
    accept: [la Nuova Zelanda]
    note: la Nuova Zelanda
    difficulty: medium
  - text: 🇦🇺
    answer: Australia
    accept: [l’Australia]
    note: l’Australia (f.)
    difficulty: easy
  - text: 🇪🇬 Egypt
    answer: Egitto
    accept: [l’Egitto]
    note: l’Egitto (m.)
    difficulty: easy
  - text: 🇿🇦 South Africa
    answer: Sudafrica
    accept: [il Sudafrica]
    note: il Sudafrica
    difficulty: medium
  - text: 🇲🇦 Morocco
    answer: Marocco
    accept: [il Marocco]
    note: il Marocco
    difficulty: hard
  - text: 🇹🇳
    answer: Tunisia
    accept: [la Tunisia]
    note: la Tunisia
    difficulty: hard
  - text: 🇩🇿
    answer: Algeria
    accept: [l’Algeria]
    note: l’Algeria (f.)
    difficulty: hard
  - text: 🇪🇹 Ethiopia
    answer: Etiopia
    accept: [l’Etiopia]
    note: l’Etiopia (f.)
    difficulty: hard
  - text: 🇰🇪
    answer: Kenya
    accept: [il Kenya]
    note: il Kenya
    difficulty: medium
  - text: 🇨🇲 Cameroon
    answer: Camerun
    accept: [il Camerun]
    note: il Camerun
    difficulty: hard
  - text: 🇯🇴 Jordan
    answer: Giordania
    accept: [la Giordania]
    note: la Giordania
    difficulty: medium
  - text: 🇩🇴 Dominican Republic
    answer: Repubblica Dominicana
    accept: [la Repubblica Dominicana]
    note: la Repubblica Dominicana
    difficulty: hard
  - text: 🇯🇲 Jamaica
    answer: Giamaica
    accept: [la Giamaica]
    note: la Giamaica
    difficulty: medium
  - text: 🇨🇴
    answer: Colombia
    accept: [la Colombia]
    note: la Colombia
    difficulty: medium
  - text: 🇧🇴
    answer: Bolivia
    accept: [la Bolivia]
    note: la Bolivia
    difficulty: hard
  - text: 🇧🇬
    answer: Bulgaria
    accept: [la Bulgaria]
    note: la Bulgaria
    difficulty: medium
  - text: 🇮🇩
    answer: Indonesia
    accept: [l’Indonesia]
    note: l’Indonesia (f.)
    difficulty: medium
  - text: 🇯🇵 Japan
    answer: Giappone
    accept: [il Giappone]
    note: il Giappone
    difficulty: easy
  - text: 🇹🇭 Thailand
    answer: Thailandia
    accept: [la Thailandia]
    note: la Thailandia
    difficulty: medium
  - text: 🇵🇪
    answer: Perù
    accept: [il Perù]
    note: il Perù
    difficulty: medium
  - text: 🇸🇦 Saudi Arabia
    answer: Arabia Saudita
    accept: [l’Arabia Saudita]
    note: l’Arabia Saudita (f.)
    difficulty: hard
  - text: 🇪🇨
    answer: Ecuador
    accept: [l’Ecuador]
    note: l’Ecuador (m.)
    difficulty: hard
