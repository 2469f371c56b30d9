title: "French: food"
description: Food and the kitchen in French, from English clues
language: fr
credit: Names from Unicode CLDR, copyright Unicode, Inc., under the Unicode licence; selection and difficulties model-labelled
questions:
  - text: grapes
    answer: raisin
    difficulty: easy
  - text: watermelon
    answer: pastèque
    difficulty: medium
  - text: tangerine
    answer: mandarine
    difficulty: easy
  - text: lemon
    answer: citron
    difficulty: easy
  - text: banana
    answer: banane
    difficulty: easy
  - text: pineapple
    answer: ananas
    difficulty: medium
  - text: red apple
    answer: pomme rouge
    difficulty: easy
  - text: green apple
    answer: pomme verte
    difficulty: easy
  - text: pear
    answer: poire
    difficulty: easy
  - text: peach
    answer: pêche
    difficulty: medium
  - text: cherries
    answer: cerises
    difficulty: medium
  - text: strawberry
    answer: fraise
    difficulty: easy
  - text: blueberries
    answer: myrtilles
    difficulty: hard
  - text: tomato
    answer: tomate
    difficulty: easy
  - text: coconut
    answer: noix de coco
    difficulty: easy
  - text: avocado
    answer: avocat
    difficulty: medium
  - text: potato
    answer: pomme de terre
    difficulty: easy
  - text: carrot
    answer: carotte
    difficulty: easy
  - text: corn on the cob
    answer: épi de maïs
    difficulty: hard
  - text: chilli
    answer: piment rouge
    difficulty: medium
  - text: sweet pepper
    answer: poivron
    difficulty: medium
  - text: cucumber
    answer: concombre
    difficulty: medium
  - text: broccoli
    answer: brocoli
    difficulty: easy
  - text: garlic
    answer: ail
    difficulty: medium
  - text: onion
    answer: oignon
    difficulty: medium
  - text: peanuts
    answer: cacahuètes
    difficulty: hard
  - text: chestnut
    answer: châtaigne
    difficulty: hard
  - text: bread
    answer: pain
    difficulty: easy
  - text: waffle
    answer: gaufre
    difficulty: medium
  - text: chips (fries)
    answer: frites
    difficulty: easy
  - text: egg
    answer: œuf
    difficulty: easy
  - text: butter
    answer: beurre
    difficulty: easy
  - text: salt
    answer: sel
    difficulty: easy
  - text: crab
    answer: crabe
    difficulty: medium
  - text: lobster
    answer: homard
    difficulty: hard
  - text: prawn
    answer: crevette
    difficulty: hard
  - text: squid
    answer: calamar
    difficulty: hard
  - text: oyster
    answer: huître
    difficulty: hard
  - text: ice cream
    answer: glace
    difficulty: easy
  - text: birthday cake
    answer: gâteau d’anniversaire
    difficulty: medium
  - text: sweet (candy)
    answer: bonbon
    difficulty: easy
  - text: baby bottle
    answer: biberon
    difficulty: hard
  - text: glass of milk
    answer: verre de lait
    difficulty: easy
  - text: teapot
    answer: théière
    difficulty: hard
  - text: ice cube
    answer: glaçon
    difficulty: hard
  - text: chopsticks
    answer: baguettes
    difficulty: hard
  - text: spoon
    answer: cuillère
    difficulty: medium
  - text: kitchen knife
    answer: couteau de cuisine
    difficulty: medium
  - text: beans
    answer: haricots
    difficulty: medium
  - text: jar
    answer: bocal
    difficulty: hard
