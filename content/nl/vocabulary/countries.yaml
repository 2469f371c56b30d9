title: "Dutch: countries"
description: Names of countries in Dutch
language: nl
credit: Names from Unicode CLDR, copyright Unicode, Inc., under the Unicode licence; selection, genders and difficulties model-labelled
questions:
  - text: 🇩🇪 Germany
    answer: Duitsland
    note: Duitsland (n.)
    difficulty: easy
  - text: 🇫🇷 France
    answer: Frankrijk
    note: Frankrijk (n.)
    difficulty: easy
  - text: 🇪🇸 Spain
    answer: Spanje
    note: Spanje (n.)
    difficulty: easy
  - text: 🇮🇹 Italy
    answer: Italië
    note: Italië (n.)
    difficulty: easy
  - text: 🇬🇧 United Kingdom
    answer: Verenigd Koninkrijk
    accept: [het Verenigd Koninkrijk]
    note: het Verenigd Koninkrijk
    difficulty: easy
  - text: 🇺🇸 United States
    answer: Verenigde Staten
    accept: [de Verenigde Staten]
    note: de Verenigde Staten (pl.)
    difficulty: easy
  - text: 🇮🇪 Ireland
    answer: Ierland
    note: Ierland (n.)
    difficulty: medium
  - text: 🇳🇱 Netherlands
    answer: Nederland
    note: Nederland (n.)
    difficulty: easy
  - text: 🇧🇪 Belgium
    answer: België
    note: België (n.)
    difficulty: medium
  - text: 🇨🇭 Switzerland
    answer: Zwitserland
    note: Zwitserland (n.)
    difficulty: easy
  - text: 🇦🇹 Austria
    answer: Oostenrijk
    note: Oostenrijk (n.)
    difficulty: easy
  - text: 🇸🇪 Sweden
    answer: Zweden
    note: Zweden (n.)
    difficulty: easy
  - text: 🇳🇴 Norway
    answer: Noorwegen
    note: Noorwegen (n.)
    difficulty: medium
  - text: 🇩🇰 Denmark
    answer: Denemarken
    note: Denemarken (n.)
    difficulty: medium
  - text: 🇫🇮
    answer: Finland
    note: Finland (n.)
    difficulty: medium
  - text: 🇮🇸 Iceland
    answer: IJsland
    note: IJsland (n.)
    difficulty: medium
  - text: 🇵🇱 Poland
    answer: Polen
    note: Polen (n.)
    difficulty: easy
  - text: 🇭🇺 Hungary
    answer: Hongarije
    note: Hongarije (n.)
    difficulty: medium
  - text: 🇬🇷 Greece
    answer: Griekenland
    note: Griekenland (n.)
    difficulty: easy
  - text: 🇭🇷 Croatia
    answer: Kroatië
    note: Kroatië (n.)
    difficulty: medium
  - text: 🇷🇴 Romania
    answer: Roemenië
    note: Roemenië (n.)
    difficulty: medium
  - text: 🇨🇿 Czechia
    answer: Tsjechië
    note: Tsjechië (n.)
    difficulty: hard
  - text: 🇸🇰 Slovakia
    answer: Slowakije
    note: Slowakije (n.)
    difficulty: hard
  - text: 🇸🇮 Slovenia
    answer: Slovenië
    note: Slovenië (n.)
    difficulty: hard
  - text: 🇱🇹 Lithuania
    answer: Litouwen
    note: Litouwen (n.)
    difficulty: hard
  - text: 🇱🇻 Latvia
    answer: Letland
    note: Letland (n.)
    difficulty: hard
  - text: 🇪🇪 Estonia
    answer: Estland
    note: Estland (n.)
    difficulty: hard
  - text: 🇱🇺 Luxembourg
    answer: Luxemburg
    note: Luxemburg (n.)
    difficulty: hard
  - text: 🇧🇷 Brazil
    answer: Brazilië
    note: Brazilië (n.)
    difficulty: easy
  - text: 🇲🇽
    answer: Mexico
    note: Mexico (n.)
    difficulty: easy
  - text: 🇨🇦
    answer: Canada
    note: Canada (n.)
    difficulty: easy
  - text: 🇮🇳
    answer: India
    note: India (n.)
    difficulty: easy
  - text: 🇵🇭 Philippines
    answer: Filipijnen
    accept: [de Filipijnen]
    note: de Filipijnen (pl.)
    difficulty: hard
  - text: 🇰🇷 South Korea
    answer: Zuid-Korea
    note: Zuid-Korea (n.)
    difficulty: medium
  - text: 🇸🇬
    answer: Singapore
    note: Singapore (n.)
    difficulty: hard
  - text: 🇳🇿 New Zealand
    answer: Nieuw-Zeeland
    note: Nieuw-Zeeland (n.)
    difficulty: medium
  - text: 🇦🇺 Australia
    answer: Australië
    note: Australië (n.)
    difficulty: easy
  - text: 🇪🇬 Egypt
    answer: Egypte
    note: Egypte (n.)
    difficulty: easy
  - text: 🇿🇦 South Africa
    answer: Zuid-Afrika
    note: Zuid-Afrika (n.)
    difficulty: medium
  - text: 🇲🇦 Morocco
    answer: Marokko
    note: Marokko (n.)
    difficulty: medium
  - text: 🇹🇳 Tunisia
    answer: Tunesië
    note: Tunesië (n.)
    difficulty: hard
  - text: 🇩🇿 Algeria
    answer: Algerije
    note: Algerije (n.)
    difficulty: hard
  - text: 🇪🇹 Ethiopia
    answer: Ethiopië
    note: Ethiopië (n.)
    difficulty: hard
  - text: 🇰🇪 Kenya
    answer: Kenia
    note: Kenia (n.)
    difficulty: medium
  - text: 🇨🇲 Cameroon
    answer: Kameroen
    note: Kameroen (n.)
    difficulty: hard
  - text: 🇯🇴 Jordan
    answer: Jordanië
    note: Jordanië (n.)
    difficulty: hard
  - text: 🇩🇴 Dominican Republic
    answer: Dominicaanse Republiek
    accept: [de Dominicaanse Republiek]
    note: de Dominicaanse Republiek
    difficulty: hard
  - text: 🇯🇲
    answer: Jamaica
    note: Jamaica (n.)
    difficulty: hard
  - text: 🇨🇴
    answer: Colombia
    note: Colombia (n.)
    difficulty: medium
  - text: 🇧🇴
    answer: Bolivia
    note: Bolivia (n.)
    difficulty: hard
  - text: 🇧🇬 Bulgaria
    answer: Bulgarije
    note: Bulgarije (n.)
    difficulty: medium
  - text: 🇮🇩 Indonesia
    answer: Indonesië
    note: Indonesië (n.)
    difficulty: medium
  - text: 🇯🇵
    answer: Japan
    note: Japan (n.)
    difficulty: easy
  - text: 🇹🇭
    answer: Thailand
    note: Thailand (n.)
    difficulty: medium
  - text: 🇵🇪
    answer: Peru
    note: Peru (n.)
    difficulty: medium
  - text: 🇸🇦 Saudi Arabia
    answer: Saoedi-Arabië
    note: Saoedi-Arabië (n.)
    difficulty: hard
  - text: 🇪🇨
    answer: Ecuador
    note: Ecuador (n.)
    difficulty: hard
