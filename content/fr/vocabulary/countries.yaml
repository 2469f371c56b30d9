title: "French: countries"
description: Names of countries in French
language: fr
credit: Names from Unicode CLDR, copyright Unicode, Inc., under the Unicode licence; selection, genders and difficulties model-labelled
questions:
  - text: 🇩🇪 Germany
    answer: Allemagne
    accept: [l’Allemagne]
    note: l’Allemagne (f.)
    difficulty: easy
  - text: 🇫🇷
    answer: France
    accept: [la France]
    note: la France
    difficulty: easy
  - text: 🇪🇸 Spain
    answer: Espagne
    accept: [l’Espagne]
    note: l’Espagne (f.)
    difficulty: easy
  - text: 🇮🇹 Italy
    answer: Italie
    accept: [l’Italie]
    note: l’Italie (f.)
    difficulty: easy
  - text: 🇬🇧 United Kingdom
    answer: Royaume-Uni
    accept: [le Royaume-Uni]
    note: le Royaume-Uni
    difficulty: hard
  - text: 🇺🇸 United States
    answer: États-Unis
    accept: [les États-Unis]
    note: les États-Unis (m. pl.)
    difficulty: easy
  - text: 🇮🇪 Ireland
    answer: Irlande
    accept: [l’Irlande]
    note: l’Irlande (f.)
    difficulty: easy
  - text: 🇳🇱 Netherlands
    answer: Pays-Bas
    accept: [les Pays-Bas]
    note: les Pays-Bas (m. pl.)
    difficulty: hard
  - text: 🇧🇪 Belgium
    answer: Belgique
    accept: [la Belgique]
    note: la Belgique
    difficulty: easy
  - text: 🇨🇭 Switzerland
    answer: Suisse
    accept: [la Suisse]
    note: la Suisse
    difficulty: medium
  - text: 🇦🇹 Austria
    answer: Autriche
    accept: [l’Autriche]
    note: l’Autriche (f.)
    difficulty: medium
  - text: 🇸🇪 Sweden
    answer: Suède
    accept: [la Suède]
    note: la Suède
    difficulty: easy
  - text: 🇳🇴 Norway
    answer: Norvège
    accept: [la Norvège]
    note: la Norvège
    difficulty: easy
  - text: 🇩🇰 Denmark
    answer: Danemark
    accept: [le Danemark]
    note: le Danemark
    difficulty: easy
  - text: 🇫🇮 Finland
    answer: Finlande
    accept: [la Finlande]
    note: la Finlande
    difficulty: easy
  - text: 🇮🇸 Iceland
    answer: Islande
    accept: [l’Islande]
    note: l’Islande (f.)
    difficulty: medium
  - text: 🇵🇱 Poland
    answer: Pologne
    accept: [la Pologne]
    note: la Pologne
    difficulty: easy
  - text: 🇭🇺 Hungary
    answer: Hongrie
    accept: [la Hongrie]
    note: la Hongrie
    difficulty: medium
  - text: 🇬🇷 Greece
    answer: Grèce
    accept: [la Grèce]
    note: la Grèce
    difficulty: easy
  - text: 🇭🇷 Croatia
    answer: Croatie
    accept: [la Croatie]
    note: la Croatie
    difficulty: medium
  - text: 🇷🇴 Romania
    answer: Roumanie
    accept: [la Roumanie]
    note: la Roumanie
    difficulty: medium
  - text: 🇨🇿 Czechia
    answer: Tchéquie
    accept: [la Tchéquie]
    note: la Tchéquie
    difficulty: hard
  - text: 🇸🇰 Slovakia
    answer: Slovaquie
    accept: [la Slovaquie]
    note: la Slovaquie
    difficulty: hard
  - text: 🇸🇮 Slovenia
    answer: Slovénie
    accept: [la Slovénie]
    note: la Slovénie
    difficulty: medium
  - text: 🇱🇹 Lithuania
    answer: Lituanie
    accept: [la Lituanie]
    note: la Lituanie
    difficulty: hard
  - text: 🇱🇻 Latvia
    answer: Lettonie
    accept: [la Lettonie]
    note: la Lettonie
    difficulty: hard
  - text: 🇪🇪 Estonia
    answer: Estonie
    accept: [l’Estonie]
    note: l’Estonie (f.)
    difficulty: medium
  - text: 🇱🇺
    answer: Luxembourg
    accept: [le Luxembourg]
    note: le Luxembourg
    difficulty: hard
  - text: 🇧🇷 Brazil
    answer: Brésil
    accept: [le Brésil]
    note: le Brésil
    difficulty: easy
  - text: 🇲🇽 Mexico
    answer: Mexique
    accept: [le Mexique]
    note: le Mexique
    difficulty: easy
  - text: 🇨🇦
    answer: Canada
    accept: [le Canada]
    note: le Canada
    difficulty: easy
  - text: 🇮🇳 India
    answer: Inde
    accept: [l’Inde]
    note: l’Inde (f.)
    difficulty: easy
  - text: 🇵🇭
    answer: Philippines
    accept: [les Philippines]
    note: les Philippines (f. pl.)
    difficulty: hard
  - text: 🇰🇷 South Korea
    answer: Corée du Sud
    accept: [la Corée du Sud]
    note: la Corée du Sud
    difficulty: medium
  - text: 🇸🇬 Singapore
    answer: Singapour
    note: Singapour (f.)
    difficulty: medium
  - text: 🇳🇿 New Zealand
    answer: Nouvelle-Zélande
    accept: [la Nouvelle-Zélande]
    note: la Nouvelle-Zélande
    difficulty: medium
  - text: 🇦🇺 Australia
    answer: Australie
    accept: [l’Australie]
    note: l’Australie (f.)
    difficulty: easy
  - text: 🇪🇬 Egypt
    answer: Égypte
    accept: [l’Égypte]
    note: l’Égypte (f.)
    difficulty: easy
  - text: 🇿🇦 South Africa
    answer: Afrique du Sud
    accept: [l’Afrique du Sud]
    note: l’Afrique du Sud (f.)
    difficulty: medium
  - text: 🇲🇦 Morocco
    answer: Maroc
    accept: [le Maroc]
    note: le Maroc
    difficulty: hard
  - text: 🇹🇳 Tunisia
    answer: Tunisie
    accept: [la Tunisie]
    note: la Tunisie
    difficulty: medium
  - text: 🇩🇿 Algeria
    answer: Algérie
    accept: [l’Algérie]
    note: l’Algérie (f.)
    difficulty: medium
  - text: 🇪🇹 Ethiopia
    answer: Éthiopie
    accept: [l’Éthiopie]
    note: l’Éthiopie (f.)
    difficulty: hard
  - text: 🇰🇪
    answer: Kenya
    accept: [le Kenya]
    note: le Kenya
    difficulty: medium
  - text: 🇨🇲 Cameroon
    answer: Cameroun
    accept: [le Cameroun]
    note: le Cameroun
    difficulty: hard
  - text: 🇯🇴 Jordan
    answer: Jordanie
    accept: [la Jordanie]
    note: la Jordanie
    difficulty: medium
  - text: 🇩🇴 Dominican Republic
    answer: République dominicaine
    accept: [la République dominicaine]
    note: la République dominicaine
    difficulty: hard
  - text: 🇯🇲 Jamaica
    answer: Jamaïque
    accept: [la Jamaïque]
    note: la Jamaïque
    difficulty: medium
  - text: 🇨🇴 Colombia
    answer: Colombie
    accept: [la Colombie]
    note: la Colombie
    difficulty: easy
  - text: 🇧🇴 Bolivia
    answer: Bolivie
    accept: [la Bolivie]
    note: la Bolivie
    difficulty: easy
  - text: 🇧🇬 Bulgaria
    answer: Bulgarie
    accept: [la Bulgarie]
    note: la Bulgarie
    difficulty: easy
  - text: 🇮🇩 Indonesia
    answer: Indonésie
    accept: [l’Indonésie]
    note: l’Indonésie (f.)
    difficulty: easy
  - text: 🇯🇵 Japan
    answer: Japon
    accept: [le Japon]
    note: le Japon
    difficulty: easy
  - text: 🇹🇭 Thailand
    answer: Thaïlande
    accept: [la Thaïlande]
    note: la Thaïlande
    difficulty: medium
  - text: 🇵🇪 Peru
    answer: Pérou
    accept: [le Pérou]
    note: le Pérou
    difficulty: easy
  - text: 🇸🇦 Saudi Arabia
    answer: Arabie saoudite
    accept: [l’Arabie saoudite]
    note: l’Arabie saoudite (f.)
    difficulty: hard
  - text: 🇪🇨 Ecuador
    answer: Équateur
    accept: [l’Équateur]
    note: l’Équateur (m.)
    difficulty: medium
