title: "Portuguese: nature"
description: Animals, plants and weather in Portuguese
language: pt
credit: Names from Unicode CLDR, copyright Unicode, Inc., under the Unicode licence; selection, genders and difficulties model-labelled
questions:
  - text: 🐒 monkey
    answer: macaco
    accept: [o macaco]
    note: o macaco
    difficulty: easy
  - text: 🐕 dog
    answer: cachorro
    accept: [o cachorro]
    note: o cachorro
    difficulty: easy
  - text: 🦊 fox
    answer: raposa
    accept: [a raposa]
    note: a raposa
    difficulty: easy
  - text: 🦝 raccoon
    answer: guaxinim
    accept: [o guaxinim]
    note: o guaxinim
    difficulty: hard
  - text: 🐈 cat
    answer: gato
    accept: [o gato]
    note: o gato
    difficulty: easy
  - text: 🦁 lion
    answer: leão
    accept: [o leão]
    note: o leão
    difficulty: easy
  - text: 🐎 horse
    answer: cavalo
    accept: [o cavalo]
    note: o cavalo
    difficulty: easy
  - text: 🦌 deer
    answer: cervo
    accept: [o cervo]
    note: o cervo
    difficulty: medium
  - text: 🐄 cow
    answer: vaca
    accept: [a vaca]
    note: a vaca
    difficulty: easy
  - text: 🐗 wild boar
    answer: javali
    accept: [o javali]
    note: o javali
    difficulty: hard
  - text: 🐑 sheep
    answer: ovelha
    accept: [a ovelha]
    note: a ovelha
    difficulty: medium
  - text: 🐐 goat
    answer: cabra
    accept: [a cabra]
    note: a cabra
    difficulty: medium
  - text: 🐪 camel
    answer: camelo
    accept: [o camelo]
    note: o camelo
    difficulty: medium
  - text: 🐘 elephant
    answer: elefante
    accept: [o elefante]
    note: o elefante
    difficulty: easy
  - text: 🦏 rhinoceros
    answer: rinoceronte
    accept: [o rinoceronte]
    note: o rinoceronte
    difficulty: medium
  - text: 🦛 hippopotamus
    answer: hipopótamo
    accept: [o hipopótamo]
    note: o hipopótamo
    difficulty: medium
  - text: 🐁 mouse
    answer: camundongo
    accept: [o camundongo]
    note: o camundongo
    difficulty: easy
  - text: 🐀 rat
    answer: rato
    accept: [o rato]
    note: o rato
    difficulty: easy
  - text: 🦫 beaver
    answer: castor
    accept: [o castor]
    note: o castor
    difficulty: hard
  - text: 🦔 hedgehog
    answer: ouriço
    accept: [o ouriço]
    note: o ouriço
    difficulty: hard
  - text: 🦇 bat (animal)
    answer: morcego
    accept: [o morcego]
    note: o morcego
    difficulty: hard
  - text: 🐻 bear
    answer: urso
    accept: [o urso]
    note: o urso
    difficulty: easy
  - text: 🐻‍❄️ polar bear
    answer: urso polar
    accept: [o urso polar]
    note: o urso polar
    difficulty: medium
  - text: 🦥 sloth
    answer: preguiça
    accept: [a preguiça]
    note: a preguiça
    difficulty: hard
  - text: 🦘 kangaroo
    answer: canguru
    accept: [o canguru]
    note: o canguru
    difficulty: easy
  - text: 🦡 badger
    answer: texugo
    accept: [o texugo]
    note: o texugo
    difficulty: hard
  - text: 🦃 turkey (bird)
    answer: peru
    accept: [o peru]
    note: o peru
    difficulty: hard
  - text: 🐓 cockerel
    answer: galo
    accept: [o galo]
    note: o galo
    difficulty: medium
  - text: 🐦 bird
    answer: pássaro
    accept: [o pássaro]
    note: o pássaro
    difficulty: easy
  - text: 🐧 penguin
    answer: pinguim
    accept: [o pinguim]
    note: o pinguim
    difficulty: easy
  - text: 🦅 eagle
    answer: águia
    accept: [a águia]
    note: a águia
    difficulty: medium
  - text: 🦆 duck
    answer: pato
    accept: [o pato]
    note: o pato
    difficulty: easy
  - text: 🦢 swan
    answer: cisne
    accept: [o cisne]
    note: o cisne
    difficulty: medium
  - text: 🦉 owl
    answer: coruja
    accept: [a coruja]
    note: a coruja
    difficulty: hard
  - text: 🪶 feather
    answer: pena
    accept: [a pena]
    note: a pena
    difficulty: medium
  - text: 🦚 peacock
    answer: pavão
    accept: [o pavão]
    note: o pavão
    difficulty: hard
  - text: 🦜 parrot
    answer: papagaio
    accept: [o papagaio]
    note: o papagaio
    difficulty: medium
  - text: 🐸 frog
    answer: sapo
    accept: [o sapo]
    note: o sapo
    difficulty: easy
  - text: 🐊 crocodile
    answer: crocodilo
    accept: [o crocodilo]
    note: o crocodilo
    difficulty: easy
  - text: 🐢 turtle
    answer: tartaruga
    accept: [a tartaruga]
    note: a tartaruga
    difficulty: medium
  - text: 🦎 lizard
    answer: lagarto
    accept: [o lagarto]
    note: o lagarto
    difficulty: hard
  - text: 🐍 snake
    answer: cobra
    accept: [a cobra]
    note: a cobra
    difficulty: easy
  - text: 🐋 whale
    answer: baleia
    accept: [a baleia]
    note: a baleia
    difficulty: medium
  - text: 🐬 dolphin
    answer: golfinho
    accept: [o golfinho]
    note: o golfinho
    difficulty: easy
  - text: 🦭 seal (animal)
    answer: foca
    accept: [a foca]
    note: a foca
    difficulty: medium
  - text: 🐟 fish
    answer: peixe
    accept: [o peixe]
    note: o peixe
    difficulty: easy
  - text: 🦈 shark
    answer: tubarão
    accept: [o tubarão]
    note: o tubarão
    difficulty: medium
  - text: 🐙 octopus
    answer: polvo
    accept: [o polvo]
    note: o polvo
    difficulty: medium
  - text: 🦋 butterfly
    answer: borboleta
    accept: [a borboleta]
    note: a borboleta
    difficulty: medium
  - text: 🐜 ant
    answer: formiga
    accept: [a formiga]
    note: a formiga
    difficulty: medium
  - text: 🐝 bee
    answer: abelha
    accept: [a abelha]
    note: a abelha
    difficulty: medium
  - text: 🪲 beetle
    answer: besouro
    accept: [o besouro]
    note: o besouro
    difficulty: hard
  - text: 🐞 ladybird
    answer: joaninha
    accept: [a joaninha]
    note: a joaninha
    difficulty: hard
  - text: 🦗 cricket (insect)
    answer: grilo
    accept: [o grilo]
    note: o grilo
    difficulty: hard
  - text: 🪳 cockroach
    answer: barata
    accept: [a barata]
    note: a barata
    difficulty: hard
  - text: 🕷️ spider
    answer: aranha
    accept: [a aranha]
    note: a aranha
    difficulty: easy
  - text: 🕸️ cobweb
    answer: teia de aranha
    accept: [a teia de aranha]
    note: a teia de aranha
    difficulty: hard
  - text: 🪰 fly (insect)
    answer: mosca
    accept: [a mosca]
    note: a mosca
    difficulty: medium
  - text: 🪱 worm
    answer: minhoca
    accept: [a minhoca]
    note: a minhoca
    difficulty: medium
  - text: 🌻 sunflower
    answer: girassol
    accept: [o girassol]
    note: o girassol
    difficulty: medium
  - text: 🌷 tulip
    answer: tulipa
    accept: [a tulipa]
    note: a tulipa
    difficulty: easy
  - text: 🌴 palm tree
    answer: palmeira
    accept: [a palmeira]
    note: a palmeira
    difficulty: easy
  - text: ☀️ sun
    answer: sol
    accept: [o sol]
    note: o sol
    difficulty: easy
  - text: 🌕 full moon
    answer: lua cheia
    accept: [a lua cheia]
    note: a lua cheia
    difficulty: medium
  - text: ☁️ cloud
    answer: nuvem
    accept: [a nuvem]
    note: a nuvem
    difficulty: easy
  - text: 🌫️ fog
    answer: nevoeiro
    accept: [o nevoeiro]
    note: o nevoeiro
    difficulty: medium
  - text: 🌈 rainbow
    answer: arco-íris
    accept: [o arco-íris]
    note: o arco-íris
    difficulty: medium
  - text: ❄️ snowflake
    answer: floco de neve
    accept: [o floco de neve]
    note: o floco de neve
    difficulty: hard
  - text: 🔥 fire
    answer: fogo
    accept: [o fogo]
    note: o fogo
    difficulty: easy
  - text: 💧 drop
    answer: gota
    accept: [a gota]
    note: a gota
    difficulty: medium
  - text: 🌋 volcano
    answer: vulcão
    accept: [o vulcão]
    note: o vulcão
    difficulty: easy
  - text: ⛰️ mountain
    answer: montanha
    accept: [a montanha]
    note: a montanha
    difficulty: easy
  - text: 🏜️ desert
    answer: deserto
    accept: [o deserto]
    note: o deserto
    difficulty: easy
  - text: 🪨 rock
    answer: pedra
    accept: [a pedra]
    note: a pedra
    difficulty: medium
  - text: 🪵 wood
    answer: madeira
    accept: [a madeira]
    note: a madeira
    difficulty: medium
  - text: 🐺 wolf
    answer: lobo
    accept: [o lobo]
    note: o lobo
    difficulty: easy
  - text: 🐅 tiger
    answer: tigre
    accept: [o tigre]
    note: o tigre
    difficulty: easy
  - text: 🦓
    answer: zebra
    accept: [a zebra]
    note: a zebra
    difficulty: hard
  - text: 🐖 pig
    answer: porco
    accept: [o porco]
    note: o porco
    difficulty: easy
  - text: 🦒 giraffe
    answer: girafa
    accept: [a girafa]
    note: a girafa
    difficulty: easy
  - text: 🐿️ squirrel
    answer: esquilo
    accept: [o esquilo]
    note: o esquilo
    difficulty: medium
  - text: 🦦 otter
    answer: lontra
    accept: [a lontra]
    note: a lontra
    difficulty: hard
  - text: 🦩
    answer: flamingo
    accept: [o flamingo]
    note: o flamingo
    difficulty: hard
  - text: 🐌 snail
    answer: caracol
    accept: [o caracol]
    note: o caracol
    difficulty: medium
  - text: 🌼 flower
    answer: flor
    accept: [a flor]
    note: a flor
    difficulty: easy
  - text: 🍀 four-leaf clover
    answer: trevo de quatro folhas
    accept: [o trevo de quatro folhas]
    note: o trevo de quatro folhas
    difficulty: hard
  - text: 🐇 rabbit
    answer: coelho
    accept: [o coelho]
    note: o coelho
    difficulty: easy
  - text: 🍄 mushroom
    answer: cogumelo
    accept: [o cogumelo]
    note: o cogumelo
    difficulty: medium
  - text: ⭐ star
    answer: estrela
    accept: [a estrela]
    note: a estrela
    difficulty: easy
  - text: ☃️ snowman
    answer: boneco de neve
    accept: [o boneco de neve]
    note: o boneco de neve
    difficulty: medium
