title: "Danish: things"
description: Objects, clothes and transport in Danish
language: da
credit: Names from Unicode CLDR, copyright Unicode, Inc., under the Unicode licence; selection, genders and difficulties model-labelled
questions:
  - text: 🏠 house
    answer: hus
    accept: [et hus]
    note: et hus
    difficulty: easy
  - text: 🏫 school
    answer: skole
    accept: [en skole]
    note: en skole
    difficulty: easy
  - text: 🏰 castle
    answer: slot
    accept: [et slot]
    note: et slot
    difficulty: medium
  - text: ⛪ church
    answer: kirke
    accept: [en kirke]
    note: en kirke
    difficulty: easy
  - text: ⛺ tent
    answer: telt
    accept: [et telt]
    note: et telt
    difficulty: medium
  - text: 🏭 factory
    answer: fabrik
    accept: [en fabrik]
    note: en fabrik
    difficulty: medium
  - text: ⛲ fountain
    answer: springvand
    accept: [et springvand]
    note: et springvand
    difficulty: hard
  - text: 🚆 train
    answer: tog
    accept: [et tog]
    note: et tog
    difficulty: easy
  - text: 🚑
    answer: ambulance
    accept: [en ambulance]
    note: en ambulance
    difficulty: medium
  - text: 🚒 fire engine
    answer: brandbil
    accept: [en brandbil]
    note: en brandbil
    difficulty: hard
  - text: 🚓 police car
    answer: politibil
    accept: [en politibil]
    note: en politibil
    difficulty: hard
  - text: 🚗 car
    answer: bil
    accept: [en bil]
    note: en bil
    difficulty: easy
  - text: 🚜 tractor
    answer: traktor
    accept: [en traktor]
    note: en traktor
    difficulty: hard
  - text: 🏍️ motorbike
    answer: motorcykel
    accept: [en motorcykel]
    note: en motorcykel
    difficulty: medium
  - text: 🚲 bicycle
    answer: cykel
    accept: [en cykel]
    note: en cykel
    difficulty: easy
  - text: 🛴 kick scooter
    answer: løbehjul
    accept: [et løbehjul]
    note: et løbehjul
    difficulty: hard
  - text: 🚊 tram
    answer: sporvogn
    accept: [en sporvogn]
    note: en sporvogn
    difficulty: medium
  - text: ⚓ anchor
    answer: anker
    accept: [et anker]
    note: et anker
    difficulty: hard
  - text: ⛵ sailing boat
    answer: sejlbåd
    accept: [en sejlbåd]
    note: en sejlbåd
    difficulty: hard
  - text: 🚢 ship
    answer: skib
    accept: [et skib]
    note: et skib
    difficulty: easy
  - text: ✈️ aeroplane
    answer: fly
    accept: [et fly]
    note: et fly
    difficulty: easy
  - text: 🪂 parachute
    answer: faldskærm
    accept: [en faldskærm]
    note: en faldskærm
    difficulty: hard
  - text: 🚁 helicopter
    answer: helikopter
    accept: [en helikopter]
    note: en helikopter
    difficulty: hard
  - text: 🚀 rocket
    answer: raket
    accept: [en raket]
    note: en raket
    difficulty: hard
  - text: ⌚ watch
    answer: ur
    accept: [et ur]
    note: et ur
    difficulty: medium
  - text: ⏰ alarm clock
    answer: vækkeur
    accept: [et vækkeur]
    note: et vækkeur
    difficulty: medium
  - text: ☂️ umbrella
    answer: paraply
    accept: [en paraply]
    note: en paraply
    difficulty: medium
  - text: 🎈 balloon
    answer: ballon
    accept: [en ballon]
    note: en ballon
    difficulty: medium
  - text: 🎁 present (gift)
    answer: gave
    accept: [en gave]
    note: en gave
    difficulty: easy
  - text: 🪁 kite
    answer: legetøjsdrage
    accept: [en legetøjsdrage]
    note: en legetøjsdrage
    difficulty: hard
  - text: 👓 glasses
    answer: briller
    note: briller (pl.)
    difficulty: easy
  - text: 🕶️ sunglasses
    answer: solbriller
    note: solbriller (pl.)
    difficulty: medium
  - text: 🧣 scarf
    answer: halstørklæde
    accept: [et halstørklæde]
    note: et halstørklæde
    difficulty: medium
  - text: 🧤 gloves
    answer: handsker
    note: handsker (pl.)
    difficulty: medium
  - text: 🧥 coat
    answer: frakke
    accept: [en frakke]
    note: en frakke
    difficulty: easy
  - text: 🧦 socks
    answer: sokker
    note: sokker (pl.)
    difficulty: easy
  - text: 👗 dress
    answer: kjole
    accept: [en kjole]
    note: en kjole
    difficulty: easy
  - text: 👜 handbag
    answer: håndtaske
    accept: [en håndtaske]
    note: en håndtaske
    difficulty: medium
  - text: 👑 crown
    answer: krone
    accept: [en krone]
    note: en krone
    difficulty: medium
  - text: 💄 lipstick
    answer: læbestift
    accept: [en læbestift]
    note: en læbestift
    difficulty: hard
  - text: 🔔 bell
    answer: klokke
    accept: [en klokke]
    note: en klokke
    difficulty: medium
  - text: 🎸
    answer: guitar
    accept: [en guitar]
    note: en guitar
    difficulty: easy
  - text: 🎺 trumpet
    answer: trompet
    accept: [en trompet]
    note: en trompet
    difficulty: hard
  - text: 🎻
    answer: violin
    accept: [en violin]
    note: en violin
    difficulty: medium
  - text: 🥁 drum
    answer: tromme
    accept: [en tromme]
    note: en tromme
    difficulty: hard
  - text: ⌨️ keyboard
    answer: tastatur
    accept: [et tastatur]
    note: et tastatur
    difficulty: medium
  - text: 🖨️
    answer: printer
    accept: [en printer]
    note: en printer
    difficulty: medium
  - text: 📷 camera
    answer: kamera
    accept: [et kamera]
    note: et kamera
    difficulty: easy
  - text: 🕯️ candle
    answer: stearinlys
    accept: [et stearinlys]
    note: et stearinlys
    difficulty: medium
  - text: 💡 light bulb
    answer: elpære
    accept: [en elpære]
    note: en elpære
    difficulty: hard
  - text: 🔦 torch (flashlight)
    answer: lommelygte
    accept: [en lommelygte]
    note: en lommelygte
    difficulty: hard
  - text: 📰 newspaper
    answer: avis
    accept: [en avis]
    note: en avis
    difficulty: easy
  - text: ✉️ envelope
    answer: konvolut
    accept: [en konvolut]
    note: en konvolut
    difficulty: hard
  - text: ✏️ pencil
    answer: blyant
    accept: [en blyant]
    note: en blyant
    difficulty: easy
  - text: 🖌️ paintbrush
    answer: malerpensel
    accept: [en malerpensel]
    note: en malerpensel
    difficulty: hard
  - text: 📎 paperclip
    answer: papirclips
    accept: [en papirclips]
    note: en papirclips
    difficulty: hard
  - text: 📏 ruler
    answer: lineal
    accept: [en lineal]
    note: en lineal
    difficulty: hard
  - text: ✂️ scissors
    answer: saks
    accept: [en saks]
    note: en saks
    difficulty: medium
  - text: 🔑 key
    answer: nøgle
    accept: [en nøgle]
    note: en nøgle
    difficulty: easy
  - text: 🪛 screwdriver
    answer: skruetrækker
    accept: [en skruetrækker]
    note: en skruetrækker
    difficulty: hard
  - text: 🪜 ladder
    answer: stige
    accept: [en stige]
    note: en stige
    difficulty: hard
  - text: 🚪 door
    answer: dør
    accept: [en dør]
    note: en dør
    difficulty: easy
  - text: 🪞 mirror
    answer: spejl
    accept: [et spejl]
    note: et spejl
    difficulty: medium
  - text: 🪟 window
    answer: vindue
    accept: [et vindue]
    note: et vindue
    difficulty: easy
  - text: 🛏️ bed
    answer: seng
    accept: [en seng]
    note: en seng
    difficulty: easy
  - text: 🪑 chair
    answer: stol
    accept: [en stol]
    note: en stol
    difficulty: easy
  - text: 🚿 shower
    answer: brusebad
    accept: [et brusebad]
    note: et brusebad
    difficulty: easy
  - text: 🛁 bathtub
    answer: badekar
    accept: [et badekar]
    note: et badekar
    difficulty: hard
  - text: 🧹 broom
    answer: kost
    accept: [en kost]
    note: en kost
    difficulty: hard
  - text: 🧺 basket
    answer: kurv
    accept: [en kurv]
    note: en kurv
    difficulty: medium
  - text: 🪣 bucket
    answer: spand
    accept: [en spand]
    note: en spand
    difficulty: hard
  - text: 🧼 soap
    answer: sæbe
    accept: [en sæbe]
    note: en sæbe
    difficulty: easy
  - text: 🪥 toothbrush
    answer: tandbørste
    accept: [en tandbørste]
    note: en tandbørste
    difficulty: medium
  - text: 🧽 sponge
    answer: vaskesvamp
    accept: [en vaskesvamp]
    note: en vaskesvamp
    difficulty: hard
  - text: 🪙 coin
    answer: mønt
    accept: [en mønt]
    note: en mønt
    difficulty: medium
  - text: 🧭 compass
    answer: kompas
    accept: [et kompas]
    note: et kompas
    difficulty: hard
  - text: 🚌
    answer: bus
    accept: [en bus]
    note: en bus
    difficulty: easy
  - text: 🛞 wheel
    answer: hjul
    accept: [et hjul]
    note: et hjul
    difficulty: medium
  - text: 👔 tie (clothing)
    answer: slips
    accept: [et slips]
    note: et slips
    difficulty: medium
  - text: 👕
    answer: T-shirt
    accept: [en T-shirt]
    note: en T-shirt
    difficulty: easy
  - text: 👖
    answer: jeans
    note: jeans (pl.)
    difficulty: medium
  - text: 💍
    answer: ring
    accept: [en ring]
    note: en ring
    difficulty: easy
  - text: 📚 books
    answer: bøger
    note: bøger (pl.)
    difficulty: easy
  - text: 🔨
    answer: hammer
    accept: [en hammer]
    note: en hammer
    difficulty: medium
  - text: 🧲
    answer: magnet
    accept: [en magnet]
    note: en magnet
    difficulty: hard
  - text: 🚚 lorry
    answer: lastbil
    accept: [en lastbil]
    note: en lastbil
    difficulty: easy
  - text: 🎒 rucksack
    answer: rygsæk
    accept: [en rygsæk]
    note: en rygsæk
    difficulty: medium
