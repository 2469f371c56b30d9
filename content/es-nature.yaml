title: "Spanish: nature"
description: Animals, plants and weather in Spanish, from English clues
language: es
credit: Names from Unicode CLDR, copyright Unicode, Inc., under the Unicode licence; selection and difficulties model-labelled
questions:
  - text: monkey
    answer: mono
    difficulty: easy
  - text: dog
    answer: perro
    difficulty: easy
  - text: wolf
    answer: lobo
    difficulty: easy
  - text: fox
    answer: zorro
    difficulty: medium
  - text: raccoon
    answer: mapache
    difficulty: hard
  - text: cat
    answer: gato
    difficulty: easy
  - text: lion
    answer: león
    difficulty: easy
  - text: tiger
    answer: tigre
    difficulty: easy
  - text: horse
    answer: caballo
    difficulty: easy
  - text: zebra
    answer: cebra
    difficulty: easy
  - text: deer
    answer: ciervo
    difficulty: medium
  - text: cow
    answer: vaca
    difficulty: easy
  - text: pig
    answer: cerdo
    difficulty: easy
  - text: wild boar
    answer: jabalí
    difficulty: hard
  - text: sheep
    answer: oveja
    difficulty: medium
  - text: goat
    answer: cabra
    difficulty: medium
  - text: camel
    answer: camello
    difficulty: easy
  - text: giraffe
    answer: jirafa
    difficulty: easy
  - text: elephant
    answer: elefante
    difficulty: easy
  - text: rhinoceros
    answer: rinoceronte
    difficulty: medium
  - text: hippopotamus
    answer: hipopótamo
    difficulty: medium
  - text: mouse (animal)
    answer: ratón
    difficulty: easy
  - text: rat
    answer: rata
    difficulty: easy
  - text: squirrel
    answer: ardilla
    difficulty: medium
  - text: beaver
    answer: castor
    difficulty: hard
  - text: hedgehog
    answer: erizo
    difficulty: hard
  - text: bat (animal)
    answer: murciélago
    difficulty: hard
  - text: bear
    answer: oso
    difficulty: easy
  - text: sloth
    answer: perezoso
    difficulty: hard
  - text: otter
    answer: nutria
    difficulty: hard
  - text: kangaroo
    answer: canguro
    difficulty: easy
  - text: badger
    answer: tejón
    difficulty: hard
  - text: turkey (bird)
    answer: pavo
    difficulty: medium
  - text: cockerel
    answer: gallo
    difficulty: medium
  - text: penguin
    answer: pingüino
    difficulty: easy
  - text: eagle
    answer: águila
    difficulty: medium
  - text: swan
    answer: cisne
    difficulty: medium
  - text: owl
    answer: búho
    difficulty: hard
  - text: feather
    answer: pluma
    difficulty: medium
  - text: flamingo
    answer: flamenco
    difficulty: medium
  - text: peacock
    answer: pavo real
    difficulty: hard
  - text: parrot
    answer: loro
    difficulty: medium
  - text: frog
    answer: rana
    difficulty: medium
  - text: crocodile
    answer: cocodrilo
    difficulty: easy
  - text: turtle
    answer: tortuga
    difficulty: medium
  - text: lizard
    answer: lagarto
    difficulty: hard
  - text: snake
    answer: serpiente
    difficulty: easy
  - text: whale
    answer: ballena
    difficulty: medium
  - text: dolphin
    answer: delfín
    difficulty: easy
  - text: seal (animal)
    answer: foca
    difficulty: medium
  - text: fish (animal)
    answer: pez
    difficulty: easy
  - text: shark
    answer: tiburón
    difficulty: medium
  - text: octopus
    answer: pulpo
    difficulty: medium
  - text: snail
    answer: caracol
    difficulty: medium
  - text: ant
    answer: hormiga
    difficulty: medium
  - text: bee
    answer: abeja
    difficulty: medium
  - text: beetle
    answer: escarabajo
    difficulty: hard
  - text: cricket (insect)
    answer: grillo
    difficulty: hard
  - text: cockroach
    answer: cucaracha
    difficulty: hard
  - text: spider
    answer: araña
    difficulty: medium
  - text: cobweb
    answer: tela de araña
    difficulty: hard
  - text: fly (insect)
    answer: mosca
    difficulty: medium
  - text: sunflower
    answer: girasol
    difficulty: medium
  - text: tulip
    answer: tulipán
    difficulty: easy
  - text: flower
    answer: flor
    difficulty: easy
  - text: palm tree
    answer: palmera
    difficulty: easy
  - text: four-leaf clover
    answer: trébol de cuatro hojas
    difficulty: hard
  - text: sun
    answer: sol
    difficulty: easy
  - text: full moon
    answer: luna llena
    difficulty: medium
  - text: cloud
    answer: nube
    difficulty: easy
  - text: fog
    answer: niebla
    difficulty: medium
  - text: rainbow
    answer: arcoíris
    difficulty: medium
  - text: snowflake
    answer: copo de nieve
    difficulty: hard
  - text: fire
    answer: fuego
    difficulty: easy
  - text: drop (of water)
    answer: gota
    difficulty: medium
  - text: mountain
    answer: montaña
    difficulty: easy
  - text: desert
    answer: desierto
    difficulty: easy
  - text: wood (material)
    answer: madera
    difficulty: medium
