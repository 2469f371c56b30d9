title: "Portuguese: things"
description: Objects, clothes and transport in Portuguese
language: pt
credit: Names from Unicode CLDR, copyright Unicode, Inc., under the Unicode licence; selection, genders and difficulties model-labelled
questions:
  - text: 🏠 house
    answer: casa
    accept: [a casa]
    note: a casa
    difficulty: easy
  - text: 🏫 school
    answer: escola
    accept: [a escola]
    note: a escola
    difficulty: easy
  - text: 🏰 castle
    answer: castelo
    accept: [o castelo]
    note: o castelo
    difficulty: easy
  - text: ⛪ church
    answer: igreja
    accept: [a igreja]
    note: a igreja
    difficulty: easy
  - text: ⛺ tent
    answer: barraca
    accept: [a barraca]
    note: a barraca
    difficulty: medium
  - text: 🏭 factory
    answer: fábrica
    accept: [a fábrica]
    note: a fábrica
    difficulty: medium
  - text: ⛲ fountain
    answer: fonte
    accept: [a fonte]
    note: a fonte
    difficulty: medium
  - text: 🚆 train
    answer: trem
    accept: [o trem]
    note: o trem
    difficulty: easy
  - text: 🚑 ambulance
    answer: ambulância
    accept: [a ambulância]
    note: a ambulância
    difficulty: easy
  - text: 🚒 fire engine
    answer: carro de bombeiros
    accept: [o carro de bombeiros]
    note: o carro de bombeiros
    difficulty: hard
  - text: 🚓 police car
    answer: viatura policial
    accept: [a viatura policial]
    note: a viatura policial
    difficulty: hard
  - text: 🚗 car
    answer: carro
    accept: [o carro]
    note: o carro
    difficulty: easy
  - text: 🚜 tractor
    answer: trator
    accept: [o trator]
    note: o trator
    difficulty: easy
  - text: 🏍️ motorbike
    answer: motocicleta
    accept: [a motocicleta]
    note: a motocicleta
    difficulty: easy
  - text: 🚲 bicycle
    answer: bicicleta
    accept: [a bicicleta]
    note: a bicicleta
    difficulty: easy
  - text: 🛴 kick scooter
    answer: patinete
    accept: [o patinete]
    note: o patinete
    difficulty: hard
  - text: 🚊 tram
    answer: bonde elétrico
    accept: [o bonde elétrico]
    note: o bonde elétrico
    difficulty: medium
  - text: ⚓ anchor
    answer: âncora
    accept: [a âncora]
    note: a âncora
    difficulty: medium
  - text: ⛵ sailing boat
    answer: barco a vela
    accept: [o barco a vela]
    note: o barco a vela
    difficulty: medium
  - text: 🚢 ship
    answer: navio
    accept: [o navio]
    note: o navio
    difficulty: easy
  - text: ✈️ aeroplane
    answer: avião
    accept: [o avião]
    note: o avião
    difficulty: easy
  - text: 🪂 parachute
    answer: paraquedas
    accept: [o paraquedas]
    note: o paraquedas
    difficulty: hard
  - text: 🚁 helicopter
    answer: helicóptero
    accept: [o helicóptero]
    note: o helicóptero
    difficulty: easy
  - text: 🚀 rocket
    answer: foguete
    accept: [o foguete]
    note: o foguete
    difficulty: medium
  - text: ⌛ hourglass
    answer: ampulheta
    accept: [a ampulheta]
    note: a ampulheta
    difficulty: hard
  - text: ⌚ watch
    answer: relógio de pulso
    accept: [o relógio de pulso]
    note: o relógio de pulso
    difficulty: medium
  - text: ⏰ alarm clock
    answer: despertador
    accept: [o despertador]
    note: o despertador
    difficulty: medium
  - text: ☂️ umbrella
    answer: guarda-chuva
    accept: [o guarda-chuva]
    note: o guarda-chuva
    difficulty: medium
  - text: 🎈 balloon
    answer: balão
    accept: [o balão]
    note: o balão
    difficulty: medium
  - text: 🎁 present (gift)
    answer: presente
    accept: [o presente]
    note: o presente
    difficulty: easy
  - text: 🪁 kite
    answer: pipa
    accept: [a pipa]
    note: a pipa
    difficulty: hard
  - text: 👓 glasses
    answer: óculos
    accept: [os óculos]
    note: os óculos
    difficulty: medium
  - text: 🕶️ sunglasses
    answer: óculos escuros
    accept: [os óculos escuros]
    note: os óculos escuros
    difficulty: medium
  - text: 🧣 scarf
    answer: cachecol
    accept: [o cachecol]
    note: o cachecol
    difficulty: medium
  - text: 🧤 gloves
    answer: luvas
    accept: [as luvas]
    note: as luvas
    difficulty: medium
  - text: 🧥 coat
    answer: casaco
    accept: [o casaco]
    note: o casaco
    difficulty: medium
  - text: 🧦 socks
    answer: meias
    accept: [as meias]
    note: as meias
    difficulty: easy
  - text: 👗 dress
    answer: vestido
    accept: [o vestido]
    note: o vestido
    difficulty: easy
  - text: 👜 handbag
    answer: bolsa
    accept: [a bolsa]
    note: a bolsa
    difficulty: medium
  - text: 👑 crown
    answer: coroa
    accept: [a coroa]
    note: a coroa
    difficulty: easy
  - text: 💄 lipstick
    answer: batom
    accept: [o batom]
    note: o batom
    difficulty: hard
  - text: 🔔 bell
    answer: sino
    accept: [o sino]
    note: o sino
    difficulty: medium
  - text: 🎸 guitar
    answer: guitarra
    accept: [a guitarra]
    note: a guitarra
    difficulty: easy
  - text: 🎺 trumpet
    answer: trompete
    accept: [o trompete]
    note: o trompete
    difficulty: easy
  - text: 🎻 violin
    answer: violino
    accept: [o violino]
    note: o violino
    difficulty: easy
  - text: 🥁 drum
    answer: tambor
    accept: [o tambor]
    note: o tambor
    difficulty: medium
  - text: ⌨️ keyboard
    answer: teclado
    accept: [o teclado]
    note: o teclado
    difficulty: medium
  - text: 🖨️ printer
    answer: impressora
    accept: [a impressora]
    note: a impressora
    difficulty: medium
  - text: 📷
    answer: câmera
    accept: [a câmera]
    note: a câmera
    difficulty: easy
  - text: 🕯️ candle
    answer: vela
    accept: [a vela]
    note: a vela
    difficulty: medium
  - text: 💡 light bulb
    answer: lâmpada
    accept: [a lâmpada]
    note: a lâmpada
    difficulty: hard
  - text: 🔦 torch (flashlight)
    answer: lanterna
    accept: [a lanterna]
    note: a lanterna
    difficulty: hard
  - text: 📰 newspaper
    answer: jornal
    accept: [o jornal]
    note: o jornal
    difficulty: medium
  - text: ✉️
    answer: envelope
    accept: [o envelope]
    note: o envelope
    difficulty: hard
  - text: ✏️ pencil
    answer: lápis
    accept: [o lápis]
    note: o lápis
    difficulty: easy
  - text: 🖌️ paintbrush
    answer: pincel
    accept: [o pincel]
    note: o pincel
    difficulty: hard
  - text: 📎 paperclip
    answer: clipe de papel
    accept: [o clipe de papel]
    note: o clipe de papel
    difficulty: hard
  - text: 📏 ruler
    answer: régua
    accept: [a régua]
    note: a régua
    difficulty: hard
  - text: ✂️ scissors
    answer: tesoura
    accept: [a tesoura]
    note: a tesoura
    difficulty: medium
  - text: 🔑 key
    answer: chave
    accept: [a chave]
    note: a chave
    difficulty: easy
  - text: 🪛 screwdriver
    answer: chave de fenda
    accept: [a chave de fenda]
    note: a chave de fenda
    difficulty: hard
  - text: 🪜 ladder
    answer: escada
    accept: [a escada]
    note: a escada
    difficulty: hard
  - text: 🚪 door
    answer: porta
    accept: [a porta]
    note: a porta
    difficulty: easy
  - text: 🪞 mirror
    answer: espelho
    accept: [o espelho]
    note: o espelho
    difficulty: medium
  - text: 🪟 window
    answer: janela
    accept: [a janela]
    note: a janela
    difficulty: easy
  - text: 🛏️ bed
    answer: cama
    accept: [a cama]
    note: a cama
    difficulty: easy
  - text: 🪑 chair
    answer: cadeira
    accept: [a cadeira]
    note: a cadeira
    difficulty: easy
  - text: 🚿 shower
    answer: chuveiro
    accept: [o chuveiro]
    note: o chuveiro
    difficulty: easy
  - text: 🛁 bathtub
    answer: banheira
    accept: [a banheira]
    note: a banheira
    difficulty: medium
  - text: 🧹 broom
    answer: vassoura
    accept: [a vassoura]
    note: a vassoura
    difficulty: hard
  - text: 🧺 basket
    answer: cesta
    accept: [a cesta]
    note: a cesta
    difficulty: medium
  - text: 🪣 bucket
    answer: balde
    accept: [o balde]
    note: o balde
    difficulty: hard
  - text: 🧼 soap
    answer: sabonete
    accept: [o sabonete]
    note: o sabonete
    difficulty: medium
  - text: 🪥 toothbrush
    answer: escova de dentes
    accept: [a escova de dentes]
    note: a escova de dentes
    difficulty: medium
  - text: 🧽 sponge
    answer: esponja
    accept: [a esponja]
    note: a esponja
    difficulty: medium
  - text: 🪙 coin
    answer: moeda
    accept: [a moeda]
    note: a moeda
    difficulty: medium
  - text: 🧭 compass
    answer: bússola
    accept: [a bússola]
    note: a bússola
    difficulty: hard
  - text: 🚌 bus
    answer: ônibus
    accept: [o ônibus]
    note: o ônibus
    difficulty: easy
  - text: 🛞 wheel
    answer: roda
    accept: [a roda]
    note: a roda
    difficulty: medium
  - text: 👔 tie (clothing)
    answer: gravata
    accept: [a gravata]
    note: a gravata
    difficulty: medium
  - text: 👕 T-shirt
    answer: camiseta
    accept: [a camiseta]
    note: a camiseta
    difficulty: easy
  - text: 👖
    answer: jeans
    accept: [o jeans]
    note: o jeans
    difficulty: medium
  - text: 💍 ring
    answer: anel
    accept: [o anel]
    note: o anel
    difficulty: medium
  - text: 📚 books
    answer: livros
    accept: [os livros]
    note: os livros
    difficulty: easy
  - text: 🔨 hammer
    answer: martelo
    accept: [o martelo]
    note: o martelo
    difficulty: medium
  - text: 🧲 magnet
    answer: ímã
    accept: [o ímã]
    note: o ímã
    difficulty: hard
  - text: 🚚 lorry
    answer: caminhão
    accept: [o caminhão]
    note: o caminhão
    difficulty: easy
  - text: 🎒 rucksack
    answer: mochila
    accept: [a mochila]
    note: a mochila
    difficulty: medium
