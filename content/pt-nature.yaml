title: "Portuguese: nature"
description: Animals, plants and weather in Brazilian Portuguese, from English clues
language: pt
credit: Names from Unicode CLDR, copyright Unicode, Inc., under the Unicode licence; selection and difficulties model-labelled
questions:
  - text: dog
    answer: cachorro
    difficulty: easy
  - text: raccoon
    answer: guaxinim
    difficulty: hard
  - text: cat
    answer: gato
    difficulty: easy
  - text: tiger
    answer: tigre
    difficulty: easy
  - text: horse
    answer: cavalo
    difficulty: easy
  - text: pig
    answer: porco
    difficulty: easy
  - text: wild boar
    answer: javali
    difficulty: hard
  - text: sheep
    answer: ovelha
    difficulty: medium
  - text: goat
    answer: cabra
    difficulty: medium
  - text: giraffe
    answer: girafa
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
    answer: camundongo
    difficulty: easy
  - text: rat
    answer: rato
    difficulty: easy
  - text: rabbit
    answer: coelho
    difficulty: easy
  - text: squirrel
    answer: esquilo
    difficulty: medium
  - text: beaver
    answer: castor
    difficulty: hard
  - text: bat (animal)
    answer: morcego
    difficulty: hard
  - text: sloth
    answer: preguiça
    difficulty: hard
  - text: otter
    answer: lontra
    difficulty: hard
  - text: kangaroo
    answer: canguru
    difficulty: easy
  - text: badger
    answer: texugo
    difficulty: hard
  - text: cockerel
    answer: galo
    difficulty: medium
  - text: bird
    answer: pássaro
    difficulty: easy
  - text: penguin
    answer: pinguim
    difficulty: easy
  - text: eagle
    answer: águia
    difficulty: medium
  - text: duck
    answer: pato
    difficulty: easy
  - text: swan
    answer: cisne
    difficulty: medium
  - text: owl
    answer: coruja
    difficulty: hard
  - text: feather
    answer: pena
    difficulty: medium
  - text: peacock
    answer: pavão
    difficulty: hard
  - text: parrot
    answer: papagaio
    difficulty: medium
  - text: crocodile
    answer: crocodilo
    difficulty: easy
  - text: turtle
    answer: tartaruga
    difficulty: medium
  - text: whale
    answer: baleia
    difficulty: medium
  - text: dolphin
    answer: golfinho
    difficulty: easy
  - text: seal (animal)
    answer: foca
    difficulty: medium
  - text: fish (animal)
    answer: peixe
    difficulty: easy
  - text: shark
    answer: tubarão
    difficulty: medium
  - text: octopus
    answer: polvo
    difficulty: medium
  - text: snail
    answer: caracol
    difficulty: medium
  - text: butterfly
    answer: borboleta
    difficulty: medium
  - text: ant
    answer: formiga
    difficulty: medium
  - text: bee
    answer: abelha
    difficulty: medium
  - text: beetle
    answer: besouro
    difficulty: hard
  - text: ladybird
    answer: joaninha
    difficulty: hard
  - text: cricket (insect)
    answer: grilo
    difficulty: hard
  - text: cockroach
    answer: barata
    difficulty: hard
  - text: cobweb
    answer: teia de aranha
    difficulty: hard
  - text: fly (insect)
    answer: mosca
    difficulty: medium
  - text: worm
    answer: minhoca
    difficulty: medium
  - text: sunflower
    answer: girassol
    difficulty: medium
  - text: tulip
    answer: tulipa
    difficulty: easy
  - text: flower
    answer: flor
    difficulty: easy
  - text: palm tree
    answer: palmeira
    difficulty: easy
  - text: four-leaf clover
    answer: trevo de quatro folhas
    difficulty: hard
  - text: mushroom
    answer: cogumelo
    difficulty: medium
  - text: sun
    answer: sol
    difficulty: easy
  - text: full moon
    answer: lua cheia
    difficulty: medium
  - text: cloud
    answer: nuvem
    difficulty: easy
  - text: fog
    answer: nevoeiro
    difficulty: medium
  - text: rainbow
    answer: arco-íris
    difficulty: medium
  - text: snowflake
    answer: floco de neve
    difficulty: hard
  - text: snowman
    answer: boneco de neve
    difficulty: medium
  - text: fire
    answer: fogo
    difficulty: easy
  - text: drop (of water)
    answer: gota
    difficulty: medium
  - text: volcano
    answer: vulcão
    difficulty: easy
  - text: mountain
    answer: montanha
    difficulty: easy
  - text: desert
    answer: deserto
    difficulty: easy
  - text: rock
    answer: pedra
    difficulty: medium
  - text: wood (material)
    answer: madeira
    difficulty: medium
