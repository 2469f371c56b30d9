title: "Swedish: things"
description: Objects, clothes and transport in Swedish
language: sv
credit: Names from Unicode CLDR, copyright Unicode, Inc., under the Unicode licence; selection, genders and difficulties model-labelled
questions:
  - text: 🏠 house
    answer: hus
    accept: [ett hus]
    note: ett hus
    difficulty: easy
  - text: 🏫 school
    answer: skola
    accept: [en skola]
    note: en skola
    difficulty: easy
  - text: 🏰 castle
    answer: slott
    accept: [ett slott]
    note: ett slott
    difficulty: medium
  - text: ⛪ church
    answer: kyrka
    accept: [en kyrka]
    note: en kyrka
    difficulty: easy
  - text: ⛺ tent
    answer: tält
    accept: [ett tält]
    note: ett tält
    difficulty: medium
  - text: 🏭 factory
    answer: fabrik
    accept: [en fabrik]
    note: en fabrik
    difficulty: medium
  - text: ⛲ fountain
    answer: fontän
    accept: [en fontän]
    note: en fontän
    difficulty: hard
  - text: 🚆 train
    answer: tåg
    accept: [ett tåg]
    note: ett tåg
    difficulty: easy
  - text: 🚑 ambulance
    answer: ambulans
    accept: [en ambulans]
    note: en ambulans
    difficulty: medium
  - text: 🚒 fire engine
    answer: brandbil
    accept: [en brandbil]
    note: en brandbil
    difficulty: hard
  - text: 🚓 police car
    answer: polisbil
    accept: [en polisbil]
    note: en polisbil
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
    answer: sparkcykel
    accept: [en sparkcykel]
    note: en sparkcykel
    difficulty: hard
  - text: 🚊 tram
    answer: spårvagn
    accept: [en spårvagn]
    note: en spårvagn
    difficulty: medium
  - text: ⚓ anchor
    answer: ankare
    accept: [ett ankare]
    note: ett ankare
    difficulty: hard
  - text: ⛵ sailing boat
    answer: segelbåt
    accept: [en segelbåt]
    note: en segelbåt
    difficulty: hard
  - text: 🚢 ship
    answer: fartyg
    accept: [ett fartyg]
    note: ett fartyg
    difficulty: easy
  - text: ✈️ aeroplane
    answer: flygplan
    accept: [ett flygplan]
    note: ett flygplan
    difficulty: easy
  - text: 🪂 parachute
    answer: fallskärm
    accept: [en fallskärm]
    note: en fallskärm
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
  - text: ⌛ hourglass
    answer: timglas
    accept: [ett timglas]
    note: ett timglas
    difficulty: hard
  - text: ⌚ watch
    answer: armbandsur
    accept: [ett armbandsur]
    note: ett armbandsur
    difficulty: medium
  - text: ⏰ alarm clock
    answer: väckarklocka
    accept: [en väckarklocka]
    note: en väckarklocka
    difficulty: medium
  - text: ☂️ umbrella
    answer: paraply
    accept: [ett paraply]
    note: ett paraply
    difficulty: medium
  - text: 🎈 balloon
    answer: ballong
    accept: [en ballong]
    note: en ballong
    difficulty: medium
  - text: 🎁
    answer: present
    accept: [en present]
    note: en present
    difficulty: easy
  - text: 👓 glasses
    answer: glasögon
    note: glasögon (pl.)
    difficulty: easy
  - text: 🕶️ sunglasses
    answer: solglasögon
    note: solglasögon (pl.)
    difficulty: medium
  - text: 🧣 scarf
    answer: halsduk
    accept: [en halsduk]
    note: en halsduk
    difficulty: medium
  - text: 🧤 gloves
    answer: handske
    accept: [en handske]
    note: en handske
    difficulty: medium
  - text: 🧥 coat
    answer: jacka
    accept: [en jacka]
    note: en jacka
    difficulty: easy
  - text: 🧦 socks
    answer: sockor
    note: sockor (pl.)
    difficulty: easy
  - text: 👗 dress
    answer: klänning
    accept: [en klänning]
    note: en klänning
    difficulty: easy
  - text: 👜 handbag
    answer: handväska
    accept: [en handväska]
    note: en handväska
    difficulty: medium
  - text: 👑 crown
    answer: krona
    accept: [en krona]
    note: en krona
    difficulty: medium
  - text: 💄 lipstick
    answer: läppstift
    accept: [en läppstift]
    note: en läppstift
    difficulty: hard
  - text: 🔔 bell
    answer: ringklocka
    accept: [en ringklocka]
    note: en ringklocka
    difficulty: medium
  - text: 🎸 guitar
    answer: gitarr
    accept: [en gitarr]
    note: en gitarr
    difficulty: easy
  - text: 🎺
    answer: trumpet
    accept: [en trumpet]
    note: en trumpet
    difficulty: hard
  - text: 🎻 violin
    answer: fiol
    accept: [en fiol]
    note: en fiol
    difficulty: medium
  - text: 🥁 drum
    answer: trumma
    accept: [en trumma]
    note: en trumma
    difficulty: hard
  - text: ⌨️ keyboard
    answer: tangentbord
    accept: [ett tangentbord]
    note: ett tangentbord
    difficulty: medium
  - text: 🖨️ printer
    answer: skrivare
    accept: [en skrivare]
    note: en skrivare
    difficulty: medium
  - text: 📷 camera
    answer: kamera
    accept: [en kamera]
    note: en kamera
    difficulty: easy
  - text: 🕯️ candle
    answer: stearinljus
    accept: [ett stearinljus]
    note: ett stearinljus
    difficulty: medium
  - text: 💡 light bulb
    answer: glödlampa
    accept: [en glödlampa]
    note: en glödlampa
    difficulty: hard
  - text: 🔦 torch (flashlight)
    answer: ficklampa
    accept: [en ficklampa]
    note: en ficklampa
    difficulty: hard
  - text: 📰 newspaper
    answer: tidning
    accept: [en tidning]
    note: en tidning
    difficulty: easy
  - text: ✉️ envelope
    answer: kuvert
    accept: [ett kuvert]
    note: ett kuvert
    difficulty: hard
  - text: ✏️ pencil
    answer: blyertspenna
    accept: [en blyertspenna]
    note: en blyertspenna
    difficulty: easy
  - text: 🖌️ paintbrush
    answer: pensel
    accept: [en pensel]
    note: en pensel
    difficulty: hard
  - text: 📎 paperclip
    answer: gem
    accept: [ett gem]
    note: ett gem
    difficulty: hard
  - text: 📏 ruler
    answer: linjal
    accept: [en linjal]
    note: en linjal
    difficulty: hard
  - text: ✂️ scissors
    answer: sax
    accept: [en sax]
    note: en sax
    difficulty: medium
  - text: 🔑 key
    answer: nyckel
    accept: [en nyckel]
    note: en nyckel
    difficulty: easy
  - text: 🪛 screwdriver
    answer: skruvmejsel
    accept: [en skruvmejsel]
    note: en skruvmejsel
    difficulty: hard
  - text: 🪜 ladder
    answer: stege
    accept: [en stege]
    note: en stege
    difficulty: hard
  - text: 🚪 door
    answer: dörr
    accept: [en dörr]
    note: en dörr
    difficulty: easy
  - text: 🪞 mirror
    answer: spegel
    accept: [en spegel]
    note: en spegel
    difficulty: medium
  - text: 🪟 window
    answer: fönster
    accept: [ett fönster]
    note: ett fönster
    difficulty: easy
  - text: 🛏️ bed
    answer: säng
    accept: [en säng]
    note: en säng
    difficulty: easy
  - text: 🪑 chair
    answer: stol
    accept: [en stol]
    note: en stol
    difficulty: easy
  - text: 🚿 shower
    answer: dusch
    accept: [en dusch]
    note: en dusch
    difficulty: easy
  - text: 🛁 bathtub
    answer: badkar
    accept: [ett badkar]
    note: ett badkar
    difficulty: hard
  - text: 🧹 broom
    answer: kvast
    accept: [en kvast]
    note: en kvast
    difficulty: hard
  - text: 🧺 basket
    answer: korg
    accept: [en korg]
    note: en korg
    difficulty: medium
  - text: 🪣 bucket
    answer: hink
    accept: [en hink]
    note: en hink
    difficulty: hard
  - text: 🧼 soap
    answer: tvål
    accept: [en tvål]
    note: en tvål
    difficulty: easy
  - text: 🪥 toothbrush
    answer: tandborste
    accept: [en tandborste]
    note: en tandborste
    difficulty: medium
  - text: 🧽 sponge
    answer: tvättsvamp
    accept: [en tvättsvamp]
    note: en tvättsvamp
    difficulty: hard
  - text: 🪙 coin
    answer: mynt
    accept: [ett mynt]
    note: ett mynt
    difficulty: medium
  - text: 🧭 compass
    answer: kompass
    accept: [en kompass]
    note: en kompass
    difficulty: hard
  - text: 🚌 bus
    answer: buss
    accept: [en buss]
    note: en buss
    difficulty: easy
  - text: 🛞 wheel
    answer: hjul
    accept: [ett hjul]
    note: ett hjul
    difficulty: medium
  - text: 👔 tie (clothing)
    answer: slips
    accept: [en slips]
    note: en slips
    difficulty: medium
  - text: 👕
    answer: t-shirt
    accept: [en t-shirt]
    note: en t-shirt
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
    answer: böcker
    note: böcker (pl.)
    difficulty: easy
  - text: 🔨 hammer
    answer: hammare
    accept: [en hammare]
    note: en hammare
    difficulty: medium
  - text: 🧲
    answer: magnet
    accept: [en magnet]
    note: en magnet
    difficulty: hard
  - text: 🎒 rucksack
    answer: ryggsäck
    accept: [en ryggsäck]
    note: en ryggsäck
    difficulty: medium
