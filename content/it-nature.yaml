title: "Italian: nature"
description: Animals, plants and weather in Italian, from English clues
language: it
credit: Names from Unicode CLDR, copyright Unicode, Inc., under the Unicode licence; selection and difficulties model-labelled
questions:
  - text: monkey
    answer: scimmia
    difficulty: easy
  - text: dog
    answer: cane
    difficulty: easy
  - text: wolf
    answer: lupo
    difficulty: easy
  - text: fox
    answer: volpe
    difficulty: medium
  - text: raccoon
    answer: procione
    difficulty: hard
  - text: cat
    answer: gatto
    difficulty: easy
  - text: lion
    answer: leone
    difficulty: easy
  - text: tiger
    answer: tigre
    difficulty: easy
  - text: horse
    answer: cavallo
    difficulty: easy
  - text: deer
    answer: cervo
    difficulty: medium
  - text: wild boar
    answer: cinghiale
    difficulty: hard
  - text: goat
    answer: capra
    difficulty: medium
  - text: camel
    answer: cammello
    difficulty: easy
  - text: giraffe
    answer: giraffa
    difficulty: easy
  - text: elephant
    answer: elefante
    difficulty: easy
  - text: rhinoceros
    answer: rinoceronte
    difficulty: medium
  - text: hippopotamus
    answer: ippopotamo
    difficulty: medium
  - text: mouse (animal)
    answer: topo
    difficulty: easy
  - text: rat
    answer: ratto
    difficulty: easy
  - text: rabbit
    answer: coniglio
    difficulty: easy
  - text: squirrel
    answer: scoiattolo
    difficulty: medium
  - text: beaver
    answer: castoro
    difficulty: hard
  - text: hedgehog
    answer: riccio
    difficulty: hard
  - text: bat (animal)
    answer: pipistrello
    difficulty: hard
  - text: bear
    answer: orso
    difficulty: easy
  - text: polar bear
    answer: orso polare
    difficulty: easy
  - text: sloth
    answer: bradipo
    difficulty: hard
  - text: otter
    answer: lontra
    difficulty: hard
  - text: kangaroo
    answer: canguro
    difficulty: easy
  - text: badger
    answer: tasso
    difficulty: hard
  - text: turkey (bird)
    answer: tacchino
    difficulty: medium
  - text: cockerel
    answer: gallo
    difficulty: medium
  - text: penguin
    answer: pinguino
    difficulty: easy
  - text: eagle
    answer: aquila
    difficulty: medium
  - text: duck
    answer: anatra
    difficulty: easy
  - text: swan
    answer: cigno
    difficulty: medium
  - text: owl
    answer: gufo
    difficulty: hard
  - text: feather
    answer: piuma
    difficulty: medium
  - text: flamingo
    answer: fenicottero
    difficulty: medium
  - text: peacock
    answer: pavone
    difficulty: hard
  - text: parrot
    answer: pappagallo
    difficulty: medium
  - text: frog
    answer: rana
    difficulty: medium
  - text: crocodile
    answer: coccodrillo
    difficulty: easy
  - text: turtle
    answer: tartaruga
    difficulty: medium
  - text: lizard
    answer: lucertola
    difficulty: hard
  - text: snake
    answer: serpente
    difficulty: easy
  - text: whale
    answer: balena
    difficulty: medium
  - text: dolphin
    answer: delfino
    difficulty: easy
  - text: seal (animal)
    answer: foca
    difficulty: medium
  - text: fish (animal)
    answer: pesce
    difficulty: easy
  - text: shark
    answer: squalo
    difficulty: medium
  - text: octopus
    answer: polpo
    difficulty: medium
  - text: snail
    answer: lumaca
    difficulty: medium
  - text: butterfly
    answer: farfalla
    difficulty: medium
  - text: ant
    answer: formica
    difficulty: medium
  - text: bee
    answer: ape
    difficulty: medium
  - text: ladybird
    answer: coccinella
    difficulty: hard
  - text: cricket (insect)
    answer: grillo
    difficulty: hard
  - text: cockroach
    answer: scarafaggio
    difficulty: hard
  - text: spider
    answer: ragno
    difficulty: medium
  - text: cobweb
    answer: ragnatela
    difficulty: hard
  - text: fly (insect)
    answer: mosca
    difficulty: medium
  - text: worm
    answer: verme
    difficulty: medium
  - text: sunflower
    answer: girasole
    difficulty: medium
  - text: tulip
    answer: tulipano
    difficulty: easy
  - text: flower
    answer: fiore
    difficulty: easy
  - text: palm tree
    answer: palma
    difficulty: easy
  - text: four-leaf clover
    answer: quadrifoglio
    difficulty: hard
  - text: mushroom
    answer: fungo
    difficulty: medium
  - text: sun
    answer: sole
    difficulty: easy
  - text: full moon
    answer: luna piena
    difficulty: medium
  - text: star
    answer: stella
    difficulty: easy
  - text: cloud
    answer: nuvola
    difficulty: easy
  - text: fog
    answer: nebbia
    difficulty: medium
  - text: rainbow
    answer: arcobaleno
    difficulty: medium
  - text: snowflake
    answer: fiocco di neve
    difficulty: hard
  - text: snowman
    answer: pupazzo di neve
    difficulty: medium
  - text: fire
    answer: fuoco
    difficulty: easy
  - text: drop (of water)
    answer: goccia
    difficulty: medium
  - text: volcano
    answer: vulcano
    difficulty: easy
  - text: mountain
    answer: montagna
    difficulty: easy
  - text: desert
    answer: deserto
    difficulty: easy
  - text: rock
    answer: roccia
    difficulty: medium
