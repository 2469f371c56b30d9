title: "Italian: things"
description: Objects, clothes and transport in Italian, from English clues
language: it
credit: Names from Unicode CLDR, copyright Unicode, Inc., under the Unicode licence; selection and difficulties model-labelled
questions:
  - text: house
    answer: casa
    difficulty: easy
  - text: school
    answer: scuola
    difficulty: easy
  - text: castle
    answer: castello
    difficulty: easy
  - text: church
    answer: chiesa
    difficulty: easy
  - text: tent
    answer: tenda
    difficulty: medium
  - text: factory
    answer: fabbrica
    difficulty: medium
  - text: fountain
    answer: fontana
    difficulty: medium
  - text: train
    answer: treno
    difficulty: easy
  - text: ambulance
    answer: ambulanza
    difficulty: easy
  - text: fire engine
    answer: camion dei pompieri
    difficulty: hard
  - text: police car
    answer: macchina della polizia
    difficulty: medium
  - text: car
    answer: auto
    difficulty: easy
  - text: lorry
    answer: camion
    difficulty: medium
  - text: tractor
    answer: trattore
    difficulty: easy
  - text: motorbike
    answer: motocicletta
    difficulty: easy
  - text: bicycle
    answer: bicicletta
    difficulty: easy
  - text: kick scooter
    answer: monopattino
    difficulty: hard
  - text: anchor
    answer: ancora
    difficulty: medium
  - text: sailing boat
    answer: barca a vela
    difficulty: medium
  - text: ship
    answer: nave
    difficulty: easy
  - text: aeroplane
    answer: aeroplano
    difficulty: easy
  - text: parachute
    answer: paracadute
    difficulty: hard
  - text: helicopter
    answer: elicottero
    difficulty: easy
  - text: rocket
    answer: razzo
    difficulty: medium
  - text: wheel
    answer: ruota
    difficulty: medium
  - text: hourglass
    answer: clessidra
    difficulty: hard
  - text: watch or clock
    answer: orologio
    difficulty: medium
  - text: alarm clock
    answer: sveglia
    difficulty: medium
  - text: umbrella
    answer: ombrello
    difficulty: medium
  - text: balloon
    answer: palloncino
    difficulty: medium
  - text: present (gift)
    answer: regalo
    difficulty: easy
  - text: kite (toy)
    answer: aquilone
    difficulty: hard
  - text: sunglasses
    answer: occhiali da sole
    difficulty: medium
  - text: tie (clothing)
    answer: cravatta
    difficulty: medium
  - text: scarf
    answer: sciarpa
    difficulty: medium
  - text: gloves
    answer: guanti
    difficulty: medium
  - text: coat
    answer: cappotto
    difficulty: medium
  - text: socks
    answer: calzini
    difficulty: easy
  - text: dress
    answer: vestito
    difficulty: easy
  - text: handbag
    answer: borsa
    difficulty: medium
  - text: rucksack
    answer: zaino
    difficulty: medium
  - text: crown
    answer: corona
    difficulty: easy
  - text: ring (jewellery)
    answer: anello
    difficulty: medium
  - text: lipstick
    answer: rossetto
    difficulty: hard
  - text: bell
    answer: campana
    difficulty: medium
  - text: guitar
    answer: chitarra
    difficulty: easy
  - text: violin
    answer: violino
    difficulty: easy
  - text: drum
    answer: tamburo
    difficulty: medium
  - text: computer keyboard
    answer: tastiera
    difficulty: medium
  - text: printer
    answer: stampante
    difficulty: medium
  - text: camera
    answer: fotocamera
    difficulty: medium
  - text: candle
    answer: candela
    difficulty: medium
  - text: light bulb
    answer: lampadina
    difficulty: hard
  - text: torch (flashlight)
    answer: torcia
    difficulty: hard
  - text: books
    answer: libri
    difficulty: easy
  - text: envelope
    answer: busta
    difficulty: medium
  - text: pencil
    answer: matita
    difficulty: easy
  - text: paintbrush
    answer: pennello
    difficulty: hard
  - text: paperclip
    answer: graffetta
    difficulty: hard
  - text: ruler (for measuring)
    answer: righello
    difficulty: medium
  - text: scissors
    answer: forbici
    difficulty: medium
  - text: key
    answer: chiave
    difficulty: easy
  - text: hammer
    answer: martello
    difficulty: medium
  - text: screwdriver
    answer: cacciavite
    difficulty: hard
  - text: ladder
    answer: scala
    difficulty: hard
  - text: magnet
    answer: calamita
    difficulty: hard
  - text: door
    answer: porta
    difficulty: easy
  - text: mirror
    answer: specchio
    difficulty: medium
  - text: window
    answer: finestra
    difficulty: easy
  - text: bed
    answer: letto
    difficulty: easy
  - text: chair
    answer: sedia
    difficulty: easy
  - text: shower
    answer: doccia
    difficulty: easy
  - text: bathtub
    answer: vasca
    difficulty: medium
  - text: basket
    answer: cesto
    difficulty: medium
  - text: bucket
    answer: secchio
    difficulty: hard
  - text: soap
    answer: sapone
    difficulty: medium
  - text: toothbrush
    answer: spazzolino da denti
    difficulty: medium
  - text: sponge
    answer: spugna
    difficulty: medium
  - text: coin
    answer: moneta
    difficulty: medium
  - text: compass (for finding north)
    answer: bussola
    difficulty: hard
