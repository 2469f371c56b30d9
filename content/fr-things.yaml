title: "French: things"
description: Objects, clothes and transport in French, from English clues
language: fr
credit: Names from Unicode CLDR, copyright Unicode, Inc., under the Unicode licence; selection and difficulties model-labelled
questions:
  - text: house
    answer: maison
    difficulty: easy
  - text: school
    answer: école
    difficulty: easy
  - text: castle
    answer: château
    difficulty: easy
  - text: church
    answer: église
    difficulty: easy
  - text: tent
    answer: tente
    difficulty: medium
  - text: factory
    answer: usine
    difficulty: medium
  - text: fountain
    answer: fontaine
    difficulty: medium
  - text: car
    answer: voiture
    difficulty: easy
  - text: tractor
    answer: tracteur
    difficulty: easy
  - text: bicycle
    answer: vélo
    difficulty: easy
  - text: kick scooter
    answer: trottinette
    difficulty: hard
  - text: tram
    answer: tramway
    difficulty: medium
  - text: anchor
    answer: ancre
    difficulty: medium
  - text: sailing boat
    answer: voilier
    difficulty: medium
  - text: ship
    answer: navire
    difficulty: easy
  - text: aeroplane
    answer: avion
    difficulty: easy
  - text: helicopter
    answer: hélicoptère
    difficulty: easy
  - text: rocket
    answer: fusée
    difficulty: medium
  - text: wheel
    answer: roue
    difficulty: medium
  - text: hourglass
    answer: sablier
    difficulty: hard
  - text: wristwatch
    answer: montre
    difficulty: medium
  - text: alarm clock
    answer: réveil
    difficulty: medium
  - text: present (gift)
    answer: cadeau
    difficulty: easy
  - text: kite (toy)
    answer: cerf-volant
    difficulty: hard
  - text: sunglasses
    answer: lunettes de soleil
    difficulty: medium
  - text: tie (clothing)
    answer: cravate
    difficulty: medium
  - text: gloves
    answer: gants
    difficulty: medium
  - text: coat
    answer: manteau
    difficulty: medium
  - text: socks
    answer: chaussettes
    difficulty: easy
  - text: dress
    answer: robe
    difficulty: easy
  - text: handbag
    answer: sac à main
    difficulty: medium
  - text: crown
    answer: couronne
    difficulty: easy
  - text: ring (jewellery)
    answer: bague
    difficulty: medium
  - text: lipstick
    answer: rouge à lèvres
    difficulty: hard
  - text: bell
    answer: cloche
    difficulty: medium
  - text: guitar
    answer: guitare
    difficulty: easy
  - text: trumpet
    answer: trompette
    difficulty: easy
  - text: violin
    answer: violon
    difficulty: easy
  - text: computer keyboard
    answer: clavier
    difficulty: medium
  - text: printer
    answer: imprimante
    difficulty: medium
  - text: camera
    answer: appareil photo
    difficulty: medium
  - text: candle
    answer: bougie
    difficulty: medium
  - text: light bulb
    answer: ampoule
    difficulty: hard
  - text: books
    answer: livres
    difficulty: easy
  - text: newspaper
    answer: journal
    difficulty: medium
  - text: envelope
    answer: enveloppe
    difficulty: medium
  - text: pencil
    answer: crayon
    difficulty: easy
  - text: paintbrush
    answer: pinceau
    difficulty: hard
  - text: paperclip
    answer: trombone
    difficulty: hard
  - text: ruler (for measuring)
    answer: règle
    difficulty: medium
  - text: scissors
    answer: ciseaux
    difficulty: medium
  - text: key
    answer: clé
    difficulty: easy
  - text: hammer
    answer: marteau
    difficulty: medium
  - text: screwdriver
    answer: tournevis
    difficulty: hard
  - text: ladder
    answer: échelle
    difficulty: hard
  - text: magnet
    answer: aimant
    difficulty: hard
  - text: door
    answer: porte
    difficulty: easy
  - text: mirror
    answer: miroir
    difficulty: medium
  - text: window
    answer: fenêtre
    difficulty: easy
  - text: bed
    answer: lit
    difficulty: easy
  - text: chair
    answer: chaise
    difficulty: easy
  - text: shower
    answer: douche
    difficulty: easy
  - text: bathtub
    answer: baignoire
    difficulty: medium
  - text: broom
    answer: balai
    difficulty: hard
  - text: basket
    answer: panier
    difficulty: medium
  - text: bucket
    answer: seau
    difficulty: hard
  - text: soap
    answer: savon
    difficulty: medium
  - text: toothbrush
    answer: brosse à dents
    difficulty: medium
  - text: sponge
    answer: éponge
    difficulty: medium
  - text: coin
    answer: pièce
    difficulty: medium
  - text: compass (for finding north)
    answer: boussole
    difficulty: hard
