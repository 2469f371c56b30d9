title: "Portuguese: things"
description: Objects, clothes and transport in Brazilian Portuguese, from English clues
language: pt
credit: Names from Unicode CLDR, copyright Unicode, Inc., under the Unicode licence; selection and difficulties model-labelled
questions:
  - text: house
    answer: casa
    difficulty: easy
  - text: school
    answer: escola
    difficulty: easy
  - text: castle
    answer: castelo
    difficulty: easy
  - text: church
    answer: igreja
    difficulty: easy
  - text: tent
    answer: barraca
    difficulty: medium
  - text: factory
    answer: fábrica
    difficulty: medium
  - text: fountain
    answer: fonte
    difficulty: medium
  - text: train
    answer: trem
    difficulty: easy
  - text: bus
    answer: ônibus
    difficulty: easy
  - text: ambulance
    answer: ambulância
    difficulty: easy
  - text: car
    answer: carro
    difficulty: easy
  - text: tractor
    answer: trator
    difficulty: easy
  - text: motorbike
    answer: motocicleta
    difficulty: easy
  - text: bicycle
    answer: bicicleta
    difficulty: easy
  - text: kick scooter
    answer: patinete
    difficulty: hard
  - text: anchor
    answer: âncora
    difficulty: medium
  - text: sailing boat
    answer: barco a vela
    difficulty: medium
  - text: ship
    answer: navio
    difficulty: easy
  - text: aeroplane
    answer: avião
    difficulty: easy
  - text: parachute
    answer: paraquedas
    difficulty: hard
  - text: helicopter
    answer: helicóptero
    difficulty: easy
  - text: rocket
    answer: foguete
    difficulty: medium
  - text: wheel
    answer: roda
    difficulty: medium
  - text: hourglass
    answer: ampulheta
    difficulty: hard
  - text: wristwatch
    answer: relógio de pulso
    difficulty: medium
  - text: alarm clock
    answer: despertador
    difficulty: medium
  - text: umbrella
    answer: guarda-chuva
    difficulty: medium
  - text: balloon
    answer: balão
    difficulty: medium
  - text: present (gift)
    answer: presente
    difficulty: easy
  - text: kite (toy)
    answer: pipa
    difficulty: hard
  - text: glasses (spectacles)
    answer: óculos
    difficulty: medium
  - text: sunglasses
    answer: óculos escuros
    difficulty: medium
  - text: tie (clothing)
    answer: gravata
    difficulty: medium
  - text: T-shirt
    answer: camiseta
    difficulty: easy
  - text: scarf
    answer: cachecol
    difficulty: medium
  - text: gloves
    answer: luvas
    difficulty: medium
  - text: coat
    answer: casaco
    difficulty: medium
  - text: socks
    answer: meias
    difficulty: easy
  - text: dress
    answer: vestido
    difficulty: easy
  - text: rucksack
    answer: mochila
    difficulty: medium
  - text: crown
    answer: coroa
    difficulty: easy
  - text: ring (jewellery)
    answer: anel
    difficulty: medium
  - text: lipstick
    answer: batom
    difficulty: hard
  - text: bell
    answer: sino
    difficulty: medium
  - text: guitar
    answer: guitarra
    difficulty: easy
  - text: trumpet
    answer: trompete
    difficulty: easy
  - text: violin
    answer: violino
    difficulty: easy
  - text: drum
    answer: tambor
    difficulty: medium
  - text: computer keyboard
    answer: teclado
    difficulty: medium
  - text: printer
    answer: impressora
    difficulty: medium
  - text: candle
    answer: vela
    difficulty: medium
  - text: light bulb
    answer: lâmpada
    difficulty: hard
  - text: torch (flashlight)
    answer: lanterna
    difficulty: hard
  - text: books
    answer: livros
    difficulty: easy
  - text: newspaper
    answer: jornal
    difficulty: medium
  - text: pencil
    answer: lápis
    difficulty: easy
  - text: paintbrush
    answer: pincel
    difficulty: hard
  - text: paperclip
    answer: clipe de papel
    difficulty: hard
  - text: scissors
    answer: tesoura
    difficulty: medium
  - text: key
    answer: chave
    difficulty: easy
  - text: hammer
    answer: martelo
    difficulty: medium
  - text: screwdriver
    answer: chave de fenda
    difficulty: hard
  - text: ladder
    answer: escada
    difficulty: hard
  - text: magnet
    answer: ímã
    difficulty: hard
  - text: door
    answer: porta
    difficulty: easy
  - text: mirror
    answer: espelho
    difficulty: medium
  - text: window
    answer: janela
    difficulty: easy
  - text: bed
    answer: cama
    difficulty: easy
  - text: chair
    answer: cadeira
    difficulty: easy
  - text: shower
    answer: chuveiro
    difficulty: easy
  - text: bathtub
    answer: banheira
    difficulty: medium
  - text: broom
    answer: vassoura
    difficulty: hard
  - text: basket
    answer: cesta
    difficulty: medium
  - text: bucket
    answer: balde
    difficulty: hard
  - text: bar of soap
    answer: sabonete
    difficulty: medium
  - text: toothbrush
    answer: escova de dentes
    difficulty: medium
  - text: sponge
    answer: esponja
    difficulty: medium
  - text: coin
    answer: moeda
    difficulty: medium
  - text: compass (for finding north)
    answer: bússola
    difficulty: hard
