title: "Spanish: nature"
description: Animals, plants and weather in Spanish
language: es
credit: Names from Unicode CLDR, copyright Unicode, Inc., under the Unicode licence; selection, genders and difficulties model-labelled
questions:
  - text: 🐒 monkey
    answer: mono
    accept: [el mono]
    note: el mono
    difficulty: easy
  - text: 🐕 dog
    answer: perro
    accept: [el perro]
    note: el perro
    difficulty: easy
  - text: 🦊 fox
    answer: zorro
    accept: [el zorro]
    note: el zorro
    difficulty: medium
  - text: 🦝 raccoon
    answer: mapache
    accept: [el mapache]
    note: el mapache
    difficulty: hard
  - text: 🐈 cat
    answer: gato
    accept: [el gato]
    note: el gato
    difficulty: easy
  - text: 🦁 lion
    answer: león
    accept: [el león]
    note: el león
    difficulty: easy
  - text: 🐎 horse
    answer: caballo
    accept: [el caballo]
    note: el caballo
    difficulty: easy
  - text: 🦌 deer
    answer: ciervo
    accept: [el ciervo]
    note: el ciervo
    difficulty: medium
  - text: 🐄 cow
    answer: vaca
    accept: [la vaca]
    note: la vaca
    difficulty: easy
  - text: 🐗 wild boar
    answer: jabalí
    accept: [el jabalí]
    note: el jabalí
    difficulty: hard
  - text: 🐑 sheep
    answer: oveja
    accept: [la oveja]
    note: la oveja
    difficulty: medium
  - text: 🐐 goat
    answer: cabra
    accept: [la cabra]
    note: la cabra
    difficulty: medium
  - text: 🐪 camel
    answer: camello
    accept: [el camello]
    note: el camello
    difficulty: easy
  - text: 🐘 elephant
    answer: elefante
    accept: [el elefante]
    note: el elefante
    difficulty: easy
  - text: 🦏 rhinoceros
    answer: rinoceronte
    accept: [el rinoceronte]
    note: el rinoceronte
    difficulty: medium
  - text: 🦛 hippopotamus
    answer: hipopótamo
    accept: [el hipopótamo]
    note: el hipopótamo
    difficulty: medium
  - text: 🐁 mouse
    answer: ratón
    accept: [el ratón]
    note: el ratón
    difficulty: easy
  - text: 🐀 rat
    answer: rata
    accept: [la rata]
    note: la rata
    difficulty: easy
  - text: 🦫 beaver
    answer: castor
    accept: [el castor]
    note: el castor
    difficulty: hard
  - text: 🦔 hedgehog
    answer: erizo
    accept: [el erizo]
    note: el erizo
    difficulty: hard
  - text: 🦇 bat (animal)
    answer: murciélago
    accept: [el murciélago]
    note: el murciélago
    difficulty: hard
  - text: 🐻 bear
    answer: oso
    accept: [el oso]
    note: el oso
    difficulty: easy
  - text: 🐻‍❄️ polar bear
    answer: oso polar
    accept: [el oso polar]
    note: el oso polar
    difficulty: medium
  - text: 🦥 sloth
    answer: perezoso
    accept: [el perezoso]
    note: el perezoso
    difficulty: hard
  - text: 🦘 kangaroo
    answer: canguro
    accept: [el canguro]
    note: el canguro
    difficulty: easy
  - text: 🦡 badger
    answer: tejón
    accept: [el tejón]
    note: el tejón
    difficulty: hard
  - text: 🦃 turkey (bird)
    answer: pavo
    accept: [el pavo]
    note: el pavo
    difficulty: medium
  - text: 🐓 cockerel
    answer: gallo
    accept: [el gallo]
    note: el gallo
    difficulty: medium
  - text: 🐦 bird
    answer: pájaro
    accept: [el pájaro]
    note: el pájaro
    difficulty: easy
  - text: 🐧 penguin
    answer: pingüino
    accept: [el pingüino]
    note: el pingüino
    difficulty: easy
  - text: 🦅 eagle
    answer: águila
    accept: [el águila]
    note: el águila (f.)
    difficulty: medium
  - text: 🦆 duck
    answer: pato
    accept: [el pato]
    note: el pato
    difficulty: easy
  - text: 🦢 swan
    answer: cisne
    accept: [el cisne]
    note: el cisne
    difficulty: medium
  - text: 🦉 owl
    answer: búho
    accept: [el búho]
    note: el búho
    difficulty: hard
  - text: 🪶 feather
    answer: pluma
    accept: [la pluma]
    note: la pluma
    difficulty: medium
  - text: 🦚 peacock
    answer: pavo real
    accept: [el pavo real]
    note: el pavo real
    difficulty: hard
  - text: 🦜 parrot
    answer: loro
    accept: [el loro]
    note: el loro
    difficulty: medium
  - text: 🐸 frog
    answer: rana
    accept: [la rana]
    note: la rana
    difficulty: medium
  - text: 🐊 crocodile
    answer: cocodrilo
    accept: [el cocodrilo]
    note: el cocodrilo
    difficulty: easy
  - text: 🐢 turtle
    answer: tortuga
    accept: [la tortuga]
    note: la tortuga
    difficulty: medium
  - text: 🦎 lizard
    answer: lagarto
    accept: [el lagarto]
    note: el lagarto
    difficulty: hard
  - text: 🐍 snake
    answer: serpiente
    accept: [la serpiente]
    note: la serpiente
    difficulty: easy
  - text: 🐋 whale
    answer: ballena
    accept: [la ballena]
    note: la ballena
    difficulty: medium
  - text: 🐬 dolphin
    answer: delfín
    accept: [el delfín]
    note: el delfín
    difficulty: easy
  - text: 🦭 seal (animal)
    answer: foca
    accept: [la foca]
    note: la foca
    difficulty: medium
  - text: 🐟 fish
    answer: pez
    accept: [el pez]
    note: el pez
    difficulty: easy
  - text: 🦈 shark
    answer: tiburón
    accept: [el tiburón]
    note: el tiburón
    difficulty: medium
  - text: 🐙 octopus
    answer: pulpo
    accept: [el pulpo]
    note: el pulpo
    difficulty: medium
  - text: 🦋 butterfly
    answer: mariposa
    accept: [la mariposa]
    note: la mariposa
    difficulty: medium
  - text: 🐜 ant
    answer: hormiga
    accept: [la hormiga]
    note: la hormiga
    difficulty: medium
  - text: 🐝 bee
    answer: abeja
    accept: [la abeja]
    note: la abeja
    difficulty: medium
  - text: 🪲 beetle
    answer: escarabajo
    accept: [el escarabajo]
    note: el escarabajo
    difficulty: hard
  - text: 🐞 ladybird
    answer: mariquita
    accept: [la mariquita]
    note: la mariquita
    difficulty: hard
  - text: 🦗 cricket (insect)
    answer: grillo
    accept: [el grillo]
    note: el grillo
    difficulty: hard
  - text: 🪳 cockroach
    answer: cucaracha
    accept: [la cucaracha]
    note: la cucaracha
    difficulty: hard
  - text: 🕷️ spider
    answer: araña
    accept: [la araña]
    note: la araña
    difficulty: medium
  - text: 🕸️ cobweb
    answer: tela de araña
    accept: [la tela de araña]
    note: la tela de araña
    difficulty: hard
  - text: 🪰 fly (insect)
    answer: mosca
    accept: [la mosca]
    note: la mosca
    difficulty: medium
  - text: 🪱 worm
    answer: gusano
    accept: [el gusano]
    note: el gusano
    difficulty: hard
  - text: 🌻 sunflower
    answer: girasol
    accept: [el girasol]
    note: el girasol
    difficulty: medium
  - text: 🌷 tulip
    answer: tulipán
    accept: [el tulipán]
    note: el tulipán
    difficulty: easy
  - text: 🌴 palm tree
    answer: palmera
    accept: [la palmera]
    note: la palmera
    difficulty: easy
  - text: ☀️ sun
    answer: sol
    accept: [el sol]
    note: el sol
    difficulty: easy
  - text: 🌕 full moon
    answer: luna llena
    accept: [la luna llena]
    note: la luna llena
    difficulty: medium
  - text: ☁️ cloud
    answer: nube
    accept: [la nube]
    note: la nube
    difficulty: easy
  - text: 🌫️ fog
    answer: niebla
    accept: [la niebla]
    note: la niebla
    difficulty: medium
  - text: 🌈 rainbow
    answer: arcoíris
    accept: [el arcoíris]
    note: el arcoíris
    difficulty: medium
  - text: ❄️ snowflake
    answer: copo de nieve
    accept: [el copo de nieve]
    note: el copo de nieve
    difficulty: hard
  - text: 🔥 fire
    answer: fuego
    accept: [el fuego]
    note: el fuego
    difficulty: easy
  - text: 💧 drop
    answer: gota
    accept: [la gota]
    note: la gota
    difficulty: medium
  - text: 🌋
    answer: volcán
    accept: [el volcán]
    note: el volcán
    difficulty: medium
  - text: ⛰️ mountain
    answer: montaña
    accept: [la montaña]
    note: la montaña
    difficulty: easy
  - text: 🏜️ desert
    answer: desierto
    accept: [el desierto]
    note: el desierto
    difficulty: easy
  - text: 🪨 rock
    answer: piedra
    accept: [la piedra]
    note: la piedra
    difficulty: easy
  - text: 🪵 wood
    answer: madera
    accept: [la madera]
    note: la madera
    difficulty: medium
  - text: 🐺 wolf
    answer: lobo
    accept: [el lobo]
    note: el lobo
    difficulty: easy
  - text: 🐅 tiger
    answer: tigre
    accept: [el tigre]
    note: el tigre
    difficulty: easy
  - text: 🦓 zebra
    answer: cebra
    accept: [la cebra]
    note: la cebra
    difficulty: easy
  - text: 🐖 pig
    answer: cerdo
    accept: [el cerdo]
    note: el cerdo
    difficulty: easy
  - text: 🦒 giraffe
    answer: jirafa
    accept: [la jirafa]
    note: la jirafa
    difficulty: easy
  - text: 🐿️ squirrel
    answer: ardilla
    accept: [la ardilla]
    note: la ardilla
    difficulty: medium
  - text: 🦦 otter
    answer: nutria
    accept: [la nutria]
    note: la nutria
    difficulty: hard
  - text: 🦩 flamingo
    answer: flamenco
    accept: [el flamenco]
    note: el flamenco
    difficulty: medium
  - text: 🐌 snail
    answer: caracol
    accept: [el caracol]
    note: el caracol
    difficulty: medium
  - text: 🌼 flower
    answer: flor
    accept: [la flor]
    note: la flor
    difficulty: easy
  - text: 🍀 four-leaf clover
    answer: trébol de cuatro hojas
    accept: [el trébol de cuatro hojas]
    note: el trébol de cuatro hojas
    difficulty: hard
  - text: 🐇 rabbit
    answer: conejo
    accept: [el conejo]
    note: el conejo
    difficulty: easy
  - text: 🍄 mushroom
    answer: seta
    accept: [la seta]
    note: la seta
    difficulty: medium
  - text: ⭐ star
    answer: estrella
    accept: [la estrella]
    note: la estrella
    difficulty: easy
