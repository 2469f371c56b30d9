title: "Dutch: things"
description: Objects, clothes and transport in Dutch
language: nl
credit: Names from Unicode CLDR, copyright Unicode, Inc., under the Unicode licence; selection, genders and difficulties model-labelled
questions:
  - text: 🏠 house
    answer: huis
    accept: [het huis]
    note: het huis
    difficulty: easy
  - text: 🏫
    answer: school
    accept: [de school]
    note: de school
    difficulty: easy
  - text: 🏰 castle
    answer: kasteel
    accept: [het kasteel]
    note: het kasteel
    difficulty: medium
  - text: ⛪ church
    answer: kerk
    accept: [de kerk]
    note: de kerk
    difficulty: easy
  - text: ⛺
    answer: tent
    accept: [de tent]
    note: de tent
    difficulty: medium
  - text: 🏭 factory
    answer: fabriek
    accept: [de fabriek]
    note: de fabriek
    difficulty: medium
  - text: ⛲ fountain
    answer: fontein
    accept: [de fontein]
    note: de fontein
    difficulty: hard
  - text: 🚆 train
    answer: trein
    accept: [de trein]
    note: de trein
    difficulty: easy
  - text: 🚑
    answer: ambulance
    accept: [de ambulance]
    note: de ambulance
    difficulty: medium
  - text: 🚒 fire engine
    answer: brandweerauto
    accept: [de brandweerauto]
    note: de brandweerauto
    difficulty: hard
  - text: 🚓 police car
    answer: politieauto
    accept: [de politieauto]
    note: de politieauto
    difficulty: hard
  - text: 🚗 car
    answer: auto
    accept: [de auto]
    note: de auto
    difficulty: easy
  - text: 🚜
    answer: tractor
    accept: [de tractor]
    note: de tractor
    difficulty: hard
  - text: 🏍️
    answer: motor
    accept: [de motor]
    note: de motor
    difficulty: medium
  - text: 🚲 bicycle
    answer: fiets
    accept: [de fiets]
    note: de fiets
    difficulty: easy
  - text: 🛴 kick scooter
    answer: step
    accept: [de step]
    note: de step
    difficulty: hard
  - text: 🚊
    answer: tram
    accept: [de tram]
    note: de tram
    difficulty: medium
  - text: ⚓ anchor
    answer: anker
    accept: [het anker]
    note: het anker
    difficulty: hard
  - text: ⛵ sailing boat
    answer: zeilboot
    accept: [de zeilboot]
    note: de zeilboot
    difficulty: hard
  - text: 🚢 ship
    answer: schip
    accept: [het schip]
    note: het schip
    difficulty: easy
  - text: ✈️ aeroplane
    answer: vliegtuig
    accept: [het vliegtuig]
    note: het vliegtuig
    difficulty: easy
  - text: 🪂
    answer: parachute
    accept: [de parachute]
    note: de parachute
    difficulty: hard
  - text: 🚁 helicopter
    answer: helikopter
    accept: [de helikopter]
    note: de helikopter
    difficulty: hard
  - text: 🚀 rocket
    answer: raket
    accept: [de raket]
    note: de raket
    difficulty: hard
  - text: ⌛ hourglass
    answer: zandloper
    accept: [de zandloper]
    note: de zandloper
    difficulty: hard
  - text: ⌚ watch
    answer: horloge
    accept: [het horloge]
    note: het horloge
    difficulty: medium
  - text: ⏰ alarm clock
    answer: wekker
    accept: [de wekker]
    note: de wekker
    difficulty: medium
  - text: ☂️ umbrella
    answer: paraplu
    accept: [de paraplu]
    note: de paraplu
    difficulty: medium
  - text: 🎈 balloon
    answer: ballon
    accept: [de ballon]
    note: de ballon
    difficulty: medium
  - text: 🎁 present (gift)
    answer: cadeau
    accept: [het cadeau]
    note: het cadeau
    difficulty: easy
  - text: 🪁 kite
    answer: vlieger
    accept: [de vlieger]
    note: de vlieger
    difficulty: hard
  - text: 👓 glasses
    answer: bril
    accept: [de bril]
    note: de bril
    difficulty: easy
  - text: 🕶️ sunglasses
    answer: zonnebril
    accept: [de zonnebril]
    note: de zonnebril
    difficulty: medium
  - text: 🧣 scarf
    answer: sjaal
    accept: [de sjaal]
    note: de sjaal
    difficulty: medium
  - text: 🧤 gloves
    answer: handschoenen
    accept: [de handschoenen]
    note: de handschoenen (pl.)
    difficulty: medium
  - text: 🧥 coat
    answer: jas
    accept: [de jas]
    note: de jas
    difficulty: easy
  - text: 🧦 socks
    answer: sokken
    accept: [de sokken]
    note: de sokken (pl.)
    difficulty: easy
  - text: 👗 dress
    answer: jurk
    accept: [de jurk]
    note: de jurk
    difficulty: easy
  - text: 👜 handbag
    answer: handtas
    accept: [de handtas]
    note: de handtas
    difficulty: medium
  - text: 👑 crown
    answer: kroon
    accept: [de kroon]
    note: de kroon
    difficulty: medium
  - text: 💄 lipstick
    answer: lippenstift
    accept: [de lippenstift]
    note: de lippenstift
    difficulty: hard
  - text: 🔔
    answer: bel
    accept: [de bel]
    note: de bel
    difficulty: medium
  - text: 🎸 guitar
    answer: gitaar
    accept: [de gitaar]
    note: de gitaar
    difficulty: easy
  - text: 🎺 trumpet
    answer: trompet
    accept: [de trompet]
    note: de trompet
    difficulty: hard
  - text: 🎻 violin
    answer: viool
    accept: [de viool]
    note: de viool
    difficulty: medium
  - text: 🥁 drum
    answer: trommel
    accept: [de trommel]
    note: de trommel
    difficulty: hard
  - text: ⌨️ keyboard
    answer: toetsenbord
    accept: [het toetsenbord]
    note: het toetsenbord
    difficulty: medium
  - text: 🖨️
    answer: printer
    accept: [de printer]
    note: de printer
    difficulty: medium
  - text: 📷
    answer: camera
    accept: [de camera]
    note: de camera
    difficulty: easy
  - text: 🕯️ candle
    answer: kaars
    accept: [de kaars]
    note: de kaars
    difficulty: medium
  - text: 💡 light bulb
    answer: gloeilamp
    accept: [de gloeilamp]
    note: de gloeilamp
    difficulty: hard
  - text: 🔦 torch (flashlight)
    answer: zaklamp
    accept: [de zaklamp]
    note: de zaklamp
    difficulty: hard
  - text: 📰 newspaper
    answer: krant
    accept: [de krant]
    note: de krant
    difficulty: easy
  - text: ✉️
    answer: envelop
    accept: [de envelop]
    note: de envelop
    difficulty: hard
  - text: ✏️ pencil
    answer: potlood
    accept: [het potlood]
    note: het potlood
    difficulty: easy
  - text: 🖌️ paintbrush
    answer: kwast
    accept: [de kwast]
    note: de kwast
    difficulty: hard
  - text: 📎
    answer: paperclip
    accept: [de paperclip]
    note: de paperclip
    difficulty: hard
  - text: 📏 ruler
    answer: liniaal
    accept: [de liniaal]
    note: de liniaal
    difficulty: hard
  - text: ✂️ scissors
    answer: schaar
    accept: [de schaar]
    note: de schaar
    difficulty: medium
  - text: 🔑 key
    answer: sleutel
    accept: [de sleutel]
    note: de sleutel
    difficulty: easy
  - text: 🪛 screwdriver
    answer: schroevendraaier
    accept: [de schroevendraaier]
    note: de schroevendraaier
    difficulty: hard
  - text: 🪜
    answer: ladder
    accept: [de ladder]
    note: de ladder
    difficulty: hard
  - text: 🚪 door
    answer: deur
    accept: [de deur]
    note: de deur
    difficulty: easy
  - text: 🪞 mirror
    answer: spiegel
    accept: [de spiegel]
    note: de spiegel
    difficulty: medium
  - text: 🪟 window
    answer: raam
    accept: [het raam]
    note: het raam
    difficulty: easy
  - text: 🛏️
    answer: bed
    accept: [het bed]
    note: het bed
    difficulty: easy
  - text: 🪑 chair
    answer: stoel
    accept: [de stoel]
    note: de stoel
    difficulty: easy
  - text: 🚿 shower
    answer: douche
    accept: [de douche]
    note: de douche
    difficulty: easy
  - text: 🛁 bathtub
    answer: badkuip
    accept: [de badkuip]
    note: de badkuip
    difficulty: hard
  - text: 🧹 broom
    answer: bezem
    accept: [de bezem]
    note: de bezem
    difficulty: hard
  - text: 🧺 basket
    answer: mand
    accept: [de mand]
    note: de mand
    difficulty: medium
  - text: 🪣 bucket
    answer: emmer
    accept: [de emmer]
    note: de emmer
    difficulty: hard
  - text: 🧼 soap
    answer: zeep
    accept: [de zeep]
    note: de zeep
    difficulty: easy
  - text: 🪥 toothbrush
    answer: tandenborstel
    accept: [de tandenborstel]
    note: de tandenborstel
    difficulty: medium
  - text: 🧽 sponge
    answer: spons
    accept: [de spons]
    note: de spons
    difficulty: hard
  - text: 🪙 coin
    answer: munt
    accept: [de munt]
    note: de munt
    difficulty: medium
  - text: 🧭 compass
    answer: kompas
    accept: [het kompas]
    note: het kompas
    difficulty: hard
  - text: 🚌
    answer: bus
    accept: [de bus]
    note: de bus
    difficulty: easy
  - text: 🛞 wheel
    answer: wiel
    accept: [het wiel]
    note: het wiel
    difficulty: medium
  - text: 👔 tie (clothing)
    answer: stropdas
    accept: [de stropdas]
    note: de stropdas
    difficulty: medium
  - text: 👕
    answer: T-shirt
    accept: [het T-shirt]
    note: het T-shirt
    difficulty: easy
  - text: 👖 jeans
    answer: spijkerbroek
    accept: [de spijkerbroek]
    note: de spijkerbroek
    difficulty: medium
  - text: 💍
    answer: ring
    accept: [de ring]
    note: de ring
    difficulty: easy
  - text: 📚 books
    answer: boeken
    accept: [de boeken]
    note: de boeken (pl.)
    difficulty: easy
  - text: 🔨 hammer
    answer: hamer
    accept: [de hamer]
    note: de hamer
    difficulty: medium
  - text: 🧲 magnet
    answer: magneet
    accept: [de magneet]
    note: de magneet
    difficulty: hard
  - text: 🎒 rucksack
    answer: rugzak
    accept: [de rugzak]
    note: de rugzak
    difficulty: medium
