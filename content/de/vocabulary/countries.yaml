title: "German: countries"
description: Names of countries in German
language: de
credit: Names from Unicode CLDR, copyright Unicode, Inc., under the Unicode licence; selection, genders and difficulties model-labelled
questions:
  - text: 🇩🇪 Germany
    answer: Deutschland
    note: Deutschland (n.)
    difficulty: easy
  - text: 🇫🇷 France
    answer: Frankreich
    note: Frankreich (n.)
    difficulty: easy
  - text: 🇪🇸 Spain
    answer: Spanien
    note: Spanien (n.)
    difficulty: easy
  - text: 🇮🇹 Italy
    answer: Italien
    note: Italien (n.)
    difficulty: easy
  - text: 🇬🇧 United Kingdom
    answer: Vereinigtes Königreich
    accept: [das Vereinigte Königreich]
    note: das Vereinigte Königreich
    difficulty: hard
  - text: 🇺🇸 United States
    answer: Vereinigte Staaten
    accept: [die Vereinigten Staaten]
    note: die Vereinigten Staaten (pl.)
    difficulty: easy
  - text: 🇮🇪 Ireland
    answer: Irland
    note: Irland (n.)
    difficulty: easy
  - text: 🇳🇱 Netherlands
    answer: Niederlande
    accept: [die Niederlande]
    note: die Niederlande (pl.)
    difficulty: hard
  - text: 🇧🇪 Belgium
    answer: Belgien
    note: Belgien (n.)
    difficulty: easy
  - text: 🇨🇭 Switzerland
    answer: Schweiz
    accept: [die Schweiz]
    note: die Schweiz
    difficulty: medium
  - text: 🇦🇹 Austria
    answer: Österreich
    note: Österreich (n.)
    difficulty: medium
  - text: 🇸🇪 Sweden
    answer: Schweden
    note: Schweden (n.)
    difficulty: easy
  - text: 🇳🇴 Norway
    answer: Norwegen
    note: Norwegen (n.)
    difficulty: easy
  - text: 🇩🇰 Denmark
    answer: Dänemark
    note: Dänemark (n.)
    difficulty: easy
  - text: 🇫🇮 Finland
    answer: Finnland
    note: Finnland (n.)
    difficulty: easy
  - text: 🇮🇸 Iceland
    answer: Island
    note: Island (n.)
    difficulty: medium
  - text: 🇵🇱 Poland
    answer: Polen
    note: Polen (n.)
    difficulty: easy
  - text: 🇭🇺 Hungary
    answer: Ungarn
    note: Ungarn (n.)
    difficulty: medium
  - text: 🇬🇷 Greece
    answer: Griechenland
    note: Griechenland (n.)
    difficulty: easy
  - text: 🇭🇷 Croatia
    answer: Kroatien
    note: Kroatien (n.)
    difficulty: medium
  - text: 🇷🇴 Romania
    answer: Rumänien
    note: Rumänien (n.)
    difficulty: medium
  - text: 🇨🇿 Czechia
    answer: Tschechien
    note: Tschechien (n.)
    difficulty: hard
  - text: 🇸🇰 Slovakia
    answer: Slowakei
    accept: [die Slowakei]
    note: die Slowakei
    difficulty: hard
  - text: 🇸🇮 Slovenia
    answer: Slowenien
    note: Slowenien (n.)
    difficulty: medium
  - text: 🇱🇹 Lithuania
    answer: Litauen
    note: Litauen (n.)
    difficulty: hard
  - text: 🇱🇻 Latvia
    answer: Lettland
    note: Lettland (n.)
    difficulty: hard
  - text: 🇪🇪 Estonia
    answer: Estland
    note: Estland (n.)
    difficulty: medium
  - text: 🇱🇺 Luxembourg
    answer: Luxemburg
    note: Luxemburg (n.)
    difficulty: medium
  - text: 🇧🇷 Brazil
    answer: Brasilien
    note: Brasilien (n.)
    difficulty: easy
  - text: 🇲🇽 Mexico
    answer: Mexiko
    note: Mexiko (n.)
    difficulty: easy
  - text: 🇨🇦 Canada
    answer: Kanada
    note: Kanada (n.)
    difficulty: easy
  - text: 🇮🇳 India
    answer: Indien
    note: Indien (n.)
    difficulty: easy
  - text: 🇵🇭 Philippines
    answer: Philippinen
    accept: [die Philippinen]
    note: die Philippinen (pl.)
    difficulty: medium
  - text: 🇰🇷 South Korea
    answer: Südkorea
    note: Südkorea (n.)
    difficulty: medium
  - text: 🇸🇬 Singapore
    answer: Singapur
    note: Singapur (n.)
    difficulty: medium
  - text: 🇳🇿 New Zealand
    answer: Neuseeland
    note: Neuseeland (n.)
    difficulty: medium
  - text: 🇦🇺 Australia
    answer: Australien
    note: Australien (n.)
    difficulty: easy
  - text: 🇪🇬 Egypt
    answer: Ägypten
    note: Ägypten (n.)
    difficulty: easy
  - text: 🇿🇦 South Africa
    answer: Südafrika
    note: Südafrika (n.)
    difficulty: medium
  - text: 🇲🇦 Morocco
    answer: Marokko
    note: Marokko (n.)
    difficulty: hard
  - text: 🇹🇳 Tunisia
    answer: Tunesien
    note: Tunesien (n.)
    difficulty: medium
  - text: 🇩🇿 Algeria
    answer: Algerien
    note: Algerien (n.)
    difficulty: medium
  - text: 🇪🇹 Ethiopia
    answer: Äthiopien
    note: Äthiopien (n.)
    difficulty: hard
  - text: 🇰🇪 Kenya
    answer: Kenia
    note: Kenia (n.)
    difficulty: medium
  - text: 🇨🇲 Cameroon
    answer: Kamerun
    note: Kamerun (n.)
    difficulty: hard
  - text: 🇯🇴 Jordan
    answer: Jordanien
    note: Jordanien (n.)
    difficulty: medium
  - text: 🇩🇴 Dominican Republic
    answer: Dominikanische Republik
    accept: [die Dominikanische Republik]
    note: die Dominikanische Republik
    difficulty: hard
  - text: 🇯🇲 Jamaica
    answer: Jamaika
    note: Jamaika (n.)
    difficulty: medium
  - text: 🇨🇴 Colombia
    answer: Kolumbien
    note: Kolumbien (n.)
    difficulty: easy
  - text: 🇧🇴 Bolivia
    answer: Bolivien
    note: Bolivien (n.)
    difficulty: easy
  - text: 🇧🇬 Bulgaria
    answer: Bulgarien
    note: Bulgarien (n.)
    difficulty: easy
  - text: 🇮🇩 Indonesia
    answer: Indonesien
    note: Indonesien (n.)
    difficulty: easy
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
    answer: Saudi-Arabien
    note: Saudi-Arabien (n.)
    difficulty: hard
  - text: 🇪🇨
    answer: Ecuador
    note: Ecuador (n.)
    difficulty: hard
