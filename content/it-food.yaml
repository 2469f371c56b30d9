title: "Italian: food"
description: Food and the kitchen in Italian, from English clues
language: it
credit: Names from Unicode CLDR, copyright Unicode, Inc., under the Unicode licence; selection and difficulties model-labelled
questions:
  - text: grapes
    answer: uva
    difficulty: easy
  - text: melon
    answer: melone
    difficulty: easy
  - text: watermelon
    answer: anguria
    difficulty: medium
  - text: tangerine
    answer: mandarino
    difficulty: easy
  - text: lemon
    answer: limone
    difficulty: easy
  - text: pineapple
    answer: ananas
    difficulty: medium
  - text: red apple
    answer: mela rossa
    difficulty: easy
  - text: green apple
    answer: mela verde
    difficulty: easy
  - text: pear
    answer: pera
    difficulty: easy
  - text: peach
    answer: pesca
    difficulty: medium
  - text: cherries
    answer: ciliegie
    difficulty: medium
  - text: strawberry
    answer: fragola
    difficulty: easy
  - text: blueberries
    answer: mirtilli
    difficulty: hard
  - text: tomato
    answer: pomodoro
    difficulty: easy
  - text: olive
    answer: oliva
    difficulty: easy
  - text: coconut
    answer: cocco
    difficulty: easy
  - text: aubergine
    answer: melanzana
    difficulty: hard
  - text: carrot
    answer: carota
    difficulty: easy
  - text: corn on the cob
    answer: pannocchia
    difficulty: hard
  - text: chilli
    answer: peperoncino
    difficulty: medium
  - text: sweet pepper
    answer: peperone
    difficulty: medium
  - text: cucumber
    answer: cetriolo
    difficulty: medium
  - text: garlic
    answer: aglio
    difficulty: medium
  - text: onion
    answer: cipolla
    difficulty: medium
  - text: peanuts
    answer: arachidi
    difficulty: hard
  - text: chestnut
    answer: castagna
    difficulty: hard
  - text: bacon
    answer: pancetta
    difficulty: medium
  - text: egg
    answer: uovo
    difficulty: easy
  - text: butter
    answer: burro
    difficulty: easy
  - text: salt
    answer: sale
    difficulty: easy
  - text: crab
    answer: granchio
    difficulty: medium
  - text: prawn
    answer: gamberetto
    difficulty: hard
  - text: squid
    answer: calamaro
    difficulty: hard
  - text: oyster
    answer: ostrica
    difficulty: hard
  - text: biscuit
    answer: biscotto
    difficulty: easy
  - text: birthday cake
    answer: torta di compleanno
    difficulty: medium
  - text: sweet (candy)
    answer: caramella
    difficulty: easy
  - text: lollipop
    answer: lecca lecca
    difficulty: hard
  - text: baby bottle
    answer: biberon
    difficulty: hard
  - text: glass of milk
    answer: bicchiere di latte
    difficulty: easy
  - text: teapot
    answer: teiera
    difficulty: hard
  - text: ice cube
    answer: cubetto di ghiaccio
    difficulty: hard
  - text: chopsticks
    answer: bacchette
    difficulty: hard
  - text: spoon
    answer: cucchiaio
    difficulty: medium
  - text: kitchen knife
    answer: coltello da cucina
    difficulty: medium
  - text: beans
    answer: fagioli
    difficulty: medium
  - text: jar
    answer: barattolo
    difficulty: hard
