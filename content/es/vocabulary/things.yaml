title: "Spanish: things"
description: Objects, clothes and transport in Spanish
language: es
credit: Names from Unicode CLDR, copyright Unicode, Inc., under the Unicode licence; selection, genders and difficulties model-labelled
questions:
  - text: 🏠 house
    answer: casa
    accept: [la casa]
    note: la casa
    difficulty: easy
  - text: 🏫 school
    answer: colegio
    accept: [el colegio]
    note: el colegio
    difficulty: easy
  - text: 🏰 castle
    answer: castillo
    accept: [el castillo]
    note: el castillo
    difficulty: medium
  - text: ⛪ church
    answer: iglesia
    accept: [la iglesia]
    note: la iglesia
    difficulty: easy
  - text: ⛺ tent
    answer: tienda de campaña
    accept: [la tienda de campaña]
    note: la tienda de campaña
    difficulty: medium
  - text: 🏭 factory
    answer: fábrica
    accept: [la fábrica]
    note: la fábrica
    difficulty: medium
  - text: ⛲ fountain
    answer: fuente
    accept: [la fuente]
    note: la fuente
    difficulty: medium
  - text: 🚆 train
    answer: tren
    accept: [el tren]
    note: el tren
    difficulty: easy
  - text: 🚑 ambulance
    answer: ambulancia
    accept: [la ambulancia]
    note: la ambulancia
    difficulty: easy
  - text: 🚒 fire engine
    answer: coche de bomberos
    accept: [el coche de bomberos]
    note: el coche de bomberos
    difficulty: hard
  - text: 🚓 police car
    answer: coche de policía
    accept: [el coche de policía]
    note: el coche de policía
    difficulty: medium
  - text: 🚗 car
    answer: coche
    accept: [el coche]
    note: el coche
    difficulty: easy
  - text: 🚜
    answer: tractor
    accept: [el tractor]
    note: el tractor
    difficulty: hard
  - text: 🏍️
    answer: moto
    accept: [la moto]
    note: la moto
    difficulty: medium
  - text: 🚲 bicycle
    answer: bicicleta
    accept: [la bicicleta]
    note: la bicicleta
    difficulty: easy
  - text: 🛴 kick scooter
    answer: patinete
    accept: [el patinete]
    note: el patinete
    difficulty: hard
  - text: 🚊 tram
    answer: tranvía
    accept: [el tranvía]
    note: el tranvía
    difficulty: medium
  - text: ⚓ anchor
    answer: ancla
    accept: [el ancla]
    note: el ancla (f.)
    difficulty: medium
  - text: ⛵ sailing boat
    answer: velero
    accept: [el velero]
    note: el velero
    difficulty: medium
  - text: 🚢 ship
    answer: barco
    accept: [el barco]
    note: el barco
    difficulty: easy
  - text: ✈️ aeroplane
    answer: avión
    accept: [el avión]
    note: el avión
    difficulty: easy
  - text: 🪂 parachute
    answer: paracaídas
    accept: [el paracaídas]
    note: el paracaídas
    difficulty: hard
  - text: 🚁 helicopter
    answer: helicóptero
    accept: [el helicóptero]
    note: el helicóptero
    difficulty: easy
  - text: 🚀 rocket
    answer: cohete
    accept: [el cohete]
    note: el cohete
    difficulty: medium
  - text: ⌚ watch
    answer: reloj
    accept: [el reloj]
    note: el reloj
    difficulty: medium
  - text: ⏰ alarm clock
    answer: reloj despertador
    accept: [el reloj despertador]
    note: el reloj despertador
    difficulty: medium
  - text: ☂️ umbrella
    answer: paraguas
    accept: [el paraguas]
    note: el paraguas
    difficulty: medium
  - text: 🎈 balloon
    answer: globo
    accept: [el globo]
    note: el globo
    difficulty: medium
  - text: 🎁 present (gift)
    answer: regalo
    accept: [el regalo]
    note: el regalo
    difficulty: easy
  - text: 🪁 kite
    answer: cometa
    accept: [la cometa]
    note: la cometa
    difficulty: hard
  - text: 👓 glasses
    answer: gafas
    accept: [las gafas]
    note: las gafas
    difficulty: medium
  - text: 🕶️ sunglasses
    answer: gafas de sol
    accept: [las gafas de sol]
    note: las gafas de sol
    difficulty: medium
  - text: 🧣 scarf
    answer: bufanda
    accept: [la bufanda]
    note: la bufanda
    difficulty: medium
  - text: 🧤 gloves
    answer: guantes
    accept: [los guantes]
    note: los guantes
    difficulty: medium
  - text: 🧥 coat
    answer: abrigo
    accept: [el abrigo]
    note: el abrigo
    difficulty: medium
  - text: 🧦 socks
    answer: calcetines
    accept: [los calcetines]
    note: los calcetines
    difficulty: easy
  - text: 👗 dress
    answer: vestido
    accept: [el vestido]
    note: el vestido
    difficulty: easy
  - text: 👜 handbag
    answer: bolso
    accept: [el bolso]
    note: el bolso
    difficulty: medium
  - text: 👑 crown
    answer: corona
    accept: [la corona]
    note: la corona
    difficulty: easy
  - text: 💄 lipstick
    answer: pintalabios
    accept: [el pintalabios]
    note: el pintalabios
    difficulty: hard
  - text: 🔔 bell
    answer: campana
    accept: [la campana]
    note: la campana
    difficulty: medium
  - text: 🎸 guitar
    answer: guitarra
    accept: [la guitarra]
    note: la guitarra
    difficulty: easy
  - text: 🎺 trumpet
    answer: trompeta
    accept: [la trompeta]
    note: la trompeta
    difficulty: easy
  - text: 🎻
    answer: violín
    accept: [el violín]
    note: el violín
    difficulty: medium
  - text: 🥁 drum
    answer: tambor
    accept: [el tambor]
    note: el tambor
    difficulty: medium
  - text: ⌨️ keyboard
    answer: teclado
    accept: [el teclado]
    note: el teclado
    difficulty: medium
  - text: 🖨️ printer
    answer: impresora
    accept: [la impresora]
    note: la impresora
    difficulty: medium
  - text: 📷 camera
    answer: cámara de fotos
    accept: [la cámara de fotos]
    note: la cámara de fotos
    difficulty: medium
  - text: 🕯️ candle
    answer: vela
    accept: [la vela]
    note: la vela
    difficulty: medium
  - text: 💡 light bulb
    answer: bombilla
    accept: [la bombilla]
    note: la bombilla
    difficulty: hard
  - text: 🔦 torch (flashlight)
    answer: linterna
    accept: [la linterna]
    note: la linterna
    difficulty: hard
  - text: 📰 newspaper
    answer: periódico
    accept: [el periódico]
    note: el periódico
    difficulty: medium
  - text: ✉️ envelope
    answer: sobre
    accept: [el sobre]
    note: el sobre
    difficulty: medium
  - text: ✏️ pencil
    answer: lápiz
    accept: [el lápiz]
    note: el lápiz
    difficulty: easy
  - text: 🖌️ paintbrush
    answer: pincel
    accept: [el pincel]
    note: el pincel
    difficulty: hard
  - text: 📎
    answer: clip
    accept: [el clip]
    note: el clip
    difficulty: hard
  - text: 📏 ruler
    answer: regla
    accept: [la regla]
    note: la regla
    difficulty: medium
  - text: ✂️ scissors
    answer: tijeras
    accept: [las tijeras]
    note: las tijeras
    difficulty: medium
  - text: 🔑 key
    answer: llave
    accept: [la llave]
    note: la llave
    difficulty: easy
  - text: 🪛 screwdriver
    answer: destornillador
    accept: [el destornillador]
    note: el destornillador
    difficulty: hard
  - text: 🪜 ladder
    answer: escalera
    accept: [la escalera]
    note: la escalera
    difficulty: hard
  - text: 🚪 door
    answer: puerta
    accept: [la puerta]
    note: la puerta
    difficulty: easy
  - text: 🪞 mirror
    answer: espejo
    accept: [el espejo]
    note: el espejo
    difficulty: medium
  - text: 🪟 window
    answer: ventana
    accept: [la ventana]
    note: la ventana
    difficulty: easy
  - text: 🛏️ bed
    answer: cama
    accept: [la cama]
    note: la cama
    difficulty: easy
  - text: 🪑 chair
    answer: silla
    accept: [la silla]
    note: la silla
    difficulty: easy
  - text: 🚿 shower
    answer: ducha
    accept: [la ducha]
    note: la ducha
    difficulty: easy
  - text: 🛁 bathtub
    answer: bañera
    accept: [la bañera]
    note: la bañera
    difficulty: medium
  - text: 🧹 broom
    answer: escoba
    accept: [la escoba]
    note: la escoba
    difficulty: hard
  - text: 🧺 basket
    answer: cesta
    accept: [la cesta]
    note: la cesta
    difficulty: medium
  - text: 🪣 bucket
    answer: cubo
    accept: [el cubo]
    note: el cubo
    difficulty: hard
  - text: 🧼 soap
    answer: jabón
    accept: [el jabón]
    note: el jabón
    difficulty: medium
  - text: 🪥 toothbrush
    answer: cepillo de dientes
    accept: [el cepillo de dientes]
    note: el cepillo de dientes
    difficulty: medium
  - text: 🧽 sponge
    answer: esponja
    accept: [la esponja]
    note: la esponja
    difficulty: medium
  - text: 🪙 coin
    answer: moneda
    accept: [la moneda]
    note: la moneda
    difficulty: medium
  - text: 🧭 compass
    answer: brújula
    accept: [la brújula]
    note: la brújula
    difficulty: hard
  - text: 🚌 bus
    answer: autobús
    accept: [el autobús]
    note: el autobús
    difficulty: easy
  - text: 🛞 wheel
    answer: rueda
    accept: [la rueda]
    note: la rueda
    difficulty: medium
  - text: 👔 tie (clothing)
    answer: corbata
    accept: [la corbata]
    note: la corbata
    difficulty: medium
  - text: 👕 T-shirt
    answer: camiseta
    accept: [la camiseta]
    note: la camiseta
    difficulty: easy
  - text: 👖 jeans
    answer: vaqueros
    accept: [los vaqueros]
    note: los vaqueros
    difficulty: medium
  - text: 💍 ring
    answer: anillo
    accept: [el anillo]
    note: el anillo
    difficulty: medium
  - text: 📚 books
    answer: libros
    accept: [los libros]
    note: los libros
    difficulty: easy
  - text: 🔨 hammer
    answer: martillo
    accept: [el martillo]
    note: el martillo
    difficulty: medium
  - text: 🧲 magnet
    answer: imán
    accept: [el imán]
    note: el imán
    difficulty: hard
  - text: 🚚 lorry
    answer: camión
    accept: [el camión]
    note: el camión
    difficulty: easy
  - text: 🎒 rucksack
    answer: mochila
    accept: [la mochila]
    note: la mochila
    difficulty: medium
