title: "German: things"
description: Objects, clothes and transport in German, from English clues
language: de
credit: Names from Unicode CLDR, copyright Unicode, Inc., under the Unicode licence; selection and difficulties model-labelled
questions:
  - text: house
    answer: Haus
    difficulty: easy
  - text: school
    answer: Schule
    difficulty: easy
  - text: castle (palace)
    answer: Schloss
    difficulty: easy
  - text: church
    answer: Kirche
    difficulty: easy
  - text: tent
    answer: Zelt
    difficulty: medium
  - text: factory
    answer: Fabrik
    difficulty: medium
  - text: fountain
    answer: Springbrunnen
    difficulty: medium
  - text: train
    answer: Zug
    difficulty: easy
  - text: ambulance
    answer: Krankenwagen
    difficulty: easy
  - text: fire engine
    answer: Feuerwehrauto
    difficulty: hard
  - text: police car
    answer: Polizeiwagen
    difficulty: medium
  - text: car
    answer: Auto
    difficulty: easy
  - text: tractor
    answer: Traktor
    difficulty: easy
  - text: motorbike
    answer: Motorrad
    difficulty: easy
  - text: bicycle
    answer: Fahrrad
    difficulty: easy
  - text: kick scooter
    answer: Tretroller
    difficulty: hard
  - text: tram
    answer: Straßenbahn
    difficulty: medium
  - text: anchor
    answer: Anker
    difficulty: medium
  - text: sailing boat
    answer: Segelboot
    difficulty: medium
  - text: ship
    answer: Schiff
    difficulty: easy
  - text: aeroplane
    answer: Flugzeug
    difficulty: easy
  - text: parachute
    answer: Fallschirm
    difficulty: hard
  - text: helicopter
    answer: Hubschrauber
    difficulty: easy
  - text: rocket
    answer: Rakete
    difficulty: medium
  - text: hourglass
    answer: Sanduhr
    difficulty: hard
  - text: wristwatch
    answer: Armbanduhr
    difficulty: medium
  - text: alarm clock
    answer: Wecker
    difficulty: medium
  - text: umbrella
    answer: Regenschirm
    difficulty: medium
  - text: balloon
    answer: Luftballon
    difficulty: medium
  - text: present (gift)
    answer: Geschenk
    difficulty: easy
  - text: kite (toy)
    answer: Drachen
    difficulty: hard
  - text: glasses (spectacles)
    answer: Brille
    difficulty: medium
  - text: sunglasses
    answer: Sonnenbrille
    difficulty: medium
  - text: scarf
    answer: Schal
    difficulty: medium
  - text: gloves
    answer: Handschuhe
    difficulty: medium
  - text: coat
    answer: Mantel
    difficulty: medium
  - text: socks
    answer: Socken
    difficulty: easy
  - text: dress
    answer: Kleid
    difficulty: easy
  - text: handbag
    answer: Handtasche
    difficulty: medium
  - text: crown
    answer: Krone
    difficulty: easy
  - text: lipstick
    answer: Lippenstift
    difficulty: hard
  - text: bell
    answer: Glocke
    difficulty: medium
  - text: guitar
    answer: Gitarre
    difficulty: easy
  - text: trumpet
    answer: Trompete
    difficulty: easy
  - text: violin
    answer: Geige
    difficulty: easy
  - text: drum
    answer: Trommel
    difficulty: medium
  - text: computer keyboard
    answer: Tastatur
    difficulty: medium
  - text: printer
    answer: Drucker
    difficulty: medium
  - text: camera
    answer: Fotoapparat
    difficulty: medium
  - text: candle
    answer: Kerze
    difficulty: medium
  - text: light bulb
    answer: Glühbirne
    difficulty: hard
  - text: torch (flashlight)
    answer: Taschenlampe
    difficulty: hard
  - text: newspaper
    answer: Zeitung
    difficulty: medium
  - text: envelope
    answer: Briefumschlag
    difficulty: medium
  - text: pencil
    answer: Bleistift
    difficulty: easy
  - text: paintbrush
    answer: Pinsel
    difficulty: hard
  - text: paperclip
    answer: Büroklammer
    difficulty: hard
  - text: ruler (for measuring)
    answer: Lineal
    difficulty: medium
  - text: scissors
    answer: Schere
    difficulty: medium
  - text: key
    answer: Schlüssel
    difficulty: easy
  - text: screwdriver
    answer: Schraubenzieher
    difficulty: hard
  - text: ladder
    answer: Leiter
    difficulty: hard
  - text: door
    answer: Tür
    difficulty: easy
  - text: mirror
    answer: Spiegel
    difficulty: medium
  - text: window
    answer: Fenster
    difficulty: easy
  - text: bed
    answer: Bett
    difficulty: easy
  - text: chair
    answer: Stuhl
    difficulty: easy
  - text: shower
    answer: Dusche
    difficulty: easy
  - text: bathtub
    answer: Badewanne
    difficulty: medium
  - text: broom
    answer: Besen
    difficulty: hard
  - text: basket
    answer: Korb
    difficulty: medium
  - text: bucket
    answer: Eimer
    difficulty: hard
  - text: soap
    answer: Seife
    difficulty: medium
  - text: toothbrush
    answer: Zahnbürste
    difficulty: medium
  - text: sponge
    answer: Schwamm
    difficulty: medium
  - text: coin
    answer: Münze
    difficulty: medium
  - text: compass (for finding north)
    answer: Kompass
    difficulty: hard
