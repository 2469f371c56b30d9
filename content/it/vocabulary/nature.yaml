title: "Italian: nature"
description: Animals, plants and weather in Italian
language: it
credit: Names from Unicode CLDR, copyright Unicode, Inc., under the Unicode licence; selection, genders and difficulties model-labelled
questions:
  - text: 🐒 monkey
    answer: scimmia
    accept: [la scimmia]
    note: la scimmia
    difficulty: easy
  - text: 🐕 dog
    answer: cane
    accept: [il cane]
    note: il cane
    difficulty: easy
  - text: 🦊 fox
    answer: volpe
    accept: [la volpe]
    note: la volpe
    difficulty: medium
  - text: 🦝 raccoon
    answer: procione
    accept: [il procione]
    note: il procione
    difficulty: hard
  - text: 🐈 cat
    answer: gatto
    accept: [il gatto]
    note: il gatto
    difficulty: easy
  - text: 🦁 lion
    answer: leone
    accept: [il leone]
    note: il leone
    difficulty: easy
  - text: 🐎 horse
    answer: cavallo
    accept: [il cavallo]
    note: il cavallo
    difficulty: easy
  - text: 🦌 deer
    answer: cervo
    accept: [il cervo]
    note: il cervo
    difficulty: medium
  - text: 🐄 cow
    answer: mucca
    accept: [la mucca]
    note: la mucca
    difficulty: easy
  - text: 🐗 wild boar
    answer: cinghiale
    accept: [il cinghiale]
    note: il cinghiale
    difficulty: hard
  - text: 🐑 sheep
    answer: pecora
    accept: [la pecora]
    note: la pecora
    difficulty: easy
  - text: 🐐 goat
    answer: capra
    accept: [la capra]
    note: la capra
    difficulty: medium
  - text: 🐪 camel
    answer: cammello
    accept: [il cammello]
    note: il cammello
    difficulty: easy
  - text: 🐘 elephant
    answer: elefante
    accept: [l’elefante]
    note: l’elefante (m.)
    difficulty: easy
  - text: 🦏 rhinoceros
    answer: rinoceronte
    accept: [il rinoceronte]
    note: il rinoceronte
    difficulty: medium
  - text: 🦛 hippopotamus
    answer: ippopotamo
    accept: [l’ippopotamo]
    note: l’ippopotamo (m.)
    difficulty: medium
  - text: 🐁 mouse
    answer: topo
    accept: [il topo]
    note: il topo
    difficulty: easy
  - text: 🐀 rat
    answer: ratto
    accept: [il ratto]
    note: il ratto
    difficulty: easy
  - text: 🦫 beaver
    answer: castoro
    accept: [il castoro]
    note: il castoro
    difficulty: hard
  - text: 🦔 hedgehog
    answer: riccio
    accept: [il riccio]
    note: il riccio
    difficulty: hard
  - text: 🦇 bat (animal)
    answer: pipistrello
    accept: [il pipistrello]
    note: il pipistrello
    difficulty: hard
  - text: 🐻 bear
    answer: orso
    accept: [l’orso]
    note: l’orso (m.)
    difficulty: easy
  - text: 🐻‍❄️ polar bear
    answer: orso polare
    accept: [l’orso polare]
    note: l’orso polare (m.)
    difficulty: easy
  - text: 🦥 sloth
    answer: bradipo
    accept: [il bradipo]
    note: il bradipo
    difficulty: hard
  - text: 🦘 kangaroo
    answer: canguro
    accept: [il canguro]
    note: il canguro
    difficulty: easy
  - text: 🦡 badger
    answer: tasso
    accept: [il tasso]
    note: il tasso
    difficulty: hard
  - text: 🦃 turkey (bird)
    answer: tacchino
    accept: [il tacchino]
    note: il tacchino
    difficulty: medium
  - text: 🐓 cockerel
    answer: gallo
    accept: [il gallo]
    note: il gallo
    difficulty: medium
  - text: 🐦 bird
    answer: uccello
    accept: [l’uccello]
    note: l’uccello (m.)
    difficulty: easy
  - text: 🐧 penguin
    answer: pinguino
    accept: [il pinguino]
    note: il pinguino
    difficulty: easy
  - text: 🦅 eagle
    answer: aquila
    accept: [l’aquila]
    note: l’aquila (f.)
    difficulty: medium
  - text: 🦆 duck
    answer: anatra
    accept: [l’anatra]
    note: l’anatra (f.)
    difficulty: easy
  - text: 🦢 swan
    answer: cigno
    accept: [il cigno]
    note: il cigno
    difficulty: medium
  - text: 🦉 owl
    answer: gufo
    accept: [il gufo]
    note: il gufo
    difficulty: hard
  - text: 🪶 feather
    answer: piuma
    accept: [la piuma]
    note: la piuma
    difficulty: medium
  - text: 🦚 peacock
    answer: pavone
    accept: [il pavone]
    note: il pavone
    difficulty: hard
  - text: 🦜 parrot
    answer: pappagallo
    accept: [il pappagallo]
    note: il pappagallo
    difficulty: medium
  - text: 🐸 frog
    answer: rana
    accept: [la rana]
    note: la rana
    difficulty: medium
  - text: 🐊 crocodile
    answer: coccodrillo
    accept: [il coccodrillo]
    note: il coccodrillo
    difficulty: easy
  - text: 🐢 turtle
    answer: tartaruga
    accept: [la tartaruga]
    note: la tartaruga
    difficulty: medium
  - text: 🦎 lizard
    answer: lucertola
    accept: [la lucertola]
    note: la lucertola
    difficulty: hard
  - text: 🐍 snake
    answer: serpente
    accept: [il serpente]
    note: il serpente
    difficulty: easy
  - text: 🐋 whale
    answer: balena
    accept: [la balena]
    note: la balena
    difficulty: medium
  - text: 🐬 dolphin
    answer: delfino
    accept: [il delfino]
    note: il delfino
    difficulty: easy
  - text: 🦭 seal (animal)
    answer: foca
    accept: [la foca]
    note: la foca
    difficulty: medium
  - text: 🐟 fish
    answer: pesce
    accept: [il pesce]
    note: il pesce
    difficulty: easy
  - text: 🦈 shark
    answer: squalo
    accept: [lo squalo]
    note: lo squalo
    difficulty: medium
  - text: 🐙 octopus
    answer: polpo
    accept: [il polpo]
    note: il polpo
    difficulty: medium
  - text: 🦋 butterfly
    answer: farfalla
    accept: [la farfalla]
    note: la farfalla
    difficulty: medium
  - text: 🐜 ant
    answer: formica
    accept: [la formica]
    note: la formica
    difficulty: medium
  - text: 🐝 bee
    answer: ape
    accept: [l’ape]
    note: l’ape (f.)
    difficulty: medium
  - text: 🪲 beetle
    answer: coleottero
    accept: [il coleottero]
    note: il coleottero
    difficulty: hard
  - text: 🐞 ladybird
    answer: coccinella
    accept: [la coccinella]
    note: la coccinella
    difficulty: hard
  - text: 🦗 cricket (insect)
    answer: grillo
    accept: [il grillo]
    note: il grillo
    difficulty: hard
  - text: 🪳 cockroach
    answer: scarafaggio
    accept: [lo scarafaggio]
    note: lo scarafaggio
    difficulty: hard
  - text: 🕷️ spider
    answer: ragno
    accept: [il ragno]
    note: il ragno
    difficulty: medium
  - text: 🕸️ cobweb
    answer: ragnatela
    accept: [la ragnatela]
    note: la ragnatela
    difficulty: hard
  - text: 🪰 fly (insect)
    answer: mosca
    accept: [la mosca]
    note: la mosca
    difficulty: medium
  - text: 🪱 worm
    answer: verme
    accept: [il verme]
    note: il verme
    difficulty: medium
  - text: 🌻 sunflower
    answer: girasole
    accept: [il girasole]
    note: il girasole
    difficulty: medium
  - text: 🌷 tulip
    answer: tulipano
    accept: [il tulipano]
    note: il tulipano
    difficulty: easy
  - text: 🌴 palm tree
    answer: palma
    accept: [la palma]
    note: la palma
    difficulty: easy
  - text: ☀️ sun
    answer: sole
    accept: [il sole]
    note: il sole
    difficulty: easy
  - text: 🌕 full moon
    answer: luna piena
    accept: [la luna piena]
    note: la luna piena
    difficulty: medium
  - text: ☁️ cloud
    answer: nuvola
    accept: [la nuvola]
    note: la nuvola
    difficulty: easy
  - text: 🌫️ fog
    answer: nebbia
    accept: [la nebbia]
    note: la nebbia
    difficulty: medium
  - text: 🌈 rainbow
    answer: arcobaleno
    accept: [l’arcobaleno]
    note: l’arcobaleno (m.)
    difficulty: medium
  - text: ❄️ snowflake
    answer: fiocco di neve
    accept: [il fiocco di neve]
    note: il fiocco di neve
    difficulty: hard
  - text: 🔥 fire
    answer: fuoco
    accept: [il fuoco]
    note: il fuoco
    difficulty: easy
  - text: 💧 drop
    answer: goccia
    accept: [la goccia]
    note: la goccia
    difficulty: medium
  - text: 🌋 volcano
    answer: vulcano
    accept: [il vulcano]
    note: il vulcano
    difficulty: easy
  - text: ⛰️ mountain
    answer: montagna
    accept: [la montagna]
    note: la montagna
    difficulty: easy
  - text: 🏜️ desert
    answer: deserto
    accept: [il deserto]
    note: il deserto
    difficulty: easy
  - text: 🪨 rock
    answer: roccia
    accept: [la roccia]
    note: la roccia
    difficulty: medium
  - text: 🪵 wood
    answer: legna
    accept: [la legna]
    note: la legna
    difficulty: easy
  - text: 🐺 wolf
    answer: lupo
    accept: [il lupo]
    note: il lupo
    difficulty: easy
  - text: 🐅 tiger
    answer: tigre
    accept: [la tigre]
    note: la tigre
    difficulty: easy
  - text: 🦓
    answer: zebra
    accept: [la zebra]
    note: la zebra
    difficulty: hard
  - text: 🐖 pig
    answer: maiale
    accept: [il maiale]
    note: il maiale
    difficulty: easy
  - text: 🦒 giraffe
    answer: giraffa
    accept: [la giraffa]
    note: la giraffa
    difficulty: easy
  - text: 🐿️ squirrel
    answer: scoiattolo
    accept: [lo scoiattolo]
    note: lo scoiattolo
    difficulty: medium
  - text: 🦦 otter
    answer: lontra
    accept: [la lontra]
    note: la lontra
    difficulty: hard
  - text: 🦩 flamingo
    answer: fenicottero
    accept: [il fenicottero]
    note: il fenicottero
    difficulty: medium
  - text: 🐌 snail
    answer: lumaca
    accept: [la lumaca]
    note: la lumaca
    difficulty: medium
  - text: 🌼 flower
    answer: fiore
    accept: [il fiore]
    note: il fiore
    difficulty: easy
  - text: 🍀 four-leaf clover
    answer: quadrifoglio
    accept: [il quadrifoglio]
    note: il quadrifoglio
    difficulty: hard
  - text: 🐇 rabbit
    answer: coniglio
    accept: [il coniglio]
    note: il coniglio
    difficulty: easy
  - text: 🍄 mushroom
    answer: fungo
    accept: [il fungo]
    note: il fungo
    difficulty: medium
  - text: ⭐ star
    answer: stella
    accept: [la stella]
    note: la stella
    difficulty: easy
  - text: ☃️ snowman
    answer: pupazzo di neve
    accept: [il pupazzo di neve]
    note: il pupazzo di neve
    difficulty: medium
