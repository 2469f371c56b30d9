title: "German: things"
description: Objects, clothes and transport in German
language: de
credit: Names from Unicode CLDR, copyright Unicode, Inc., under the Unicode licence; selection, genders and difficulties model-labelled
questions:
  - text: 🏠 house
    answer: Haus
    accept: [das Haus]
    note: das Haus
    difficulty: easy
  - text: 🏫 school
    answer: Schule
    accept: [die Schule]
    note: die Schule
    difficulty: easy
  - text: 🏰 castle
    answer: Schloss
    accept: [das Schloss]
    note: das Schloss
    difficulty: easy
  - text: ⛪ church
    answer: Kirche
    accept: [die Kirche]
    note: die Kirche
    difficulty: easy
  - text: ⛺ tent
    answer: Zelt
    accept: [das Zelt]
    note: das Zelt
    difficulty: medium
  - text: 🏭 factory
    answer: Fabrik
    accept: [die Fabrik]
    note: die Fabrik
    difficulty: medium
  - text: ⛲ fountain
    answer: Springbrunnen
    accept: [der Springbrunnen]
    note: der Springbrunnen
    difficulty: medium
  - text: 🚆 train
    answer: Zug
    accept: [der Zug]
    note: der Zug
    difficulty: easy
  - text: 🚑 ambulance
    answer: Krankenwagen
    accept: [der Krankenwagen]
    note: der Krankenwagen
    difficulty: easy
  - text: 🚒 fire engine
    answer: Feuerwehrauto
    accept: [das Feuerwehrauto]
    note: das Feuerwehrauto
    difficulty: hard
  - text: 🚓 police car
    answer: Polizeiwagen
    accept: [der Polizeiwagen]
    note: der Polizeiwagen
    difficulty: medium
  - text: 🚗 car
    answer: Auto
    accept: [das Auto]
    note: das Auto
    difficulty: easy
  - text: 🚜 tractor
    answer: Traktor
    accept: [der Traktor]
    note: der Traktor
    difficulty: easy
  - text: 🏍️ motorbike
    answer: Motorrad
    accept: [das Motorrad]
    note: das Motorrad
    difficulty: easy
  - text: 🚲 bicycle
    answer: Fahrrad
    accept: [das Fahrrad]
    note: das Fahrrad
    difficulty: easy
  - text: 🛴 kick scooter
    answer: Tretroller
    accept: [der Tretroller]
    note: der Tretroller
    difficulty: hard
  - text: 🚊 tram
    answer: Straßenbahn
    accept: [die Straßenbahn]
    note: die Straßenbahn
    difficulty: medium
  - text: ⚓ anchor
    answer: Anker
    accept: [der Anker]
    note: der Anker
    difficulty: medium
  - text: ⛵ sailing boat
    answer: Segelboot
    accept: [das Segelboot]
    note: das Segelboot
    difficulty: medium
  - text: 🚢 ship
    answer: Schiff
    accept: [das Schiff]
    note: das Schiff
    difficulty: easy
  - text: ✈️ aeroplane
    answer: Flugzeug
    accept: [das Flugzeug]
    note: das Flugzeug
    difficulty: easy
  - text: 🪂 parachute
    answer: Fallschirm
    accept: [der Fallschirm]
    note: der Fallschirm
    difficulty: hard
  - text: 🚁 helicopter
    answer: Hubschrauber
    accept: [der Hubschrauber]
    note: der Hubschrauber
    difficulty: easy
  - text: 🚀 rocket
    answer: Rakete
    accept: [die Rakete]
    note: die Rakete
    difficulty: medium
  - text: ⌛ hourglass
    answer: Sanduhr
    accept: [die Sanduhr]
    note: die Sanduhr
    difficulty: hard
  - text: ⌚ watch
    answer: Armbanduhr
    accept: [die Armbanduhr]
    note: die Armbanduhr
    difficulty: medium
  - text: ⏰ alarm clock
    answer: Wecker
    accept: [der Wecker]
    note: der Wecker
    difficulty: medium
  - text: ☂️ umbrella
    answer: Regenschirm
    accept: [der Regenschirm]
    note: der Regenschirm
    difficulty: medium
  - text: 🎈 balloon
    answer: Luftballon
    accept: [der Luftballon]
    note: der Luftballon
    difficulty: medium
  - text: 🎁 present (gift)
    answer: Geschenk
    accept: [das Geschenk]
    note: das Geschenk
    difficulty: easy
  - text: 🪁 kite
    answer: Drachen
    accept: [der Drachen]
    note: der Drachen
    difficulty: hard
  - text: 👓 glasses
    answer: Brille
    accept: [die Brille]
    note: die Brille
    difficulty: medium
  - text: 🕶️ sunglasses
    answer: Sonnenbrille
    accept: [die Sonnenbrille]
    note: die Sonnenbrille
    difficulty: medium
  - text: 🧣 scarf
    answer: Schal
    accept: [der Schal]
    note: der Schal
    difficulty: medium
  - text: 🧤 gloves
    answer: Handschuhe
    accept: [die Handschuhe]
    note: die Handschuhe (pl.)
    difficulty: medium
  - text: 🧥 coat
    answer: Mantel
    accept: [der Mantel]
    note: der Mantel
    difficulty: medium
  - text: 🧦 socks
    answer: Socken
    accept: [die Socken]
    note: die Socken (pl.)
    difficulty: easy
  - text: 👗 dress
    answer: Kleid
    accept: [das Kleid]
    note: das Kleid
    difficulty: easy
  - text: 👜 handbag
    answer: Handtasche
    accept: [die Handtasche]
    note: die Handtasche
    difficulty: medium
  - text: 👑 crown
    answer: Krone
    accept: [die Krone]
    note: die Krone
    difficulty: easy
  - text: 💄 lipstick
    answer: Lippenstift
    accept: [der Lippenstift]
    note: der Lippenstift
    difficulty: hard
  - text: 🔔 bell
    answer: Glocke
    accept: [die Glocke]
    note: die Glocke
    difficulty: medium
  - text: 🎸 guitar
    answer: Gitarre
    accept: [die Gitarre]
    note: die Gitarre
    difficulty: easy
  - text: 🎺 trumpet
    answer: Trompete
    accept: [die Trompete]
    note: die Trompete
    difficulty: easy
  - text: 🎻 violin
    answer: Geige
    accept: [die Geige]
    note: die Geige
    difficulty: easy
  - text: 🥁 drum
    answer: Trommel
    accept: [die Trommel]
    note: die Trommel
    difficulty: medium
  - text: ⌨️ keyboard
    answer: Tastatur
    accept: [die Tastatur]
    note: die Tastatur
    difficulty: medium
  - text: 🖨️ printer
    answer: Drucker
    accept: [der Drucker]
    note: der Drucker
    difficulty: medium
  - text: 📷 camera
    answer: Fotoapparat
    accept: [der Fotoapparat]
    note: der Fotoapparat
    difficulty: medium
  - text: 🕯️ candle
    answer: Kerze
    accept: [die Kerze]
    note: die Kerze
    difficulty: medium
  - text: 💡 light bulb
    answer: Glühbirne
    accept: [die Glühbirne]
    note: die Glühbirne
    difficulty: hard
  - text: 🔦 torch (flashlight)
    answer: Taschenlampe
    accept: [die Taschenlampe]
    note: die Taschenlampe
    difficulty: hard
  - text: 📰 newspaper
    answer: Zeitung
    accept: [die Zeitung]
    note: die Zeitung
    difficulty: medium
  - text: ✉️ envelope
    answer: Briefumschlag
    accept: [der Briefumschlag]
    note: der Briefumschlag
    difficulty: medium
  - text: ✏️ pencil
    answer: Bleistift
    accept: [der Bleistift]
    note: der Bleistift
    difficulty: easy
  - text: 🖌️ paintbrush
    answer: Pinsel
    accept: [der Pinsel]
    note: der Pinsel
    difficulty: hard
  - text: 📎 paperclip
    answer: Büroklammer
    accept: [die Büroklammer]
    note: die Büroklammer
    difficulty: hard
  - text: 📏 ruler
    answer: Lineal
    accept: [das Lineal]
    note: das Lineal
    difficulty: medium
  - text: ✂️ scissors
    answer: Schere
    accept: [die Schere]
    note: die Schere
    difficulty: medium
  - text: 🔑 key
    answer: Schlüssel
    accept: [der Schlüssel]
    note: der Schlüssel
    difficulty: easy
  - text: 🪛 screwdriver
    answer: Schraubenzieher
    accept: [der Schraubenzieher]
    note: der Schraubenzieher
    difficulty: hard
  - text: 🪜 ladder
    answer: Leiter
    accept: [die Leiter]
    note: die Leiter
    difficulty: hard
  - text: 🚪 door
    answer: Tür
    accept: [die Tür]
    note: die Tür
    difficulty: easy
  - text: 🪞 mirror
    answer: Spiegel
    accept: [der Spiegel]
    note: der Spiegel
    difficulty: medium
  - text: 🪟 window
    answer: Fenster
    accept: [das Fenster]
    note: das Fenster
    difficulty: easy
  - text: 🛏️ bed
    answer: Bett
    accept: [das Bett]
    note: das Bett
    difficulty: easy
  - text: 🪑 chair
    answer: Stuhl
    accept: [der Stuhl]
    note: der Stuhl
    difficulty: easy
  - text: 🚿 shower
    answer: Dusche
    accept: [die Dusche]
    note: die Dusche
    difficulty: easy
  - text: 🛁 bathtub
    answer: Badewanne
    accept: [die Badewanne]
    note: die Badewanne
    difficulty: medium
  - text: 🧹 broom
    answer: Besen
    accept: [der Besen]
    note: der Besen
    difficulty: hard
  - text: 🧺 basket
    answer: Korb
    accept: [der Korb]
    note: der Korb
    difficulty: medium
  - text: 🪣 bucket
    answer: Eimer
    accept: [der Eimer]
    note: der Eimer
    difficulty: hard
  - text: 🧼 soap
    answer: Seife
    accept: [die Seife]
    note: die Seife
    difficulty: medium
  - text: 🪥 toothbrush
    answer: Zahnbürste
    accept: [die Zahnbürste]
    note: die Zahnbürste
    difficulty: medium
  - text: 🧽 sponge
    answer: Schwamm
    accept: [der Schwamm]
    note: der Schwamm
    difficulty: medium
  - text: 🪙 coin
    answer: Münze
    accept: [die Münze]
    note: die Münze
    difficulty: medium
  - text: 🧭 compass
    answer: Kompass
    accept: [der Kompass]
    note: der Kompass
    difficulty: hard
  - text: 🚌
    answer: Bus
    accept: [der Bus]
    note: der Bus
    difficulty: easy
  - text: 🛞 wheel
    answer: Rad
    accept: [das Rad]
    note: das Rad
    difficulty: medium
  - text: 👔 tie (clothing)
    answer: Schlips
    accept: [der Schlips]
    note: der Schlips
    difficulty: medium
  - text: 👕
    answer: T-Shirt
    accept: [das T-Shirt]
    note: das T-Shirt
    difficulty: easy
  - text: 👖
    answer: Jeans
    accept: [die Jeans]
    note: die Jeans
    difficulty: medium
  - text: 💍
    answer: Ring
    accept: [der Ring]
    note: der Ring
    difficulty: easy
  - text: 📚 books
    answer: Bücher
    accept: [die Bücher]
    note: die Bücher (pl.)
    difficulty: easy
  - text: 🔨
    answer: Hammer
    accept: [der Hammer]
    note: der Hammer
    difficulty: medium
  - text: 🧲
    answer: Magnet
    accept: [der Magnet]
    note: der Magnet
    difficulty: hard
  - text: 🚚 lorry
    answer: Lastwagen
    accept: [der Lastwagen]
    note: der Lastwagen
    difficulty: easy
  - text: 🎒
    answer: Rucksack
    accept: [der Rucksack]
    note: der Rucksack
    difficulty: medium
