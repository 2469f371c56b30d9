title: "French: things"
description: Objects, clothes and transport in French
language: fr
credit: Names from Unicode CLDR, copyright Unicode, Inc., under the Unicode licence; selection, genders and difficulties model-labelled
questions:
  - text: 🏠 house
    answer: maison
    accept: [la maison]
    note: la maison
    difficulty: easy
  - text: 🏫 school
    answer: école
    accept: [l’école]
    note: l’école (f.)
    difficulty: easy
  - text: 🏰 castle
    answer: château
    accept: [le château]
    note: le château
    difficulty: easy
  - text: ⛪ church
    answer: église
    accept: [l’église]
    note: l’église (f.)
    difficulty: easy
  - text: ⛺ tent
    answer: tente
    accept: [la tente]
    note: la tente
    difficulty: medium
  - text: 🏭 factory
    answer: usine
    accept: [l’usine]
    note: l’usine (f.)
    difficulty: medium
  - text: ⛲ fountain
    answer: fontaine
    accept: [la fontaine]
    note: la fontaine
    difficulty: medium
  - text: 🚆
    answer: train
    accept: [le train]
    note: le train
    difficulty: easy
  - text: 🚑
    answer: ambulance
    accept: [l’ambulance]
    note: l’ambulance (f.)
    difficulty: medium
  - text: 🚒 fire engine
    answer: camion de pompier
    accept: [le camion de pompier]
    note: le camion de pompier
    difficulty: hard
  - text: 🚓 police car
    answer: voiture de police
    accept: [la voiture de police]
    note: la voiture de police
    difficulty: hard
  - text: 🚗 car
    answer: voiture
    accept: [la voiture]
    note: la voiture
    difficulty: easy
  - text: 🚜 tractor
    answer: tracteur
    accept: [le tracteur]
    note: le tracteur
    difficulty: easy
  - text: 🏍️
    answer: moto
    accept: [la moto]
    note: la moto
    difficulty: medium
  - text: 🚲 bicycle
    answer: vélo
    accept: [le vélo]
    note: le vélo
    difficulty: easy
  - text: 🛴 kick scooter
    answer: trottinette
    accept: [la trottinette]
    note: la trottinette
    difficulty: hard
  - text: 🚊 tram
    answer: tramway
    accept: [le tramway]
    note: le tramway
    difficulty: medium
  - text: ⚓ anchor
    answer: ancre
    accept: [l’ancre]
    note: l’ancre (f.)
    difficulty: medium
  - text: ⛵ sailing boat
    answer: voilier
    accept: [le voilier]
    note: le voilier
    difficulty: medium
  - text: 🚢 ship
    answer: navire
    accept: [le navire]
    note: le navire
    difficulty: easy
  - text: ✈️ aeroplane
    answer: avion
    accept: [l’avion]
    note: l’avion (m.)
    difficulty: easy
  - text: 🪂
    answer: parachute
    accept: [le parachute]
    note: le parachute
    difficulty: hard
  - text: 🚁 helicopter
    answer: hélicoptère
    accept: [l’hélicoptère]
    note: l’hélicoptère (m.)
    difficulty: easy
  - text: 🚀 rocket
    answer: fusée
    accept: [la fusée]
    note: la fusée
    difficulty: medium
  - text: ⌛ hourglass
    answer: sablier
    accept: [le sablier]
    note: le sablier
    difficulty: hard
  - text: ⌚ watch
    answer: montre
    accept: [la montre]
    note: la montre
    difficulty: medium
  - text: ⏰ alarm clock
    answer: réveil
    accept: [le réveil]
    note: le réveil
    difficulty: medium
  - text: ☂️ umbrella
    answer: parapluie
    accept: [le parapluie]
    note: le parapluie
    difficulty: medium
  - text: 🎈 balloon
    answer: ballon
    accept: [le ballon]
    note: le ballon
    difficulty: medium
  - text: 🎁 present (gift)
    answer: cadeau
    accept: [le cadeau]
    note: le cadeau
    difficulty: easy
  - text: 🪁 kite
    answer: cerf-volant
    accept: [le cerf-volant]
    note: le cerf-volant
    difficulty: hard
  - text: 👓 glasses
    answer: lunettes
    accept: [les lunettes]
    note: les lunettes (f. pl.)
    difficulty: easy
  - text: 🕶️ sunglasses
    answer: lunettes de soleil
    accept: [les lunettes de soleil]
    note: les lunettes de soleil (f. pl.)
    difficulty: medium
  - text: 🧣 scarf
    answer: foulard
    accept: [le foulard]
    note: le foulard
    difficulty: medium
  - text: 🧤 gloves
    answer: gants
    accept: [les gants]
    note: les gants (m. pl.)
    difficulty: medium
  - text: 🧥 coat
    answer: manteau
    accept: [le manteau]
    note: le manteau
    difficulty: medium
  - text: 🧦 socks
    answer: chaussettes
    accept: [les chaussettes]
    note: les chaussettes (f. pl.)
    difficulty: easy
  - text: 👗 dress
    answer: robe
    accept: [la robe]
    note: la robe
    difficulty: easy
  - text: 👜 handbag
    answer: sac à main
    accept: [le sac à main]
    note: le sac à main
    difficulty: medium
  - text: 👑 crown
    answer: couronne
    accept: [la couronne]
    note: la couronne
    difficulty: easy
  - text: 💄 lipstick
    answer: rouge à lèvres
    accept: [le rouge à lèvres]
    note: le rouge à lèvres
    difficulty: hard
  - text: 🔔 bell
    answer: cloche
    accept: [la cloche]
    note: la cloche
    difficulty: medium
  - text: 🎸 guitar
    answer: guitare
    accept: [la guitare]
    note: la guitare
    difficulty: easy
  - text: 🎺 trumpet
    answer: trompette
    accept: [la trompette]
    note: la trompette
    difficulty: easy
  - text: 🎻 violin
    answer: violon
    accept: [le violon]
    note: le violon
    difficulty: easy
  - text: 🥁 drum
    answer: tambour
    accept: [le tambour]
    note: le tambour
    difficulty: hard
  - text: ⌨️ keyboard
    answer: clavier
    accept: [le clavier]
    note: le clavier
    difficulty: medium
  - text: 🖨️ printer
    answer: imprimante
    accept: [l’imprimante]
    note: l’imprimante (f.)
    difficulty: medium
  - text: 📷 camera
    answer: appareil photo
    accept: [l’appareil photo]
    note: l’appareil photo (m.)
    difficulty: medium
  - text: 🕯️ candle
    answer: bougie
    accept: [la bougie]
    note: la bougie
    difficulty: medium
  - text: 💡 light bulb
    answer: ampoule
    accept: [l’ampoule]
    note: l’ampoule (f.)
    difficulty: hard
  - text: 🔦 torch (flashlight)
    answer: lampe de poche
    accept: [la lampe de poche]
    note: la lampe de poche
    difficulty: hard
  - text: 📰 newspaper
    answer: journal
    accept: [le journal]
    note: le journal
    difficulty: medium
  - text: ✉️ envelope
    answer: enveloppe
    accept: [l’enveloppe]
    note: l’enveloppe (f.)
    difficulty: medium
  - text: ✏️ pencil
    answer: crayon
    accept: [le crayon]
    note: le crayon
    difficulty: easy
  - text: 🖌️ paintbrush
    answer: pinceau
    accept: [le pinceau]
    note: le pinceau
    difficulty: hard
  - text: 📎 paperclip
    answer: trombone
    accept: [le trombone]
    note: le trombone
    difficulty: hard
  - text: 📏 ruler
    answer: règle
    accept: [la règle]
    note: la règle
    difficulty: medium
  - text: ✂️ scissors
    answer: ciseaux
    accept: [les ciseaux]
    note: les ciseaux (m. pl.)
    difficulty: medium
  - text: 🔑 key
    answer: clé
    accept: [la clé]
    note: la clé
    difficulty: easy
  - text: 🪛 screwdriver
    answer: tournevis
    accept: [le tournevis]
    note: le tournevis
    difficulty: hard
  - text: 🪜 ladder
    answer: échelle
    accept: [l’échelle]
    note: l’échelle (f.)
    difficulty: hard
  - text: 🚪 door
    answer: porte
    accept: [la porte]
    note: la porte
    difficulty: easy
  - text: 🪞 mirror
    answer: miroir
    accept: [le miroir]
    note: le miroir
    difficulty: medium
  - text: 🪟 window
    answer: fenêtre
    accept: [la fenêtre]
    note: la fenêtre
    difficulty: easy
  - text: 🛏️ bed
    answer: lit
    accept: [le lit]
    note: le lit
    difficulty: easy
  - text: 🪑 chair
    answer: chaise
    accept: [la chaise]
    note: la chaise
    difficulty: easy
  - text: 🚿 shower
    answer: douche
    accept: [la douche]
    note: la douche
    difficulty: easy
  - text: 🛁 bathtub
    answer: baignoire
    accept: [la baignoire]
    note: la baignoire
    difficulty: medium
  - text: 🧹 broom
    answer: balai
    accept: [le balai]
    note: le balai
    difficulty: hard
  - text: 🧺 basket
    answer: panier
    accept: [le panier]
    note: le panier
    difficulty: medium
  - text: 🪣 bucket
    answer: seau
    accept: [le seau]
    note: le seau
    difficulty: hard
  - text: 🧼 soap
    answer: savon
    accept: [le savon]
    note: le savon
    difficulty: medium
  - text: 🪥 toothbrush
    answer: brosse à dents
    accept: [la brosse à dents]
    note: la brosse à dents
    difficulty: medium
  - text: 🧽 sponge
    answer: éponge
    accept: [l’éponge]
    note: l’éponge (f.)
    difficulty: medium
  - text: 🪙 coin
    answer: pièce
    accept: [la pièce]
    note: la pièce
    difficulty: medium
  - text: 🧭 compass
    answer: boussole
    accept: [la boussole]
    note: la boussole
    difficulty: hard
  - text: 🚌
    answer: bus
    accept: [le bus]
    note: le bus
    difficulty: easy
  - text: 🛞 wheel
    answer: roue
    accept: [la roue]
    note: la roue
    difficulty: medium
  - text: 👔 tie (clothing)
    answer: cravate
    accept: [la cravate]
    note: la cravate
    difficulty: medium
  - text: 👕
    answer: T-shirt
    accept: [le T-shirt]
    note: le T-shirt
    difficulty: easy
  - text: 👖
    answer: jean
    accept: [le jean]
    note: le jean
    difficulty: medium
  - text: 💍 ring
    answer: bague
    accept: [la bague]
    note: la bague
    difficulty: medium
  - text: 📚 books
    answer: livres
    accept: [les livres]
    note: les livres (m. pl.)
    difficulty: easy
  - text: 🔨 hammer
    answer: marteau
    accept: [le marteau]
    note: le marteau
    difficulty: medium
  - text: 🧲 magnet
    answer: aimant
    accept: [l’aimant]
    note: l’aimant (m.)
    difficulty: hard
  - text: 🚚 lorry
    answer: camion
    accept: [le camion]
    note: le camion
    difficulty: easy
  - text: 🎒 rucksack
    answer: sac à dos
    accept: [le sac à dos]
    note: le sac à dos
    difficulty: medium
