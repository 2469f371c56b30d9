title: "Italian: things"
description: Objects, clothes and transport in Italian
language: it
credit: Names from Unicode CLDR, copyright Unicode, Inc., under the Unicode licence; selection, genders and difficulties model-labelled
questions:
  - text: 🏠 house
    answer: casa
    accept: [la casa]
    note: la casa
    difficulty: easy
  - text: 🏫 school
    answer: scuola
    accept: [la scuola]
    note: la scuola
    difficulty: easy
  - text: 🏰 castle
    answer: castello
    accept: [il castello]
    note: il castello
    difficulty: easy
  - text: ⛪ church
    answer: chiesa
    accept: [la chiesa]
    note: la chiesa
    difficulty: easy
  - text: ⛺ tent
    answer: tenda
    accept: [la tenda]
    note: la tenda
    difficulty: medium
  - text: 🏭 factory
    answer: fabbrica
    accept: [la fabbrica]
    note: la fabbrica
    difficulty: medium
  - text: ⛲ fountain
    answer: fontana
    accept: [la fontana]
    note: la fontana
    difficulty: medium
  - text: 🚆 train
    answer: treno
    accept: [il treno]
    note: il treno
    difficulty: easy
  - text: 🚑 ambulance
    answer: ambulanza
    accept: [l’ambulanza]
    note: l’ambulanza (f.)
    difficulty: easy
  - text: 🚒 fire engine
    answer: camion dei pompieri
    accept: [il camion dei pompieri]
    note: il camion dei pompieri
    difficulty: hard
  - text: 🚓 police car
    answer: macchina della polizia
    accept: [la macchina della polizia]
    note: la macchina della polizia
    difficulty: medium
  - text: 🚗 car
    answer: auto
    accept: [l’auto]
    note: l’auto (f.)
    difficulty: easy
  - text: 🚜 tractor
    answer: trattore
    accept: [il trattore]
    note: il trattore
    difficulty: easy
  - text: 🏍️ motorbike
    answer: motocicletta
    accept: [la motocicletta]
    note: la motocicletta
    difficulty: easy
  - text: 🚲 bicycle
    answer: bicicletta
    accept: [la bicicletta]
    note: la bicicletta
    difficulty: easy
  - text: 🛴 kick scooter
    answer: monopattino
    accept: [il monopattino]
    note: il monopattino
    difficulty: hard
  - text: 🚊
    answer: tram
    accept: [il tram]
    note: il tram
    difficulty: medium
  - text: ⚓ anchor
    answer: ancora
    accept: [l’ancora]
    note: l’ancora (f.)
    difficulty: medium
  - text: ⛵ sailing boat
    answer: barca a vela
    accept: [la barca a vela]
    note: la barca a vela
    difficulty: medium
  - text: 🚢 ship
    answer: nave
    accept: [la nave]
    note: la nave
    difficulty: easy
  - text: ✈️ aeroplane
    answer: aeroplano
    accept: [l’aeroplano]
    note: l’aeroplano (m.)
    difficulty: easy
  - text: 🪂 parachute
    answer: paracadute
    accept: [il paracadute]
    note: il paracadute
    difficulty: hard
  - text: 🚁 helicopter
    answer: elicottero
    accept: [l’elicottero]
    note: l’elicottero (m.)
    difficulty: easy
  - text: 🚀 rocket
    answer: razzo
    accept: [il razzo]
    note: il razzo
    difficulty: medium
  - text: ⌛ hourglass
    answer: clessidra
    accept: [la clessidra]
    note: la clessidra
    difficulty: hard
  - text: ⌚ watch
    answer: orologio
    accept: [l’orologio]
    note: l’orologio (m.)
    difficulty: medium
  - text: ⏰ alarm clock
    answer: sveglia
    accept: [la sveglia]
    note: la sveglia
    difficulty: medium
  - text: ☂️ umbrella
    answer: ombrello
    accept: [l’ombrello]
    note: l’ombrello (m.)
    difficulty: medium
  - text: 🎈 balloon
    answer: palloncino
    accept: [il palloncino]
    note: il palloncino
    difficulty: medium
  - text: 🎁 present (gift)
    answer: regalo
    accept: [il regalo]
    note: il regalo
    difficulty: easy
  - text: 🪁 kite
    answer: aquilone
    accept: [l’aquilone]
    note: l’aquilone (m.)
    difficulty: hard
  - text: 👓 glasses
    answer: occhiali
    accept: [gli occhiali]
    note: gli occhiali
    difficulty: easy
  - text: 🕶️ sunglasses
    answer: occhiali da sole
    accept: [gli occhiali da sole]
    note: gli occhiali da sole
    difficulty: medium
  - text: 🧣 scarf
    answer: sciarpa
    accept: [la sciarpa]
    note: la sciarpa
    difficulty: medium
  - text: 🧤 gloves
    answer: guanti
    accept: [i guanti]
    note: i guanti
    difficulty: medium
  - text: 🧥 coat
    answer: cappotto
    accept: [il cappotto]
    note: il cappotto
    difficulty: medium
  - text: 🧦 socks
    answer: calzini
    accept: [i calzini]
    note: i calzini
    difficulty: easy
  - text: 👗 dress
    answer: vestito
    accept: [il vestito]
    note: il vestito
    difficulty: easy
  - text: 👜 handbag
    answer: borsa
    accept: [la borsa]
    note: la borsa
    difficulty: medium
  - text: 👑 crown
    answer: corona
    accept: [la corona]
    note: la corona
    difficulty: easy
  - text: 💄 lipstick
    answer: rossetto
    accept: [il rossetto]
    note: il rossetto
    difficulty: hard
  - text: 🔔 bell
    answer: campana
    accept: [la campana]
    note: la campana
    difficulty: medium
  - text: 🎸 guitar
    answer: chitarra
    accept: [la chitarra]
    note: la chitarra
    difficulty: easy
  - text: 🎺 trumpet
    answer: tromba
    accept: [la tromba]
    note: la tromba
    difficulty: hard
  - text: 🎻 violin
    answer: violino
    accept: [il violino]
    note: il violino
    difficulty: easy
  - text: 🥁 drum
    answer: tamburo
    accept: [il tamburo]
    note: il tamburo
    difficulty: medium
  - text: ⌨️ keyboard
    answer: tastiera
    accept: [la tastiera]
    note: la tastiera
    difficulty: medium
  - text: 🖨️ printer
    answer: stampante
    accept: [la stampante]
    note: la stampante
    difficulty: medium
  - text: 📷 camera
    answer: fotocamera
    accept: [la fotocamera]
    note: la fotocamera
    difficulty: medium
  - text: 🕯️ candle
    answer: candela
    accept: [la candela]
    note: la candela
    difficulty: medium
  - text: 💡 light bulb
    answer: lampadina
    accept: [la lampadina]
    note: la lampadina
    difficulty: hard
  - text: 🔦 torch (flashlight)
    answer: torcia
    accept: [la torcia]
    note: la torcia
    difficulty: hard
  - text: 📰 newspaper
    answer: giornale
    accept: [il giornale]
    note: il giornale
    difficulty: easy
  - text: ✉️ envelope
    answer: busta
    accept: [la busta]
    note: la busta
    difficulty: medium
  - text: ✏️ pencil
    answer: matita
    accept: [la matita]
    note: la matita
    difficulty: easy
  - text: 🖌️ paintbrush
    answer: pennello
    accept: [il pennello]
    note: il pennello
    difficulty: hard
  - text: 📎 paperclip
    answer: graffetta
    accept: [la graffetta]
    note: la graffetta
    difficulty: hard
  - text: 📏 ruler
    answer: righello
    accept: [il righello]
    note: il righello
    difficulty: medium
  - text: ✂️ scissors
    answer: forbici
    accept: [le forbici]
    note: le forbici
    difficulty: medium
  - text: 🔑 key
    answer: chiave
    accept: [la chiave]
    note: la chiave
    difficulty: easy
  - text: 🪛 screwdriver
    answer: cacciavite
    accept: [il cacciavite]
    note: il cacciavite
    difficulty: hard
  - text: 🪜 ladder
    answer: scala
    accept: [la scala]
    note: la scala
    difficulty: hard
  - text: 🚪 door
    answer: porta
    accept: [la porta]
    note: la porta
    difficulty: easy
  - text: 🪞 mirror
    answer: specchio
    accept: [lo specchio]
    note: lo specchio
    difficulty: medium
  - text: 🪟 window
    answer: finestra
    accept: [la finestra]
    note: la finestra
    difficulty: easy
  - text: 🛏️ bed
    answer: letto
    accept: [il letto]
    note: il letto
    difficulty: easy
  - text: 🪑 chair
    answer: sedia
    accept: [la sedia]
    note: la sedia
    difficulty: easy
  - text: 🚿 shower
    answer: doccia
    accept: [la doccia]
    note: la doccia
    difficulty: easy
  - text: 🛁 bathtub
    answer: vasca
    accept: [la vasca]
    note: la vasca
    difficulty: medium
  - text: 🧹 broom
    answer: scopa
    accept: [la scopa]
    note: la scopa
    difficulty: hard
  - text: 🧺 basket
    answer: cesto
    accept: [il cesto]
    note: il cesto
    difficulty: medium
  - text: 🪣 bucket
    answer: secchio
    accept: [il secchio]
    note: il secchio
    difficulty: hard
  - text: 🧼 soap
    answer: sapone
    accept: [il sapone]
    note: il sapone
    difficulty: medium
  - text: 🪥 toothbrush
    answer: spazzolino da denti
    accept: [lo spazzolino da denti]
    note: lo spazzolino da denti
    difficulty: medium
  - text: 🧽 sponge
    answer: spugna
    accept: [la spugna]
    note: la spugna
    difficulty: medium
  - text: 🪙 coin
    answer: moneta
    accept: [la moneta]
    note: la moneta
    difficulty: medium
  - text: 🧭 compass
    answer: bussola
    accept: [la bussola]
    note: la bussola
    difficulty: hard
  - text: 🚌 bus
    answer: autobus
    accept: [l’autobus]
    note: l’autobus (m.)
    difficulty: easy
  - text: 🛞 wheel
    answer: ruota
    accept: [la ruota]
    note: la ruota
    difficulty: medium
  - text: 👔 tie (clothing)
    answer: cravatta
    accept: [la cravatta]
    note: la cravatta
    difficulty: medium
  - text: 👕 T-shirt
    answer: maglietta
    accept: [la maglietta]
    note: la maglietta
    difficulty: easy
  - text: 👖
    answer: jeans
    accept: [i jeans]
    note: i jeans
    difficulty: medium
  - text: 💍 ring
    answer: anello
    accept: [l’anello]
    note: l’anello (m.)
    difficulty: medium
  - text: 📚 books
    answer: libri
    accept: [i libri]
    note: i libri
    difficulty: easy
  - text: 🔨 hammer
    answer: martello
    accept: [il martello]
    note: il martello
    difficulty: medium
  - text: 🧲 magnet
    answer: calamita
    accept: [la calamita]
    note: la calamita
    difficulty: hard
  - text: 🚚 lorry
    answer: camion
    accept: [il camion]
    note: il camion
    difficulty: medium
  - text: 🎒 rucksack
    answer: zaino
    accept: [lo zaino]
    note: lo zaino
    difficulty: medium
