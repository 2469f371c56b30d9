title: "Romanian: things"
description: Objects, clothes and transport in Romanian
language: ro
credit: Names from Unicode CLDR, copyright Unicode, Inc., under the Unicode licence; selection, genders and difficulties model-labelled
questions:
  - text: 🏠 house
    answer: casă
    accept: [o casă]
    note: o casă
    difficulty: easy
  - text: 🏫 school
    answer: școală
    accept: [o școală]
    note: o școală
    difficulty: easy
  - text: 🏰 castle
    answer: castel
    accept: [un castel]
    note: un castel (n.)
    difficulty: medium
  - text: ⛪ church
    answer: biserică
    accept: [o biserică]
    note: o biserică
    difficulty: easy
  - text: ⛺ tent
    answer: cort
    accept: [un cort]
    note: un cort (n.)
    difficulty: medium
  - text: 🏭 factory
    answer: fabrică
    accept: [o fabrică]
    note: o fabrică
    difficulty: medium
  - text: ⛲ fountain
    answer: fântână
    accept: [o fântână]
    note: o fântână
    difficulty: hard
  - text: 🚆 train
    answer: tren
    accept: [un tren]
    note: un tren (n.)
    difficulty: easy
  - text: 🚑 ambulance
    answer: ambulanță
    accept: [o ambulanță]
    note: o ambulanță
    difficulty: medium
  - text: 🚒 fire engine
    answer: mașină de pompieri
    accept: [o mașină de pompieri]
    note: o mașină de pompieri
    difficulty: hard
  - text: 🚓 police car
    answer: mașină de poliție
    accept: [o mașină de poliție]
    note: o mașină de poliție
    difficulty: hard
  - text: 🚗 car
    answer: mașină
    accept: [o mașină]
    note: o mașină
    difficulty: easy
  - text: 🚜
    answer: tractor
    accept: [un tractor]
    note: un tractor (n.)
    difficulty: hard
  - text: 🏍️ motorbike
    answer: motocicletă
    accept: [o motocicletă]
    note: o motocicletă
    difficulty: medium
  - text: 🚲 bicycle
    answer: bicicletă
    accept: [o bicicletă]
    note: o bicicletă
    difficulty: easy
  - text: 🛴 kick scooter
    answer: trotinetă
    accept: [o trotinetă]
    note: o trotinetă
    difficulty: hard
  - text: 🚊 tram
    answer: tramvai
    accept: [un tramvai]
    note: un tramvai (n.)
    difficulty: medium
  - text: ⚓ anchor
    answer: ancoră
    accept: [o ancoră]
    note: o ancoră
    difficulty: hard
  - text: ⛵ sailing boat
    answer: barcă cu pânze
    accept: [o barcă cu pânze]
    note: o barcă cu pânze
    difficulty: hard
  - text: 🚢 ship
    answer: vapor
    accept: [un vapor]
    note: un vapor (n.)
    difficulty: easy
  - text: ✈️ aeroplane
    answer: avion
    accept: [un avion]
    note: un avion (n.)
    difficulty: easy
  - text: 🪂 parachute
    answer: parașută
    accept: [o parașută]
    note: o parașută
    difficulty: hard
  - text: 🚁
    answer: elicopter
    accept: [un elicopter]
    note: un elicopter (n.)
    difficulty: hard
  - text: 🚀 rocket
    answer: rachetă
    accept: [o rachetă]
    note: o rachetă
    difficulty: hard
  - text: ⌛ hourglass
    answer: clepsidră
    accept: [o clepsidră]
    note: o clepsidră
    difficulty: hard
  - text: ⌚ watch
    answer: ceas de mână
    accept: [un ceas de mână]
    note: un ceas de mână (n.)
    difficulty: medium
  - text: ⏰ alarm clock
    answer: ceas deșteptător
    accept: [un ceas deșteptător]
    note: un ceas deșteptător (n.)
    difficulty: medium
  - text: ☂️ umbrella
    answer: umbrelă
    accept: [o umbrelă]
    note: o umbrelă
    difficulty: medium
  - text: 🎈 balloon
    answer: balon
    accept: [un balon]
    note: un balon (n.)
    difficulty: medium
  - text: 🎁 present (gift)
    answer: cadou
    accept: [un cadou]
    note: un cadou (n.)
    difficulty: easy
  - text: 🪁 kite
    answer: zmeu
    accept: [un zmeu]
    note: un zmeu (n.)
    difficulty: hard
  - text: 👓 glasses
    answer: ochelari
    note: ochelari (m. pl.)
    difficulty: easy
  - text: 🕶️ sunglasses
    answer: ochelari de soare
    note: ochelari de soare (m. pl.)
    difficulty: medium
  - text: 🧣 scarf
    answer: eșarfă
    accept: [o eșarfă]
    note: o eșarfă
    difficulty: medium
  - text: 🧤 gloves
    answer: mănuși
    note: mănuși (f. pl.)
    difficulty: medium
  - text: 🧥 coat
    answer: palton
    accept: [un palton]
    note: un palton (n.)
    difficulty: easy
  - text: 🧦 socks
    answer: șosete
    note: șosete (f. pl.)
    difficulty: easy
  - text: 👗 dress
    answer: rochie
    accept: [o rochie]
    note: o rochie
    difficulty: easy
  - text: 👜 handbag
    answer: poșetă
    accept: [o poșetă]
    note: o poșetă
    difficulty: medium
  - text: 👑 crown
    answer: coroană
    accept: [o coroană]
    note: o coroană
    difficulty: medium
  - text: 💄 lipstick
    answer: ruj
    accept: [un ruj]
    note: un ruj (n.)
    difficulty: hard
  - text: 🔔 bell
    answer: clopoțel
    accept: [un clopoțel]
    note: un clopoțel (m.)
    difficulty: medium
  - text: 🎸 guitar
    answer: chitară
    accept: [o chitară]
    note: o chitară
    difficulty: easy
  - text: 🎺 trumpet
    answer: trompetă
    accept: [o trompetă]
    note: o trompetă
    difficulty: hard
  - text: 🎻 violin
    answer: vioară
    accept: [o vioară]
    note: o vioară
    difficulty: medium
  - text: 🥁 drum
    answer: tobă
    accept: [o tobă]
    note: o tobă
    difficulty: hard
  - text: ⌨️ keyboard
    answer: tastatură
    accept: [o tastatură]
    note: o tastatură
    difficulty: medium
  - text: 🖨️ printer
    answer: imprimantă
    accept: [o imprimantă]
    note: o imprimantă
    difficulty: medium
  - text: 📷 camera
    answer: cameră foto
    accept: [o cameră foto]
    note: o cameră foto
    difficulty: easy
  - text: 🕯️ candle
    answer: lumânare
    accept: [o lumânare]
    note: o lumânare
    difficulty: medium
  - text: 💡 light bulb
    answer: bec
    accept: [un bec]
    note: un bec (n.)
    difficulty: hard
  - text: 🔦 torch (flashlight)
    answer: lanternă
    accept: [o lanternă]
    note: o lanternă
    difficulty: hard
  - text: 📰 newspaper
    answer: ziar
    accept: [un ziar]
    note: un ziar (n.)
    difficulty: easy
  - text: ✉️ envelope
    answer: plic
    accept: [un plic]
    note: un plic (n.)
    difficulty: hard
  - text: ✏️ pencil
    answer: creion
    accept: [un creion]
    note: un creion (n.)
    difficulty: easy
  - text: 🖌️ paintbrush
    answer: pensulă
    accept: [o pensulă]
    note: o pensulă
    difficulty: hard
  - text: 📎 paperclip
    answer: agrafă de hârtie
    accept: [o agrafă de hârtie]
    note: o agrafă de hârtie
    difficulty: hard
  - text: 📏 ruler
    answer: riglă
    accept: [o riglă]
    note: o riglă
    difficulty: hard
  - text: ✂️ scissors
    answer: foarfece
    accept: [un foarfece]
    note: un foarfece (n.)
    difficulty: medium
  - text: 🔑 key
    answer: cheie
    accept: [o cheie]
    note: o cheie
    difficulty: easy
  - text: 🪛 screwdriver
    answer: șurubelniță
    accept: [o șurubelniță]
    note: o șurubelniță
    difficulty: hard
  - text: 🪜 ladder
    answer: scară
    accept: [o scară]
    note: o scară
    difficulty: hard
  - text: 🚪 door
    answer: ușă
    accept: [o ușă]
    note: o ușă
    difficulty: easy
  - text: 🪞 mirror
    answer: oglindă
    accept: [o oglindă]
    note: o oglindă
    difficulty: medium
  - text: 🪟 window
    answer: fereastră
    accept: [o fereastră]
    note: o fereastră
    difficulty: easy
  - text: 🛏️ bed
    answer: pat
    accept: [un pat]
    note: un pat (n.)
    difficulty: easy
  - text: 🪑 chair
    answer: scaun
    accept: [un scaun]
    note: un scaun (n.)
    difficulty: easy
  - text: 🚿 shower
    answer: duș
    accept: [un duș]
    note: un duș (n.)
    difficulty: easy
  - text: 🛁 bathtub
    answer: cadă
    accept: [o cadă]
    note: o cadă
    difficulty: hard
  - text: 🧹 broom
    answer: mătură
    accept: [o mătură]
    note: o mătură
    difficulty: hard
  - text: 🧺 basket
    answer: coș
    accept: [un coș]
    note: un coș (n.)
    difficulty: medium
  - text: 🪣 bucket
    answer: găleată
    accept: [o găleată]
    note: o găleată
    difficulty: hard
  - text: 🧼 soap
    answer: săpun
    accept: [un săpun]
    note: un săpun (n.)
    difficulty: easy
  - text: 🪥 toothbrush
    answer: periuță de dinți
    accept: [o periuță de dinți]
    note: o periuță de dinți
    difficulty: medium
  - text: 🧽 sponge
    answer: burete
    accept: [un burete]
    note: un burete (m.)
    difficulty: hard
  - text: 🪙 coin
    answer: monedă
    accept: [o monedă]
    note: o monedă
    difficulty: medium
  - text: 🧭 compass
    answer: busolă
    accept: [o busolă]
    note: o busolă
    difficulty: hard
  - text: 🚌 bus
    answer: autobuz
    accept: [un autobuz]
    note: un autobuz (n.)
    difficulty: easy
  - text: 🛞 wheel
    answer: roată
    accept: [o roată]
    note: o roată
    difficulty: medium
  - text: 👔 tie (clothing)
    answer: cravată
    accept: [o cravată]
    note: o cravată
    difficulty: medium
  - text: 👕 T-shirt
    answer: tricou
    accept: [un tricou]
    note: un tricou (n.)
    difficulty: easy
  - text: 👖 jeans
    answer: blugi
    note: blugi (m. pl.)
    difficulty: medium
  - text: 💍 ring
    answer: inel
    accept: [un inel]
    note: un inel (n.)
    difficulty: easy
  - text: 📚 books
    answer: cărți
    note: cărți (f. pl.)
    difficulty: easy
  - text: 🔨 hammer
    answer: ciocan
    accept: [un ciocan]
    note: un ciocan (n.)
    difficulty: medium
  - text: 🧲
    answer: magnet
    accept: [un magnet]
    note: un magnet (m.)
    difficulty: hard
  - text: 🚚 lorry
    answer: camion
    accept: [un camion]
    note: un camion (n.)
    difficulty: easy
  - text: 🎒 rucksack
    answer: rucsac
    accept: [un rucsac]
    note: un rucsac (n.)
    difficulty: medium
