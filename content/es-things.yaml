title: "Spanish: things"
description: Objects, clothes and transport in Spanish, from English clues
language: es
credit: Names from Unicode CLDR, copyright Unicode, Inc., under the Unicode licence; selection and difficulties model-labelled
questions:
  - text: house
    answer: casa
    difficulty: easy
  - text: school
    answer: colegio
    difficulty: easy
  - text: church
    answer: iglesia
    difficulty: easy
  - text: tent
    answer: tienda de campaña
    difficulty: medium
  - text: factory
    answer: fábrica
    difficulty: medium
  - text: fountain
    answer: fuente
    difficulty: medium
  - text: train
    answer: tren
    difficulty: easy
  - text: bus
    answer: autobús
    difficulty: easy
  - text: ambulance
    answer: ambulancia
    difficulty: easy
  - text: fire engine
    answer: coche de bomberos
    difficulty: hard
  - text: police car
    answer: coche de policía
    difficulty: medium
  - text: car
    answer: coche
    difficulty: easy
  - text: bicycle
    answer: bicicleta
    difficulty: easy
  - text: kick scooter
    answer: patinete
    difficulty: hard
  - text: tram
    answer: tranvía
    difficulty: medium
  - text: anchor
    answer: ancla
    difficulty: medium
  - text: sailing boat
    answer: velero
    difficulty: medium
  - text: ship
    answer: barco
    difficulty: easy
  - text: aeroplane
    answer: avión
    difficulty: easy
  - text: parachute
    answer: paracaídas
    difficulty: hard
  - text: helicopter
    answer: helicóptero
    difficulty: easy
  - text: rocket
    answer: cohete
    difficulty: medium
  - text: wheel
    answer: rueda
    difficulty: medium
  - text: watch or clock
    answer: reloj
    difficulty: medium
  - text: alarm clock
    answer: reloj despertador
    difficulty: medium
  - text: umbrella
    answer: paraguas
    difficulty: medium
  - text: balloon
    answer: globo
    difficulty: medium
  - text: present (gift)
    answer: regalo
    difficulty: easy
  - text: kite (toy)
    answer: cometa
    difficulty: hard
  - text: glasses (spectacles)
    answer: gafas
    difficulty: medium
  - text: sunglasses
    answer: gafas de sol
    difficulty: medium
  - text: tie (clothing)
    answer: corbata
    difficulty: medium
  - text: T-shirt
    answer: camiseta
    difficulty: easy
  - text: jeans
    answer: vaqueros
    difficulty: medium
  - text: scarf
    answer: bufanda
    difficulty: medium
  - text: gloves
    answer: guantes
    difficulty: medium
  - text: coat
    answer: abrigo
    difficulty: medium
  - text: socks
    answer: calcetines
    difficulty: easy
  - text: dress
    answer: vestido
    difficulty: easy
  - text: handbag
    answer: bolso
    difficulty: medium
  - text: crown
    answer: corona
    difficulty: easy
  - text: ring (jewellery)
    answer: anillo
    difficulty: medium
  - text: lipstick
    answer: pintalabios
    difficulty: hard
  - text: bell
    answer: campana
    difficulty: medium
  - text: guitar
    answer: guitarra
    difficulty: easy
  - text: trumpet
    answer: trompeta
    difficulty: easy
  - text: drum
    answer: tambor
    difficulty: medium
  - text: computer keyboard
    answer: teclado
    difficulty: medium
  - text: printer
    answer: impresora
    difficulty: medium
  - text: camera
    answer: cámara de fotos
    difficulty: medium
  - text: candle
    answer: vela
    difficulty: medium
  - text: light bulb
    answer: bombilla
    difficulty: hard
  - text: torch (flashlight)
    answer: linterna
    difficulty: hard
  - text: books
    answer: libros
    difficulty: easy
  - text: newspaper
    answer: periódico
    difficulty: medium
  - text: envelope
    answer: sobre
    difficulty: medium
  - text: pencil
    answer: lápiz
    difficulty: easy
  - text: paintbrush
    answer: pincel
    difficulty: hard
  - text: ruler (for measuring)
    answer: regla
    difficulty: medium
  - text: scissors
    answer: tijeras
    difficulty: medium
  - text: key
    answer: llave
    difficulty: easy
  - text: hammer
    answer: martillo
    difficulty: medium
  - text: screwdriver
    answer: destornillador
    difficulty: hard
  - text: ladder
    answer: escalera
    difficulty: hard
  - text: magnet
    answer: imán
    difficulty: hard
  - text: door
    answer: puerta
    difficulty: easy
  - text: mirror
    answer: espejo
    difficulty: medium
  - text: window
    answer: ventana
    difficulty: easy
  - text: bed
    answer: cama
    difficulty: easy
  - text: chair
    answer: silla
    difficulty: easy
  - text: shower
    answer: ducha
    difficulty: easy
  - text: bathtub
    answer: bañera
    difficulty: medium
  - text: broom
    answer: escoba
    difficulty: hard
  - text: basket
    answer: cesta
    difficulty: medium
  - text: bucket
    answer: cubo
    difficulty: hard
  - text: soap
    answer: jabón
    difficulty: medium
  - text: toothbrush
    answer: cepillo de dientes
    difficulty: medium
  - text: sponge
    answer: esponja
    difficulty: medium
  - text: coin
    answer: moneda
    difficulty: medium
  - text: compass (for finding north)
    answer: brújula
    difficulty: hard
